/**
 * The store on a database. {@code SqlStore} opens one, and {@code SqlWorldStore} shows the steps of each change to a
 * world. Not API.
 */
@NullMarked
package dev.entable.sql;

import org.jspecify.annotations.NullMarked;
