/**
 * Users' own SELECTs. Start at {@code Select}; {@code WriteQuery} runs an UPDATE or a DELETE as one. Not API.
 *
 * <p>A query is parsed by a grammar that holds only what is known to be safe, its names and types are checked, and new
 * SQL is written from the result: the user's text never reaches the database. {@code Budget} bounds what can be seen
 * beforehand, {@code Dialect} writes guards into the SQL for what cannot, and {@code Watchdog} watches time and heap.
 */
@NullMarked
package dev.entable.sql.select;

import org.jspecify.annotations.NullMarked;
