/**
 * What a player may do and see. Start at {@link Player}; {@link PlayerTokens} signs and reads it.
 */
@NullMarked
package dev.entable.http.player;

import org.jspecify.annotations.NullMarked;
