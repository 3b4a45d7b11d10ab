package dev.entable.sql.select;

import dev.entable.sql.select.SqlExpression.Cast;
import dev.entable.sql.select.SqlExpression.Exists;
import dev.entable.sql.select.SqlExpression.Literal;
import dev.entable.sql.select.SqlExpression.Name;
import dev.entable.sql.select.SqlExpression.Operation;
import dev.entable.sql.select.SqlExpression.Quantified;
import dev.entable.sql.select.SqlExpression.Scalar;
import dev.entable.sql.select.SqlExpression.SortKey;
import dev.entable.sql.select.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The grammar of an expression, from the operator that binds least to the one that binds most.
 *
 * @param subquery reads a query with its parentheses
 */
record ExpressionParser(Tokens tokens, Supplier<QuerySyntax> subquery) {
    SqlExpression expression() {
        return chain("or", () -> chain("and", this::negation));
    }

    /** The keys of an ORDER BY, if one comes next. */
    List<SortKey> orderBy() {
        return tokens.accept("order", "by") ? tokens.list(this::sortKey) : List.of();
    }

    private SortKey sortKey() {
        SqlExpression key = expression();
        boolean descending = !tokens.accept("asc") && tokens.accept("desc");
        boolean nullsFirst = tokens.accept("nulls", "first") || (!tokens.accept("nulls", "last") && descending);
        return new SortKey(key, (descending ? " DESC" : "") + (nullsFirst ? " NULLS FIRST" : " NULLS LAST"));
    }

    private SqlExpression chain(String operator, Supplier<SqlExpression> operand) {
        List<SqlExpression> operands = new ArrayList<>(List.of(operand.get()));
        Token at = tokens.peek();
        while (tokens.accept(operator)) {
            operands.add(operand.get());
        }
        return operands.size() == 1 ? operands.get(0) : new Operation(at, operator, operands);
    }

    private SqlExpression negation() {
        Token at = tokens.peek();
        return tokens.accept("not") ? operation(at, "not", tokens.nested(this::negation)) : test(comparison());
    }

    private SqlExpression test(SqlExpression operand) {
        Token at = tokens.peek();
        if (!tokens.accept("is")) {
            return operand;
        }
        boolean negated = tokens.accept("not");
        if (tokens.accept("null")) {
            return negate(negated, operation(at, "is null", operand));
        }
        if (tokens.atAny("true", "false")) {
            return negate(!negated, operation(at, "is distinct from", operand, new Literal(tokens.next())));
        }
        if (tokens.accept("distinct", "from")) {
            return negate(negated, operation(at, "is distinct from", operand, concatenation()));
        }
        throw tokens.unexpected("NULL, TRUE, FALSE or DISTINCT FROM");
    }

    private SqlExpression comparison() {
        SqlExpression left = concatenation();
        if (!tokens.atAny("=", "<>", "<", "<=", ">", ">=")) {
            boolean negated = tokens.accept("not");
            return negated || tokens.atAny("in", "between", "like", "ilike") ? negate(negated, predicate(left)) : left;
        }
        Token at = tokens.next();
        if (tokens.atAny("any", "some", "all") && tokens.peek(1).is("(")) {
            return new Quantified(at, left, at.text() + (tokens.next().is("all") ? " ALL" : " ANY"), subquery.get());
        }
        return operation(at, at.text(), left, concatenation());
    }

    private SqlExpression predicate(SqlExpression left) {
        Token at = tokens.peek();
        List<SqlExpression> operands = new ArrayList<>(List.of(left));
        if (tokens.accept("between")) {
            SqlExpression lower = operation(at, ">=", left, concatenation());
            tokens.expect("and");
            return operation(at, "and", lower, operation(at, "<=", left, concatenation()));
        } else if (tokens.accept("in")) {
            if (tokens.atSubquery()) {
                return new Quantified(at, left, "IN", subquery.get());
            }
            operands.addAll(tokens.parenthesized(() -> tokens.list(this::expression)));
        } else if (tokens.accept("like") || tokens.accept("ilike")) {
            operands.add(concatenation());
            if (tokens.accept("escape")) {
                operands.add(primary());
            }
        } else {
            throw tokens.unexpected("IN, BETWEEN or LIKE");
        }
        return new Operation(at, at.text(), operands);
    }

    SqlExpression concatenation() {
        return chain("||", () -> arithmetic(this::sum, "&", "|"));
    }

    private SqlExpression sum() {
        return arithmetic(() -> arithmetic(() -> arithmetic(this::signed, "^"), "*", "/", "%"), "+", "-");
    }

