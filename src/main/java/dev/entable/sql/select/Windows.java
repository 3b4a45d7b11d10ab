package dev.entable.sql.select;

import dev.entable.sql.select.ExpressionTranslator.Place;
import dev.entable.sql.select.SqlExpression.Call;
import dev.entable.sql.select.SqlExpression.Window;
import java.util.List;

/** Checks and writes a call with OVER. */
record Windows(ExpressionTranslator context, Call call, Window window) {
    static final List<String> NAMES = List.of(
            "cume_dist dense_rank first_value lag last_value lead ntile percent_rank rank row_number".split(" "));

    Term term() {
        Token at = call.at();
        if (context.place() != Place.RESULT) {
            throw at.refusal("Window function " + at.quoted() + " can stand only among the columns or in ORDER BY."
                    + " Select it in a subquery, and use it from there.");
        }
        if (call.distinct()) {
            throw at.refusal("Window function " + at.quoted() + " cannot have DISTINCT. Use GROUP BY.");
        }
        context.scope().grouping.sawWindow();
        if (Aggregates.NAMES.contains(at.text())) {
            return new Aggregates(context, call).write(inside(), over(window.frame()));
        }
        if (call.filter() != null || !call.order().isEmpty()) {
            throw at.refusal(
                    "Function " + at.quoted() + " is not an aggregate. Leave out FILTER, and sort inside OVER.");
        }
        List<Term> arguments = inside().terms(call.arguments());
        return switch (at.text()) {
            case "lag", "lead" -> neighbour(Functions.expect(arguments, 1, 3, at));
            case "first_value", "last_value" ->
                edge(Functions.expect(arguments, 1, 1, at).get(0));
            case "ntile" -> {
                Term buckets = Functions.expect(arguments, 1, 1, at).get(0);
                yield ranking(Type.BIGINT, "(" + Literals.whole(buckets, 1, Integer.MAX_VALUE, at) + ")");
            }
            default -> {
                Functions.expect(arguments, 0, 0, at);
                yield ranking(at.is("cume_dist") || at.is("percent_rank") ? Type.DOUBLE : Type.BIGINT, "()");
            }
        };
    }

    private Term ranking(Type type, String arguments) {
        if (!call.at().is("row_number")) {
            requireOrder();
        }
        return Term.of(type, "CAST(" + call.at().text() + arguments + "{0} AS " + type.sql + ")", over(""));
    }

    private Term neighbour(List<Term> arguments) {
        requireOrder();
        long distance = arguments.size() > 1 ? Literals.whole(arguments.get(1), 0, Integer.MAX_VALUE, call.at()) : 1;
        Term otherwise = arguments.size() > 2 ? arguments.get(2) : Term.of(Type.NULL, "NULL");
        List<Term> values = Literals.unify(List.of(arguments.get(0), otherwise), call.at());
        Term value = held(values.get(0));
        String template = call.at().text() + "({0}, " + distance + ", {1}){2}";
        return Term.of(value.type(), template, value, held(values.get(1)), over(""));
    }

    /** With a RANGE frame, H2 would search all of a row's ties for each row, and could not be cancelled. */
    private Term edge(Term argument) {
        String frame = window.frame();
        if (frame.isEmpty() && (call.at().is("first_value") || window.order().isEmpty())) {
            frame = " ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING";
        }
        if (!frame.startsWith(" ROWS")) {
            throw call.at()
                    .refusal("Function " + call.at().quoted() + " needs a ROWS frame. Add, for example,"
                            + " ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING.");
        }
        Term value = held(argument);
        return Term.of(value.type(), call.at().text() + "({0}){1}", value, over(frame));
    }

    private Term over(String frame) {
        Term partition = Term.list("PARTITION BY ", inside().terms(window.partition()), this::held);
        return Term.clause(" OVER ({0}{1}" + frame + ")", partition, Aggregates.orderBy(window.order(), inside()));
    }

    private void requireOrder() {
        if (window.order().stream().allMatch(key -> key.key() instanceof SqlExpression.Literal)) {
            throw call.at().refusal("Function " + call.at().quoted() + " needs an order. Put ORDER BY in its OVER.");
        }
    }

    private Term held(Term value) {
        return context.translation().dialect().held(value.type() == Type.NULL ? value.as(Type.TEXT) : value);
    }

    private ExpressionTranslator inside() {
        return context.at(Place.GROUP);
    }
}
