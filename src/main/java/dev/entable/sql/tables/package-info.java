/**
 * Reads and writes a world's tables on either database. {@code DeltaWriter} makes a commit, {@code WorldReader} reads a
 * world, and {@code TableSwitch} replaces tables so that a crash cannot leave half of it done. Not API.
 */
@NullMarked
package dev.entable.sql.tables;

import org.jspecify.annotations.NullMarked;
