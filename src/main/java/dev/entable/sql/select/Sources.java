package dev.entable.sql.select;

import dev.entable.sql.select.Relation.Output;
import dev.entable.sql.select.Scope.NamedQuery;
import dev.entable.sql.select.Scope.Range;
import dev.entable.sql.select.Syntax.Derived;
import dev.entable.sql.select.Syntax.Join;
import dev.entable.sql.select.Syntax.Named;
import dev.entable.sql.select.Syntax.Source;
import dev.entable.sql.select.Syntax.TableName;
import dev.entable.store.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks and writes a FROM. Each table gets an alias of ours, and a query of a WITH is written out where it is used. */
final class Sources {
    /** Checked tables, with the names that they bring. */
    record From(Term sql, List<Range> ranges, List<Output> columns) {}

    private final Translation translation;
    private final @Nullable Scope outer;
    private final Map<String, NamedQuery> namedQueries;
    private final Set<String> names = new HashSet<>();

    Sources(Translation translation, @Nullable Scope outer, Map<String, NamedQuery> namedQueries) {
        this.translation = translation;
        this.outer = outer;
        this.namedQueries = namedQueries;
    }

    From from(List<Source> sources) {
        if (sources.isEmpty()) {
            // H2 garbles some subqueries that have no FROM.
            return new From(Term.clause(" FROM (VALUES (1)) one"), List.of(), List.of());
        }
        List<From> all = sources.stream().map(this::source).toList();
        return new From(
                Term.list(" FROM ", all.stream().map(From::sql).toList()),
                all.stream().flatMap(from -> from.ranges().stream()).toList(),
                all.stream().flatMap(from -> from.columns().stream()).toList());
    }

    private From source(Source source) {
        if (source instanceof Join join) {
            return translation.budget().nested(join.at(), () -> join(join));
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
        Relation relation = new Queries(translation, null, query.visible()).subquery(definition.query());
        List<Token> renamed = definition.columns();
        if (!renamed.isEmpty() && renamed.size() != relation.columns().size()) {
            throw name.refusal(name.quoted() + " names " + renamed.size() + " of its "
                    + relation.columns().size() + " columns. Give one name for each.");
        }
        String alias = "t" + translation.budget().table(name);
        List<Output> columns = new ArrayList<>();
        for (Output column : relation.columns()) {
            int index = columns.size();
            Term value = column.value();
            Term reference = Term.of(value.type(), alias + "." + Relation.columnName(index))
                    .withWidth(value.width());
            columns.add(new Output(
                    renamed.isEmpty() ? column.name() : renamed.get(index).text(),
                    value.type() == Type.NULL
                            ? Term.of(Type.NULL, "NULL")
                            : reference.withWeight(value.weight() + reference.weight())));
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
        From left = source(join.left());
        From right = source(join.right());
        List<Range> ranges =
                Stream.concat(left.ranges().stream(), right.ranges().stream()).toList();
        List<Output> columns = new ArrayList<>(left.columns());
        columns.addAll(right.columns());
        List<Term> conditions = new ArrayList<>();
        for (Token name : join.using()) {
            Output first = Scope.pick(left.columns(), name);
            Output second = Scope.pick(right.columns(), name);
            columns.removeAll(List.of(first, second));
            columns.add(Math.min(conditions.size(), columns.size()), join.kind().equals("RIGHT") ? second : first);
            conditions.add(Term.of(
                    Type.BOOLEAN, "{0} = {1}", Literals.comparable(List.of(first.value(), second.value()), name)));
        }
        if (join.on() != null) {
            Scope scope = new Scope(outer, namedQueries, ranges, columns);
            conditions.add(new Expressions(translation, scope, Expressions.Place.ROW).condition(join.on()));
        }
        String template = "{0} " + join.kind() + (join.right() instanceof Join ? " JOIN ({1})" : " JOIN {1}")
                + (conditions.isEmpty() ? "" : " ON {2}");
        return new From(
                Term.clause(template, left.sql(), right.sql(), Term.join(" AND ", conditions)), ranges, columns);
    }
}
