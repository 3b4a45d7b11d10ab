package dev.entable.store.rows;

import dev.entable.store.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The rows of the header and catalog tables. Reading a definition takes its rows, so any left over are orphans. */
final class DefinitionRows {
    private final Map<String, NavigableMap<List<@Nullable Object>, DefinitionRow>> tables = new HashMap<>();

    void add(DefinitionRow row) {
        if (rowsOf(row.table().name()).putIfAbsent(row.key(), row) == null) {
            return;
        }
        throw row.table().keyColumns() == 0
                ? row.refusal("It has a second row. A world has exactly one; delete the other.")
                : row.refusals().repeated(row.table(), row.values(), row.line());
    }

    /** Removes and returns the rows whose key starts with these values, in key order. */
    List<DefinitionRow> take(Table table, List<? extends @Nullable Object> prefix) {
        List<DefinitionRow> taken = new ArrayList<>();
        Iterator<DefinitionRow> rows = rowsOf(table.name())
                .tailMap(new ArrayList<>(prefix), true)
                .values()
                .iterator();
        while (rows.hasNext()) {
            DefinitionRow row = rows.next();
            if (!row.values().subList(0, prefix.size()).equals(prefix)) {
                break;
            }
            taken.add(row);
            rows.remove();
        }
        return taken;
    }

    /** Refuses a row that nobody took. {@code owner} says what it should have belonged to. */
    void requireTaken(Table table, String owner) {
        for (DefinitionRow row : take(table, List.of())) {
            throw row.refusal("The row belongs to no " + owner + ". Add that, or delete this row.");
        }
    }

    private NavigableMap<List<@Nullable Object>, DefinitionRow> rowsOf(String table) {
        return tables.computeIfAbsent(table, name -> new TreeMap<>(DefinitionRow::compareKeys));
    }
}
