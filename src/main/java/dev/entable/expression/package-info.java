/** The language of {@code where}: {@link WhereParser} makes a typed tree, and a {@link Condition} tests one entity. */
@NullMarked
package dev.entable.expression;

import org.jspecify.annotations.NullMarked;
