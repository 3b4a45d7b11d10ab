package dev.entable.sql.select;

import dev.entable.model.Limit;
import dev.entable.sql.select.ExpressionTranslator.Place;
import dev.entable.sql.select.SqlExpression.Call;
import dev.entable.sql.select.SqlExpression.SortKey;
import java.util.List;

/** Checks and writes a call of an aggregate. */
record Aggregates(ExpressionTranslator context, Call call) {
    static final List<String> NAMES = List.of(("avg bool_and bool_or count every group_concat listagg max min stddev"
                    + " stddev_pop stddev_samp string_agg sum var_pop var_samp variance")
            .split(" "));

    /** How many of the longest stored values a query's text aggregates may take in, all together. */
    private static final int AGGREGATED_VALUES = 4;

    /** The aggregate of a group. */
    Term aggregate() {
        Token at = call.at();
        if (!NAMES.contains(at.text())) {
            throw at.refusal("Function " + at.quoted() + " needs a window. Add OVER (ORDER BY ...).");
        }
        if (context.place() == Place.ROW) {
            throw at.refusal("Aggregate " + at.quoted() + " cannot stand in WHERE, ON, GROUP BY or another aggregate."
                    + " Use HAVING, or a subquery.");
        }
        return context.scope().grouping.aggregate(at, () -> write(context.at(Place.ROW), Term.clause("")));
    }

    /** The call, followed by its OVER if it has one. */
    Term write(ExpressionTranslator inside, Term over) {
        Token at = call.at();
        List<Term> arguments = inside.terms(call.arguments());
        Term filter = call.filter() == null
                ? Term.clause("")
                : Term.clause(" FILTER (WHERE {0})", inside.condition(call.filter()));
        Term suffix = Term.clause("{0}{1}", filter, over);
        if (at.is("string_agg") || at.is("listagg") || at.is("group_concat")) {
            return concatenation(inside, Functions.expect(arguments, 1, 2, at), suffix);
        }
        if (at.is("count") && arguments.isEmpty()) {
            return Term.of(Type.BIGINT, "COUNT(*){0}", suffix);
        }
        Term value = Functions.expect(arguments, 1, 1, at).get(0);
        return switch (at.text()) {
            case "count" ->
                apply(Type.BIGINT, "COUNT", value.type() == Type.NULL ? value.as(Type.INTEGER) : value, suffix);
            case "min", "max" -> extreme(at.is("min"), value, suffix);
            case "sum" -> sum(value.requireNumber(at), suffix);
            case "avg" -> average(value.requireNumber(at), suffix);
            case "bool_and", "every" -> apply(Type.BOOLEAN, "BOOL_AND", value.require(Type.BOOLEAN, at), suffix);
            case "bool_or" -> apply(Type.BOOLEAN, "BOOL_OR", value.require(Type.BOOLEAN, at), suffix);
            default -> apply(Type.DOUBLE, at.text(), value.requireNumber(at).as(Type.DOUBLE), suffix);
        };
    }

    static Term orderBy(List<SortKey> order, ExpressionTranslator inside) {
        Dialect dialect = inside.translation().dialect();
        return Term.list(
                " ORDER BY ",
                order.stream()
                        .filter(key -> !(key.key() instanceof SqlExpression.Literal))
                        .map(key -> Term.clause("{0}" + key.direction(), dialect.held(inside.term(key.key()))))
                        .toList());
    }

    private Term extreme(boolean least, Term value, Term suffix) {
        if (value.type() == Type.BOOLEAN) {
            return apply(Type.BOOLEAN, least ? "BOOL_AND" : "BOOL_OR", value, suffix);
        }
        Term typed = value.type() == Type.NULL ? value.as(Type.INTEGER) : value;
        return apply(typed.type(), least ? "MIN" : "MAX", typed, suffix);
    }

    private Term average(Term value, Term suffix) {
        return value.type().isWhole()
                ? apply(Type.DOUBLE, "AVG", value.as(Type.DOUBLE), suffix)
                : ofDoubles("AVG", value.as(Type.DOUBLE), suffix);
    }

