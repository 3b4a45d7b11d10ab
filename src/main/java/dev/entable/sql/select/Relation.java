package dev.entable.sql.select;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A checked query.
 *
 * @param writer writes it with its columns converted to given types, as a UNION needs
 */
record Relation(List<Output> columns, Function<List<Type>, Term> writer) {
    /** A column, under the name that the user knows. */
    record Output(String name, Term value) {}

    /** What the SQL calls a column, so that no user's name is in it. */
    static String columnName(int index) {
        return "c" + (index + 1);
    }

    /** The items of a SELECT, each under its {@link #columnName}. */
    static Term items(int count, IntFunction<Term> value) {
        return Term.join(
                ", ",
                IntStream.range(0, count)
                        .mapToObj(i -> Term.clause("{0} AS " + columnName(i), value.apply(i)))
                        .toList());
    }

    /** A subquery's column, as the query around it refers to it. */
    static Term reference(String alias, int index, Term value) {
        if (value.type() == Type.NULL) {
            return Term.of(Type.NULL, "NULL");
        }
        Term reference = Term.of(value.type(), alias + "." + columnName(index)).withWidth(value.width());
        return reference.withWeight(value.weight() + reference.weight());
    }

    /** The same columns, from SQL that is written around this query's. */
    Relation wrapped(Function<Term, Term> around) {
        return new Relation(columns, writer.andThen(around));
    }

    List<Type> types() {
        return columns.stream().map(column -> column.value().type()).toList();
    }

    Term sql() {
        return writer.apply(types());
    }

    /** The column of a subquery that stands for a value. */
    Term only(Token at) {
        if (columns.size() != 1) {
            throw at.refusal("A subquery gives " + columns.size() + " columns where one is needed. Select only one.");
        }
        return columns.get(0).value();
    }
}
