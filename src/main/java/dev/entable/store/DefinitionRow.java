package dev.entable.store;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One row of a header or catalog table, read by column name. */
record DefinitionRow(Table table, List<@Nullable Object> values, long line) {
    /** Orders rows by their key, whose columns are integers or text. */
    static Comparator<List<@Nullable Object>> keyOrder(Table table) {
        return (left, right) -> {
            int order = 0;
            for (int i = 0; order == 0 && i < table.keyColumns(); i++) {
                order = left.get(i) instanceof Integer a && right.get(i) instanceof Integer b
                        ? a.compareTo(b)
                        : String.valueOf(left.get(i)).compareTo(String.valueOf(right.get(i)));
            }
            return order;
        };
    }

    List<@Nullable Object> key() {
        return values.subList(0, table.keyColumns());
    }

    int integer(String column) {
        return get(column, Integer.class);
    }

    String text(String column) {
        return get(column, String.class);
    }

    boolean flag(String column) {
        return get(column, Boolean.class);
    }

    /** The value of a column that is never NULL. */
    <T> T get(String column, Class<T> type) {
        return find(column, type).orElseThrow();
    }

    <T> Optional<T> find(String column, Class<T> type) {
        for (int i = 0; i < values.size(); i++) {
            if (table.columns().get(i).name().equals(column)) {
                return Optional.ofNullable(values.get(i)).map(type::cast);
            }
        }
        throw new IllegalArgumentException(table.name() + " has no column " + column);
    }
}
