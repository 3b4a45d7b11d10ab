package dev.entable.sql.select;

import dev.entable.sql.select.SqlExpression.SortKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A query as written, before its names and types are checked.
 *
 * @param page SQL for its OFFSET and LIMIT, or empty
 */
record QuerySyntax(Token at, List<Named> with, Body body, List<SortKey> order, String page) {
    /** One query of a WITH; {@code columns} is empty unless it renames them. */
    record Named(Token name, List<Token> columns, QuerySyntax query) {}

    sealed interface Body {}

    /** One SELECT, from its keyword to its HAVING. {@code distinct} is for a DISTINCT without ON. */
    record Block(
            Token at,
            boolean distinct,
            List<SqlExpression> distinctOn,
            List<Item> items,
            List<Source> from,
            @Nullable SqlExpression where,
            List<SqlExpression> groupBy,
            @Nullable SqlExpression having)
            implements Body {}

    /** A UNION, INTERSECT or EXCEPT. */
    record Combination(Token at, String operator, Body left, Body right) implements Body {}

    record Parenthesized(QuerySyntax query) implements Body {}

    sealed interface Item {}

    record Star(Token at, @Nullable Token table) implements Item {}

    record Single(SqlExpression expression, @Nullable Token alias) implements Item {}

    sealed interface Source {}

    record TableName(@Nullable Token schema, Token name, Token alias) implements Source {}

    /** A subquery in FROM. */
    record Derived(Named named) implements Source {}

    /** A join; {@code kind} is INNER, LEFT, RIGHT, FULL or CROSS. */
    record Join(
            Token at,
            String kind,
            Source left,
            Source right,
            @Nullable SqlExpression on,
            List<Token> using) implements Source {
        boolean natural() {
            return at.is("natural");
        }
    }
}
