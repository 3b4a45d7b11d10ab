package dev.entable.store.rows;

import dev.entable.model.EntableException;
import dev.entable.store.RowRefusals;
import dev.entable.store.Table;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One row of a header or catalog table. */
record DefinitionRow(Table table, List<@Nullable Object> values, long line, RowRefusals refusals) {
    /** Orders keys, whose columns are integers or text. The start of a key comes before the whole. */
    static int compareKeys(List<@Nullable Object> left, List<@Nullable Object> right) {
        int order = 0;
        for (int i = 0; order == 0 && i < Math.min(left.size(), right.size()); i++) {
            order = left.get(i) instanceof Integer a && right.get(i) instanceof Integer b
                    ? a.compareTo(b)
                    : String.valueOf(left.get(i)).compareTo(String.valueOf(right.get(i)));
        }
        return order != 0 ? order : left.size() - right.size();
    }

    List<@Nullable Object> key() {
        return values.subList(0, table.keyColumns());
    }

    /** The value of a column that is never NULL. */
    <T> T get(FixedColumn<T> column) {
        return find(column).orElseThrow();
    }

    /** A column is found by its name, so that tables which have the same columns can share the code that reads them. */
    <T> Optional<T> find(FixedColumn<T> column) {
        for (int i = 0; i < values.size(); i++) {
            if (table.columns().get(i).name().equals(column.name())) {
                return Optional.ofNullable(values.get(i)).map(column.type()::cast);
            }
        }
        throw new IllegalArgumentException(table.name() + " has no column " + column.name());
    }

    EntableException refusal(String reason) {
        return refusals.of(table, values, line, reason);
    }

    /** Builds a part of the model from this row, and blames the row if the model refuses it. */
    <T> T blaming(Supplier<T> build) {
        try {
            return build.get();
        } catch (EntableException e) {
            throw refusals.of(table, values, line, e);
        }
    }
}
