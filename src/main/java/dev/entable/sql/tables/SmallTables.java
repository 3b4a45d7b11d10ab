package dev.entable.sql.tables;

import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the tables whose rows come from a header or a catalog. These change seldom, so nothing is cached. */
final class SmallTables {
    private SmallTables() {}

    /** Replaces some rows of a table by others. It writes only those that differ, and returns how many. */
    static long update(
            WorldSchema schema, Table table, List<List<@Nullable Object>> before, List<List<@Nullable Object>> after)
            throws SQLException {
        Set<List<@Nullable Object>> gone = new LinkedHashSet<>(before);
        List<List<@Nullable Object>> added = new ArrayList<>();
        for (List<@Nullable Object> row : after) {
            if (!gone.remove(row)) {
                added.add(row);
            }
        }
        Set<List<@Nullable Object>> keys = new LinkedHashSet<>();
        gone.forEach(row -> keys.add(row.subList(0, table.keyColumns())));
        String sameKey = table.key().isEmpty()
                ? ""
                : " WHERE " + Table.join(table.key(), " AND ", column -> column.name() + " = ?");
        schema.session().changeEach("DELETE FROM " + schema.qualified(table.name()) + sameKey, List.copyOf(keys));
        insert(schema, table, added);
        added.forEach(row -> keys.add(row.subList(0, table.keyColumns())));
        return keys.size();
    }

    /** Returns how many rows it inserted. */
    static long insert(WorldSchema schema, Table table, List<List<@Nullable Object>> rows) throws SQLException {
        String names = Table.join(table.columns(), ", ", TableColumn::name);
        String marks = Table.join(table.columns(), ", ", column -> "?");
        schema.session()
                .changeEach(
                        "INSERT INTO " + schema.qualified(table.name()) + " (" + names + ") VALUES (" + marks + ")",
                        rows);
        return rows.size();
    }
}
