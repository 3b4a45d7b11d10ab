/**
 * Writes a world as portable SQL. Start at {@link SaveWriter}; {@link SaveFile} replaces a file safely, and
 * {@code read} does the reverse.
 */
@NullMarked
package dev.entable.save;

import org.jspecify.annotations.NullMarked;
