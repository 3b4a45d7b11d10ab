/**
 * Who may call, and how many at once. A request passes {@link OriginPolicy}, {@link BearerTokens}, for a player
 * {@link PlayerLimiter}, and {@link CallLimiter}, in that order.
 */
@NullMarked
package dev.entable.http.access;

import org.jspecify.annotations.NullMarked;
