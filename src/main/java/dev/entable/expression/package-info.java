/** The language of {@code where}: {@link WhereParser} makes a typed tree of {@link Condition}s and {@link Expression}s. */
@NullMarked
package dev.entable.expression;

import org.jspecify.annotations.NullMarked;
