/**
 * What is special about PostgreSQL. {@code PostgresDatabase} decides who owns a world, {@code PostgresSession} writes
 * rows, and {@code PostgresHandover} spares what users have attached to the tables. Not API.
 */
@NullMarked
package dev.entable.sql.postgres;

import org.jspecify.annotations.NullMarked;
