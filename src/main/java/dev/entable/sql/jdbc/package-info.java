/** What the store needs of any database. Start at {@code Database} and {@code Session}. Not API. */
@NullMarked
package dev.entable.sql.jdbc;

import org.jspecify.annotations.NullMarked;
