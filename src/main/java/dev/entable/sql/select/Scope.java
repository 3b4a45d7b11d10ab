package dev.entable.sql.select;

import dev.entable.model.EntableException;
import dev.entable.sql.select.Relation.Output;
import dev.entable.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The names that the expressions of one SELECT can see, and what those expressions have been found to use. */
final class Scope {
    /**
     * One table or subquery of a FROM.
     *
     * @param keyColumns how many of the first columns identify a row, or 0 if none do
     */
    record Range(String name, List<Output> columns, int keyColumns) {}

    /** A query of a WITH, with the ones that it can see in turn. */
    record NamedQuery(QuerySyntax.Named definition, Map<String, NamedQuery> visible) {}

    final Map<String, NamedQuery> namedQueries;
    final Grouping grouping = new Grouping();

    private final @Nullable Scope outer;
    private final List<Range> ranges;
    private final List<Output> columns;

    /** {@code columns} are those that need no table name, where a pair joined by USING is one. */
    Scope(@Nullable Scope outer, Map<String, NamedQuery> namedQueries, List<Range> ranges, List<Output> columns) {
        this.outer = outer;
        this.namedQueries = namedQueries;
        this.ranges = ranges;
        this.columns = columns;
    }

    List<Range> ranges() {
        return ranges;
    }

    boolean has(String column) {
        return columns.stream().anyMatch(output -> output.name().equals(column));
    }

    List<Output> expand(QuerySyntax.Star star) {
        Token table = star.table();
        List<Output> all = table == null
                ? columns
                : range(table).orElseThrow(() -> unknownTable(table)).columns();
        if (all.isEmpty()) {
            throw star.at().refusal("SELECT * has no table to read. Add a FROM.");
        }
        return all;
    }

    Term resolve(SqlExpression.Name name) {
        Token table = name.table();
        for (Scope scope = this; scope != null; scope = scope.outer) {
            Optional<List<Output>> candidates = table == null
                    ? Optional.of(scope.columns)
                    : scope.range(table).map(Range::columns);
            if (candidates.isPresent() && (table != null || scope.has(name.at().text()))) {
                Term value = pick(candidates.get(), name.at()).value();
                scope.grouping.use(name.at(), value);
                return value;
            }
            scope.grouping.useOuter();
        }
        throw table == null ? unknownColumn(columns, name.at()) : unknownTable(table);
    }

    /** The one column of that name. */
    static Output pick(List<Output> candidates, Token name) {
        List<Output> found = candidates.stream()
                .filter(column -> column.name().equals(name.text()))
                .toList();
        if (found.size() > 1) {
            throw name.refusal("Column " + name.quoted() + " is ambiguous. Put its table's name or alias before it,"
                    + " or give the columns different names with AS.");
        }
        return found.stream().findFirst().orElseThrow(() -> unknownColumn(candidates, name));
    }

    private Optional<Range> range(Token name) {
        return ranges.stream().filter(range -> range.name().equals(name.text())).findFirst();
    }

    private static EntableException unknownColumn(List<Output> candidates, Token name) {
        List<String> known = candidates.stream().map(Output::name).distinct().toList();
        String fix = known.isEmpty() ? "Name its table in FROM." : "The columns are " + Wording.list(known) + ".";
        String hint = name.kind() == Token.Kind.QUOTED_NAME ? "Text needs single quotes. " : "";
        return name.refusal(
                "Column " + name.quoted() + " does not exist. " + Wording.suggest(name.text(), known, hint + fix));
    }

    private EntableException unknownTable(Token name) {
        List<String> known = ranges.stream().map(Range::name).toList();
        return name.refusal("Table " + name.quoted() + " is not in this FROM. "
                + Wording.suggest(name.text(), known, "Add it there, or use the alias that it was given."));
    }
}
