package dev.entable.sql;

import dev.entable.store.Delta;
import dev.entable.store.Layout;
import dev.entable.store.Snapshot;
import dev.entable.store.Table;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the tables whose rows come from a header or a catalog. These change seldom, so nothing is cached. */
final class SmallTables {
    private SmallTables() {}

    /** Writes the rows that differ between the two states of a delta, and returns how many. */
    static long update(Schema schema, Table table, Delta delta) throws SQLException {
        Set<List<@Nullable Object>> gone = rows(table, delta.before());
        List<List<@Nullable Object>> added = new ArrayList<>();
        for (List<@Nullable Object> row : rows(table, delta.after())) {
            if (!gone.remove(row)) {
                added.add(row);
            }
        }
        Set<List<@Nullable Object>> keys = new LinkedHashSet<>();
        gone.forEach(row -> keys.add(row.subList(0, table.keyColumns())));
        Session session = schema.session();
        if (!keys.isEmpty()) {
            send(session, session.sql().delete(schema.name(), table), keys);
        }
        insert(session, schema.name(), table, added);
        added.forEach(row -> keys.add(row.subList(0, table.keyColumns())));
        return keys.size();
    }

    /** Inserts rows, and returns how many. */
    static long insert(Session session, String schema, Table table, List<List<@Nullable Object>> rows)
            throws SQLException {
        if (!rows.isEmpty()) {
            send(session, session.sql().insert(schema, table), rows);
        }
        return rows.size();
    }

    private static Set<List<@Nullable Object>> rows(Table table, Snapshot state) {
        return new LinkedHashSet<>(Layout.rows(table, state.header(), state.catalog()));
    }

    private static void send(Session session, String sql, Collection<List<@Nullable Object>> rows) throws SQLException {
        try (StatementBatch batch = new StatementBatch(session, sql)) {
            for (List<@Nullable Object> row : rows) {
                batch.add(row);
            }
            batch.flush();
        }
    }
}
