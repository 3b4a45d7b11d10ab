/** The {@code where} language of queries. Not API. */
@NullMarked
package dev.entable.where;

import org.jspecify.annotations.NullMarked;
