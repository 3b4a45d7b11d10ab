/** The store on H2 and PostgreSQL: the only package that uses jOOQ and Flyway. Not API. */
@NullMarked
package dev.entable.sql;

import org.jspecify.annotations.NullMarked;
