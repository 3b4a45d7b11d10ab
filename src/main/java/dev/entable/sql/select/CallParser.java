package dev.entable.sql.select;

import dev.entable.sql.select.SqlExpression.Call;
import dev.entable.sql.select.SqlExpression.SortKey;
import dev.entable.sql.select.SqlExpression.Window;
import java.util.ArrayList;
import java.util.List;

/** The grammar of a function call, with its FILTER and its window. */
record CallParser(Tokens tokens, ExpressionParser expressions) {
    /** H2 adds up a sliding frame anew for each row, and cannot be cancelled meanwhile. */
    private static final int MAX_FRAME_DISTANCE = 100;

    Call call(Token name) {
        tokens.expect("(");
        if (name.is("trim") && atTrimmedSide()) {
            return tokens.nested(() -> trim(name));
        }
        boolean distinct = !tokens.accept("all") && tokens.accept("distinct");
        List<SqlExpression> arguments = tokens.nested(() -> arguments(name));
        List<SortKey> order = tokens.nested(expressions::orderBy);
        tokens.expect(")");
        if (order.isEmpty() && tokens.accept("within", "group")) {
            order = tokens.parenthesized(expressions::orderBy);
        }
        SqlExpression filter = tokens.accept("filter") ? tokens.parenthesized(this::filter) : null;
        Window window = tokens.accept("over") ? tokens.parenthesized(this::window) : null;
        return new Call(name, arguments, distinct, order, filter, window);
    }

    /** Whether {@code TRIM(} goes on as the standard has it, with a FROM. */
    private boolean atTrimmedSide() {
        return tokens.atAny("both", "leading", "trailing", "from")
                || tokens.peek(1).is("from");
    }

    private Call trim(Token name) {
        String function = tokens.accept("leading") ? "ltrim" : tokens.accept("trailing") ? "rtrim" : "trim";
        tokens.accept("both");
        List<SqlExpression> arguments = new ArrayList<>();
        if (!tokens.atAny("from")) {
            arguments.add(expressions.expression());
        }
        tokens.expect("from");
        arguments.add(0, expressions.expression());
        tokens.expect(")");
        return new Call(name.implied(name.kind(), function), arguments, false, List.of(), null, null);
    }

    private List<SqlExpression> arguments(Token name) {
        if (tokens.atAny(")") || tokens.accept("*")) {
            return List.of();
        }
        if (name.is("position")) {
            SqlExpression sought = expressions.concatenation();
            tokens.expect("in");
            return List.of(sought, expressions.concatenation());
        }
        List<SqlExpression> arguments = tokens.list(expressions::expression);
        if (name.is("substring") && tokens.accept("from")) {
            arguments.add(expressions.expression());
            if (tokens.accept("for")) {
                arguments.add(expressions.expression());
            }
        }
        return arguments;
    }

    private SqlExpression filter() {
        tokens.expect("where");
        return expressions.expression();
    }

    private Window window() {
        List<SqlExpression> partition =
                tokens.accept("partition", "by") ? tokens.list(expressions::expression) : List.of();
        return new Window(partition, expressions.orderBy(), tokens.atAny("rows", "range") ? frame() : "");
    }

    private String frame() {
        Token unit = tokens.next();
        boolean between = tokens.accept("between");
        String start = bound(unit);
        String end = "CURRENT ROW";
        if (between) {
            tokens.expect("and");
            end = bound(unit);
        }
        boolean unbounded = start.equals("UNBOUNDED PRECEDING") || end.equals("UNBOUNDED FOLLOWING");
        if (unit.is("range") && !unbounded) {
            throw unit.refusal("A RANGE frame must have an UNBOUNDED end. Use ROWS, or PARTITION BY.");
        }
        return (unit.is("rows") ? " ROWS" : " RANGE") + " BETWEEN " + start + " AND " + end;
    }

    private String bound(Token unit) {
        if (tokens.accept("current", "row")) {
            return "CURRENT ROW";
        }
        String distance = "UNBOUNDED";
        if (!tokens.accept("unbounded")) {
            long rows = tokens.wholeNumber();
            if (unit.is("range") || rows > MAX_FRAME_DISTANCE) {
                throw unit.refusal("That frame is too costly. Use ROWS with UNBOUNDED, or with a distance of at most "
                        + MAX_FRAME_DISTANCE + ".");
            }
            distance = Long.toString(rows);
        }
        if (tokens.accept("preceding")) {
            return distance + " PRECEDING";
        }
        tokens.expect("following");
        return distance + " FOLLOWING";
    }
}
