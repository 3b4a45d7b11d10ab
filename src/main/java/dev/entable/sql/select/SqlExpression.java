package dev.entable.sql.select;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as written, before its names and types are checked. */
sealed interface SqlExpression {
    /** Where a fault in it is reported. */
    Token at();

    /** A number, a string, TRUE, FALSE or NULL. */
    record Literal(Token at) implements SqlExpression {}

    /** A column. */
    record Name(@Nullable Token schema, @Nullable Token table, Token at) implements SqlExpression {}

    /** An operator. The operands of {@code case} are pairs of condition and result, then the ELSE. */
    record Operation(Token at, String operator, List<SqlExpression> operands) implements SqlExpression {}

    /** A conversion; {@code scale} is the number of decimals to round to, if one was given. */
    record Cast(
            Token at,
            SqlExpression operand,
            Type type,
            @Nullable Long scale) implements SqlExpression {}

    /** A function; {@code count(*)} has no arguments. */
    record Call(
            Token at,
            List<SqlExpression> arguments,
            boolean distinct,
            List<SortKey> order,
            @Nullable SqlExpression filter,
            @Nullable Window window)
            implements SqlExpression {}

    /** A query that gives one value. */
    record Scalar(Token at, QuerySyntax query) implements SqlExpression {}

    record Exists(Token at, QuerySyntax query) implements SqlExpression {}

    /** A comparison with the rows of a query; {@code operator} is SQL such as {@code IN} or {@code > ALL}. */
    record Quantified(Token at, SqlExpression operand, String operator, QuerySyntax query) implements SqlExpression {}

    /** One key of an ORDER BY; {@code direction} is SQL that also places the nulls. */
    record SortKey(SqlExpression key, String direction) {}

    /** What follows OVER; {@code frame} is SQL, or empty. */
    record Window(List<SqlExpression> partition, List<SortKey> order, String frame) {}
}
