/**
 * The language of {@code where}, {@code orderBy}, {@code set} and {@code if}. {@link ExpressionReader} reads the grammar, and has
 * {@link TypeChecker} check the types and make the tree of {@link Expression}s, of which {@link Condition}s are the
 * tests. A tree is evaluated for one {@link Subject} at a time.
 */
@NullMarked
package dev.entable.expression;

import org.jspecify.annotations.NullMarked;