    private SqlExpression arithmetic(Supplier<SqlExpression> operand, String... operators) {
        SqlExpression left = operand.get();
        while (tokens.atAny(operators)) {
            Token at = tokens.next();
            left = operation(at, at.text(), left, operand.get());
        }
        return left;
    }

    private SqlExpression signed() {
        Token at = tokens.peek();
        if (at.is("-") && tokens.peek(1).kind() == Kind.NUMBER) {
            tokens.next();
            return casts(new Literal(at.implied(Kind.NUMBER, "-" + tokens.next().text())));
        }
        if (tokens.accept("-")) {
            return operation(at, "negate", tokens.nested(this::signed));
        }
        return tokens.accept("+") ? tokens.nested(this::signed) : casts(primary());
    }

    private SqlExpression casts(SqlExpression operand) {
        SqlExpression result = operand;
        while (tokens.accept("::")) {
            result = castOf(result);
        }
        return result;
    }

    private SqlExpression primary() {
        Token at = tokens.peek();
        if (at.kind() == Kind.NUMBER
                || at.kind() == Kind.STRING
                || at.kind() == Kind.PARAMETER
                || tokens.atAny("true", "false", "null")) {
            return new Literal(tokens.next());
        }
        if (at.is("(")) {
            return tokens.atSubquery() ? new Scalar(at, subquery.get()) : tokens.parenthesized(this::expression);
        }
        if (tokens.accept("case")) {
            return tokens.nested(() -> cases(at));
        }
        if (tokens.peek(1).is("(") && (tokens.atName() || tokens.atAny("left", "right"))) {
            return call();
        }
        if (!tokens.atName()) {
            throw tokens.unexpected("a column, a value or a function");
        }
        return column();
    }

    private SqlExpression column() {
        Token first = tokens.name();
        Name name = new Name(null, null, first);
        while (name.schema() == null && tokens.accept(".")) {
            name = new Name(name.table(), name.at(), tokens.anyName());
        }
        if (tokens.atAny("(")) {
            throw first.refusal("Schema " + first.quoted() + " cannot qualify a function. Leave it out.");
        }
        return name;
    }

    private SqlExpression call() {
        Token name = tokens.next();
        if (name.is("exists")) {
            return new Exists(name, subquery.get());
        }
        if (!name.is("cast")) {
            return new CallParser(tokens, this).call(name);
        }
        return tokens.parenthesized(() -> {
            SqlExpression operand = expression();
            tokens.expect("as");
            return castOf(operand);
        });
    }

    private SqlExpression cases(Token at) {
        SqlExpression subject = tokens.atAny("when") ? null : expression();
        List<SqlExpression> operands = new ArrayList<>();
        do {
            Token when = tokens.peek();
            tokens.expect("when");
            operands.add(subject == null ? expression() : operation(when, "=", subject, expression()));
            tokens.expect("then");
            operands.add(expression());
        } while (tokens.atAny("when"));
        operands.add(tokens.accept("else") ? expression() : new Literal(at.implied(Kind.WORD, "null")));
        tokens.expect("end");
        return new Operation(at, "case", operands);
    }

    private SqlExpression castOf(SqlExpression operand) {
        Token name = tokens.name();
        Type type = Type.named(name);
        if (tokens.atAny("precision", "varying")) {
            tokens.next();
        }
        if (!tokens.atAny("(")) {
            return new Cast(name, operand, type, null);
        }
        List<Long> sizes = tokens.parenthesized(() -> tokens.list(tokens::wholeNumber));
        if (type == Type.TEXT && sizes.size() == 1 && sizes.get(0) <= Integer.MAX_VALUE) {
            Token length = name.implied(Kind.NUMBER, sizes.get(0).toString());
            Token left = name.implied(Kind.WORD, "left");
            List<SqlExpression> arguments = List.of(new Cast(name, operand, type, null), new Literal(length));
            return new SqlExpression.Call(left, arguments, false, List.of(), null, null);
        }
        long scale = sizes.size() == 2 ? sizes.get(1) : 0;
        if (type != Type.NUMERIC || sizes.size() > 2 || sizes.get(0) > Type.DIGITS || scale > Type.DECIMALS) {
            throw name.refusal("Type " + name.quoted() + " cannot have that size. Leave the size out.");
        }
        return new Cast(name, operand, type, scale);
    }

    private static SqlExpression negate(boolean negated, SqlExpression operand) {
        return negated ? operation(operand.at(), "not", operand) : operand;
    }

    private static SqlExpression operation(Token at, String operator, SqlExpression... operands) {
        return new Operation(at, operator, List.of(operands));
    }
}
