package dev.entable.sql.select;

import dev.entable.sql.select.QuerySyntax.Block;
import dev.entable.sql.select.QuerySyntax.Body;
import dev.entable.sql.select.QuerySyntax.Combination;
import dev.entable.sql.select.QuerySyntax.Named;
import dev.entable.sql.select.QuerySyntax.Parenthesized;
import dev.entable.sql.select.Relation.Output;
import dev.entable.sql.select.Scope.NamedQuery;
import dev.entable.sql.select.SqlExpression.SortKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks and writes a whole query: its WITH, its set operations, and their order. */
record QueryTranslator(Translation translation, @Nullable Scope outer, Map<String, NamedQuery> namedQueries) {
    Relation subquery(QuerySyntax statement) {
        return translation.budget().subquery(statement.at(), () -> statement(statement));
    }

    Relation statement(QuerySyntax statement) {
        Map<String, NamedQuery> visible = namedQueries;
        for (Named named : statement.with()) {
            translation.budget().table(named.name());
            NamedQuery query = new NamedQuery(named, visible);
            visible = new LinkedHashMap<>(visible);
            visible.put(named.name().text(), query);
        }
        return new QueryTranslator(translation, outer, visible)
                .body(statement.body(), statement.order(), statement.page());
    }

    private Relation body(Body body, List<SortKey> order, String page) {
        if (body instanceof Block block) {
            if (block.distinctOn().isEmpty()) {
                return new SelectTranslator(this, block).relation(order, page);
            }
            // It becomes a subquery in FROM, so it cannot see the query around it.
            QueryTranslator inside = new QueryTranslator(translation, null, namedQueries);
            return translation
                    .budget()
                    .subquery(block.at(), () -> new SelectTranslator(inside, block).relation(order, page));
        }
        if (body instanceof Combination combination) {
            return sorted(translation.budget().nested(combination.at(), () -> combine(combination)), order, page);
        }
        Relation inner = subquery(((Parenthesized) body).query());
        if (order.isEmpty() && page.isEmpty()) {
            return inner;
        }
        return sorted(inner.wrapped(query -> Term.clause("SELECT * FROM ({0}) q", query)), order, page);
    }

    private Relation combine(Combination combination) {
        Relation left = body(combination.left(), List.of(), "");
        Relation right = body(combination.right(), List.of(), "");
        Token at = combination.at();
        if (left.columns().size() != right.columns().size()) {
            throw at.refusal("The sides of " + combination.operator() + " have "
                    + left.columns().size() + " and " + right.columns().size()
                    + " columns. Give both the same number.");
        }
        List<Output> columns = new ArrayList<>();
        for (Output first : left.columns()) {
            Term second = right.columns().get(columns.size()).value();
            Type type = first.value().type().with(second.type(), at);
            columns.add(new Output(first.name(), Term.of(type, "{0}{1}", first.value(), second)));
        }
        String template = "({0}) " + combination.operator() + " ({1})";
        return new Relation(
                columns,
                types -> Term.clause(
                        template, left.writer().apply(types), right.writer().apply(types)));
    }

    private static Relation sorted(Relation relation, List<SortKey> order, String page) {
        Term orderBy = Term.list(" ORDER BY ", order, key -> {
            Token at = key.key().at();
            int index = SelectTranslator.outputIndex(key.key(), relation.columns())
                    .orElseThrow(() -> at.refusal("ORDER BY " + at.quoted()
                            + " is not a column of the combined result. Give a column's name or number."));
            return Term.clause((index + 1) + key.direction());
        });
        return relation.wrapped(query -> Term.clause("{0}{1}" + page, query, orderBy));
    }
}
