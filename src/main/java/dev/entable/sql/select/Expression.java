package dev.entable.sql.select;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as written, before its names and types are checked. */
sealed interface Expression {
    /** Where a fault in it is reported. */
    Token at();

    /** A number, a string, TRUE, FALSE or NULL. */
    record Literal(Token at) implements Expression {}

    /** A column. */
    record Name(@Nullable Token schema, @Nullable Token table, Token at) implements Expression {}

    /** An operator. The operands of {@code case} are pairs of condition and result, then the ELSE. */
    record Operation(Token at, String operator, List<Expression> operands) implements Expression {}

    /** A conversion; {@code scale} is the number of decimals to round to, if one was given. */
    record Cast(
            Token at,
            Expression operand,
            Type type,
            @Nullable Long scale) implements Expression {}

    /** A function; {@code count(*)} has no arguments. */
    record Call(
            Token at,
            List<Expression> arguments,
            boolean distinct,
            List<SortKey> order,
            @Nullable Expression filter,
            @Nullable Window window)
            implements Expression {}

    /** A query that gives one value. */
    record Scalar(Token at, Syntax query) implements Expression {}

    record Exists(Token at, Syntax query) implements Expression {}

    /** A comparison with the rows of a query; {@code operator} is SQL such as {@code IN} or {@code > ALL}. */
    record Quantified(Token at, Expression operand, String operator, Syntax query) implements Expression {}

    /** One key of an ORDER BY; {@code direction} is SQL that also places the nulls. */
    record SortKey(Expression key, String direction) {}

    /** What follows OVER; {@code frame} is SQL, or empty. */
    record Window(List<Expression> partition, List<SortKey> order, String frame) {}
}
