package dev.entable.sql.select;

import dev.entable.sql.select.SqlExpression.Call;
import dev.entable.sql.select.SqlExpression.Cast;
import dev.entable.sql.select.SqlExpression.Exists;
import dev.entable.sql.select.SqlExpression.Literal;
import dev.entable.sql.select.SqlExpression.Name;
import dev.entable.sql.select.SqlExpression.Operation;
import dev.entable.sql.select.SqlExpression.Quantified;
import dev.entable.sql.select.SqlExpression.Scalar;
import java.util.List;
import java.util.Map;

/**
 * Checks and writes the expressions at one place in a SELECT.
 *
 * @param aliases the result's columns that may be used by name here
 */
record ExpressionTranslator(Translation translation, Scope scope, Place place, Map<String, SqlExpression> aliases) {
    /** Where an expression stands, which decides the functions it may use. */
    enum Place {
        /** On single rows: ON, WHERE, GROUP BY, and inside an aggregate. */
        ROW,
        /** Where aggregates are allowed: HAVING, and inside a window function. */
        GROUP,
        /** Where window functions are allowed too: the columns and ORDER BY. */
        RESULT
    }

    ExpressionTranslator(Translation translation, Scope scope, Place place) {
        this(translation, scope, place, Map.of());
    }

    ExpressionTranslator at(Place other) {
        return new ExpressionTranslator(translation, scope, other, aliases);
    }

    Term condition(SqlExpression expression) {
        return term(expression).require(Type.BOOLEAN, expression.at());
    }

    List<Term> terms(List<SqlExpression> expressions) {
        return expressions.stream().map(this::term).toList();
    }

    Term term(SqlExpression expression) {
        Budget budget = translation.budget();
        int mark = scope.grouping.mark();
        Term term = budget.spend(budget.nested(expression.at(), () -> translate(expression)));
        if (place == Place.ROW
                || expression instanceof Name
                || expression instanceof Literal
                || !scope.grouping.isKey(term)) {
            return term;
        }
        scope.grouping.cover(mark);
        // H2 recognises a computed key only where it stands alone.
        return Term.of(term.type(), translation.dialect().choose("ANY_VALUE({0})", "{0}"), term);
    }

    private Term translate(SqlExpression expression) {
        if (expression instanceof Literal) {
            return Literals.of(expression.at(), translation.dialect());
        } else if (expression instanceof Name name) {
            return column(name);
        } else if (expression instanceof Operation operation) {
            return new Operators(translation, operation.at()).apply(operation.operator(), terms(operation.operands()));
        } else if (expression instanceof Cast cast) {
            return new Conversions(translation.dialect(), cast.at())
                    .cast(term(cast.operand()), cast.type(), cast.scale());
        } else if (expression instanceof Call call) {
            return call(call);
        } else if (expression instanceof Exists exists) {
            return Term.of(
                    Type.BOOLEAN, "(EXISTS ({0}))", subquery(exists.query()).sql());
        } else if (expression instanceof Quantified quantified) {
            return quantified(quantified);
        }
        Relation query = subquery(((Scalar) expression).query());
        Term column = query.only(expression.at());
        Type type = column.type() == Type.NULL ? Type.TEXT : column.type();
        return Term.of(type, "({0})", query.writer().apply(List.of(type))).withWidth(column.width());
    }

    private Term column(Name name) {
        translation.tables().checkSchema(name.schema());
        String text = name.at().text();
        SqlExpression aliased = name.table() == null && !scope.has(text) ? aliases.get(text) : null;
        return aliased == null
                ? scope.resolve(name)
                : new ExpressionTranslator(translation, scope, place).term(aliased);
    }

    private Term call(Call call) {
        if (Aggregates.NAMES.contains(call.at().text())
                || Windows.NAMES.contains(call.at().text())) {
            return call.window() == null
                    ? new Aggregates(this, call).aggregate()
                    : new Windows(this, call, call.window()).term();
        }
        Term result = new Functions(translation, call.at(), terms(call.arguments())).term();
        if (call.distinct() || !call.order().isEmpty() || call.filter() != null || call.window() != null) {
            throw call.at()
                    .refusal("Function " + call.at().quoted()
                            + " is not an aggregate. Leave out DISTINCT, ORDER BY, FILTER and OVER.");
        }
        return result;
    }

    private Term quantified(Quantified quantified) {
        Term operand = term(quantified.operand());
        Relation query = subquery(quantified.query());
        Type column = query.only(quantified.at()).type();
        Type common = operand.type().with(column, quantified.at());
        boolean whole = operand.type().isWhole() && column.isWhole();
        return Term.of(
                Type.BOOLEAN,
                "({0} " + quantified.operator() + " ({1}))",
                whole ? operand : operand.as(common),
                unsorted(query.writer().apply(List.of(whole ? column : common))));
    }

    /** H2 looks up the values of a sorted subquery in that order, and then skips the outer ORDER BY on their index. */
    private Term unsorted(Term query) {
        String template =
                translation.dialect().choose("({0}) UNION (SELECT NULL FROM (VALUES (1)) one WHERE FALSE)", "{0}");
        return query.sql().contains(" ORDER BY ") ? Term.clause(template, query) : query;
    }

    private Relation subquery(QuerySyntax query) {
        return new QueryTranslator(translation, scope, scope.namedQueries).subquery(query);
    }
}
