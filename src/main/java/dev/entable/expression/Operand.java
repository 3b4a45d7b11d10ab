package dev.entable.expression;

import org.jspecify.annotations.Nullable;

/**
 * A piece of text that has been read, from its first token on.
 *
 * @param expression null for a literal or a {@code ?}, which gets its type from what it then meets
 * @param parameter for a {@code ?}, how many come before it
 */
record Operand(ExpressionToken start, @Nullable Expression expression, int parameter) {
    Operand(ExpressionToken start, Expression expression) {
        this(start, expression, -1);
    }
}
