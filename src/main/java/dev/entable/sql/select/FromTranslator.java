package dev.entable.sql.select;

import dev.entable.sql.select.QuerySyntax.Derived;
import dev.entable.sql.select.QuerySyntax.Join;
import dev.entable.sql.select.QuerySyntax.Named;
import dev.entable.sql.select.QuerySyntax.Source;
import dev.entable.sql.select.QuerySyntax.TableName;
import dev.entable.sql.select.Relation.Output;
import dev.entable.sql.select.Scope.NamedQuery;
import dev.entable.sql.select.Scope.Range;
import dev.entable.store.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks and writes a FROM. Each table gets an alias of ours, and a query of a WITH is written out where it is used.
 *
 * @param names the names and aliases that this FROM has given out so far
 */
record FromTranslator(
        Translation translation, @Nullable Scope outer, Map<String, NamedQuery> namedQueries, Set<String> names) {
    /** Checked tables, with the names that they bring. */
    record From(Term sql, List<Range> ranges, List<Output> columns) {}

    From from(List<Source> sources) {
        if (sources.isEmpty()) {
            // H2 garbles some subqueries that have no FROM.
            return new From(Term.clause(" FROM (VALUES (1)) one"), List.of(), List.of());
        }
        List<From> all = sources.stream().map(this::source).toList();
        return new From(
                Term.list(" FROM ", all, From::sql),
                all.stream().flatMap(from -> from.ranges().stream()).toList(),
                all.stream().flatMap(from -> from.columns().stream()).toList());
    }

    private From source(Source source) {
        if (source instanceof Join join) {
            return translation
                    .budget()
                    .nested(join.at(), () -> join.kind().equals("FULL") ? fullJoin(join) : join(join));
        }
        if (source instanceof Derived derived) {
            return derived(
                    new NamedQuery(derived.named(), namedQueries),
                    derived.named().name());
        }
        TableName name = (TableName) source;
        NamedQuery named = name.schema() == null ? namedQueries.get(name.name().text()) : null;
        return named == null ? table(name) : derived(named, name.alias());
    }

    private From table(TableName name) {
        Table table = translation.tables().find(name, namedQueries.keySet());
        String alias = "t" + translation.budget().table(name.name());
        Term sql = Term.clause(translation.tables().use(table.name()) + " " + alias);
        return single(sql, name.alias(), WorldTables.columns(table, alias), table.keyColumns());
    }

    private From derived(NamedQuery query, Token name) {
        Named definition = query.definition();
        // H2 lets no subquery in FROM see the query around it.
        Relation relation = new QueryTranslator(translation, null, query.visible()).subquery(definition.query());
        List<Token> renamed = definition.columns();
        if (!renamed.isEmpty() && renamed.size() != relation.columns().size()) {
            throw name.refusal(name.quoted() + " names " + renamed.size() + " of its "
                    + relation.columns().size() + " columns. Give one name for each.");
        }
        String alias = "t" + translation.budget().table(name);
        List<Output> columns = new ArrayList<>();
        for (Output column : relation.columns()) {
            int index = columns.size();
            columns.add(new Output(
                    renamed.isEmpty() ? column.name() : renamed.get(index).text(),
                    Relation.reference(alias, index, column.value())));
        }
        return single(Term.clause("({0}) " + alias, relation.sql()), name, columns, 0);
    }

    private From single(Term sql, Token name, List<Output> columns, int keyColumns) {
        if (!name.is("(") && !names.add(name.text())) {
            throw name.refusal("FROM has " + name.quoted() + " twice. Give each an alias of its own.");
        }
        return new From(sql, List.of(new Range(name.text(), columns, keyColumns)), columns);
    }

    private From join(Join join) {
        return pair(join).joined();
    }

    /** It becomes a subquery in FROM, so its conditions cannot see the query around it. */
    private From fullJoin(Join join) {
        Budget budget = translation.budget();
        FromTranslator inside = new FromTranslator(translation, null, namedQueries, names);
        JoinPair pair = budget.subquery(join.at(), () -> budget.twice(join.at(), () -> inside.pair(join)));
        return pair.fullyJoined(translation);
    }

    private JoinPair pair(Join join) {
        JoinPair pair = JoinPair.of(source(join.left()), source(join.right()), join);
        if (join.on() == null) {
            return pair;
        }
        Scope scope = new Scope(outer, namedQueries, pair.ranges(), pair.columns());
        return pair.on(
                new ExpressionTranslator(translation, scope, ExpressionTranslator.Place.ROW).condition(join.on()));
    }
}
