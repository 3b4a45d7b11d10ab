package dev.entable.sql.select;

import dev.entable.sql.select.QuerySyntax.Block;
import dev.entable.sql.select.Relation.Output;
import dev.entable.sql.select.SqlExpression.SortKey;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Checks and writes a DISTINCT ON. H2 sorts one only by its own columns, so a subquery selects the keys too, and the
 * query around it leaves them out.
 */
final class DistinctOn {
    private record Sort(int column, String direction) {}

    private final Translation translation;
    private final Token at;
    private final List<Output> columns;
    private final List<Term> selected = new ArrayList<>();
    private final List<Integer> keys;
    private final List<Sort> sorts;

    /** {@code check} turns a key that is neither the name nor the number of one of the columns into its value. */
    DistinctOn(
            Translation translation,
            Block block,
            List<Output> columns,
            List<SortKey> order,
            Function<SqlExpression, Term> check) {
        this.translation = translation;
        this.at = block.at();
        this.columns = columns;
        columns.forEach(column -> selected.add(column.value()));
        keys = block.distinctOn().stream().map(key -> select(key, check)).toList();
        sorts = order.stream()
                .map(key -> new Sort(select(key.key(), check), key.direction()))
                .toList();
        List<Integer> leading =
                sorts.stream().map(Sort::column).takeWhile(keys::contains).toList();
        if (leading.size() < sorts.size() && !leading.containsAll(keys)) {
            throw at.refusal("ORDER BY does not start with the keys of DISTINCT ON. Put those first.");
        }
    }

    /** {@code rest} runs from FROM to HAVING, and {@code held} guards a value that the database keeps for each row. */
    Relation relation(Term rest, UnaryOperator<Term> held, String page) {
        Dialect dialect = translation.dialect();
        List<Term> values = selected.stream().map(held).toList();
        // H2 would take a column's number for a constant.
        List<Term> on = keys.stream()
                .map(key -> Term.clause(dialect.choose("{0}", Integer.toString(key + 1)), values.get(key)))
                .toList();
        Term firstRows = Term.clause(
                "SELECT DISTINCT ON ({0}) {1}{2}{3}" + dialect.choose(" OFFSET 0 ROWS", ""),
                Term.join(", ", on),
                Relation.items(values.size(), values::get),
                rest,
                orderBy(column -> Integer.toString(column + 1)));
        String alias = "t" + translation.budget().table(at);
        Term orderBy = orderBy(column -> alias + "." + Relation.columnName(column));
        String template = "SELECT {0} FROM ({1}) " + alias + "{2}" + page;
        return new Relation(columns, types -> Term.clause(template, shown(alias, types), firstRows, orderBy));
    }

    private Term shown(String alias, List<Type> types) {
        return Relation.items(
                columns.size(),
                i -> translation
                        .dialect()
                        .held(Relation.reference(alias, i, selected.get(i)).as(types.get(i))));
    }

    /** The subquery's column for a key, which is added if need be. */
    private int select(SqlExpression key, Function<SqlExpression, Term> check) {
        OptionalInt given = SelectTranslator.outputIndex(key, columns);
        Term value = given.isPresent() ? selected.get(given.getAsInt()) : check.apply(key);
        for (int i = 0; i < selected.size(); i++) {
            if (selected.get(i).sql().equals(value.sql())) {
                return i;
            }
        }
        selected.add(value);
        Budget.checkColumns(selected.size(), at);
        return selected.size() - 1;
    }

    private Term orderBy(Function<Integer, String> reference) {
        return Term.list(" ORDER BY ", sorts, sort -> Term.clause(reference.apply(sort.column()) + sort.direction()));
    }
}