    private Term sum(Term value, Term suffix) {
        return switch (value.type()) {
            case INTEGER -> apply(Type.BIGINT, "SUM", value, suffix);
            case BIGINT, NUMERIC -> apply(Type.NUMERIC, "SUM", value, suffix);
            default -> ofDoubles("SUM", value.as(Type.DOUBLE), suffix);
        };
    }

    /** H2 adds doubles as decimals, which have no NaN or infinity. Where those occur, they alone decide the result. */
    private Term ofDoubles(String function, Term value, Term suffix) {
        String finite = "ABS({0}) < CAST('Infinity' AS DOUBLE PRECISION)";
        // Without the cast, H2 folds a constant into a NULL of no type, which it cannot add.
        Term ordinary = Term.of(Type.DOUBLE, "CAST(CASE WHEN " + finite + " THEN {0} END AS DOUBLE PRECISION)", value);
        Term special = Term.of(Type.DOUBLE, "CASE WHEN NOT " + finite + " THEN {0} END", value);
        return Term.of(
                Type.DOUBLE,
                "COALESCE({0} + {1}, {2})",
                apply(Type.DOUBLE, "MIN", special, suffix),
                apply(Type.DOUBLE, "MAX", special, suffix),
                apply(Type.DOUBLE, function, ordinary, suffix));
    }

    private Term apply(Type type, String function, Term value, Term suffix) {
        Dialect dialect = context.translation().dialect();
        String sql = function + (call.distinct() ? "(DISTINCT {0}){1}" : "({0}){1}");
        boolean kept = call.distinct() || call.window() != null || !function.equals("COUNT");
        Term result = Term.of(
                type,
                type.isNumber() ? "CAST(" + sql + " AS " + type.sql + ")" : sql,
                kept ? dialect.held(value) : value,
                suffix);
        return type == Type.TEXT ? result.withWidth(value.width()) : result;
    }

    private Term concatenation(ExpressionTranslator inside, List<Term> arguments, Term suffix) {
        Token at = call.at();
        if (call.window() != null) {
            throw at.refusal("Function " + at.quoted() + " cannot have a window. Use GROUP BY.");
        }
        Translation translation = context.translation();
        Dialect dialect = translation.dialect();
        Term separator = Literals.text(arguments.size() == 2 ? Literals.shortText(arguments.get(1), at) : ",", dialect);
        Term text = new Conversions(dialect, at).text(arguments.get(0));
        Term length = Term.of(Type.BIGINT, "CHAR_LENGTH({0}) + " + (separator.width() + 1), text);
        long limit = AGGREGATED_VALUES
                * Math.min(translation.limits().get(Limit.VALUE_BYTES), Limit.VALUE_BYTES.defaultValue());
        Term value = dialect.collated(dialect.metered(text, Dialect.Counter.AGGREGATED, length, limit));
        Term order = call.distinct() ? distinctOrder(inside, value) : orderBy(call.order(), inside);
        String start = call.distinct() ? "(DISTINCT {0}, {1}" : "({0}, {1}";
        String template = dialect.choose(
                "LISTAGG" + start + (order.sql().isEmpty() ? "){3}" : ") WITHIN GROUP ({2}){3}"),
                "STRING_AGG" + start + "{2}){3}");
        Term result = Term.of(Type.TEXT, template, value, separator, order, suffix);
        return translation.budget().build(result, AGGREGATED_VALUES * Budget.STORED_TEXT, at);
    }

    /** Distinct texts can be sorted only by themselves. */
    private Term distinctOrder(ExpressionTranslator inside, Term value) {
        List<SortKey> order = call.order();
        if (order.size() > 1
                || (order.size() == 1
                        && !inside.term(order.get(0).key())
                                .equals(inside.term(call.arguments().get(0))))) {
            throw call.at()
                    .refusal("With DISTINCT, " + call.at().quoted() + " can be sorted only by its own value."
                            + " Leave out ORDER BY, or use a subquery.");
        }
        return Term.clause(
                " ORDER BY {0}" + (order.isEmpty() ? "" : order.get(0).direction()), value);
    }
}
