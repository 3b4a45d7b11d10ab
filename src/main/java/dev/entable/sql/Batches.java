package dev.entable.sql;

import dev.entable.store.Layout;
import dev.entable.store.Rows;
import dev.entable.store.Table;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The prepared statements of one world, kept from commit to commit. */
final class Batches {
    private static final int MOST_KEPT = 1_024;

    private record Key(String table, Rows.Change change, BitSet fields) {}

    private static final BitSet WHOLE_ROW = new BitSet();

    private final Session session;
    private final String schema;
    private final Map<Key, Batch> kept = new LinkedHashMap<>(16, 0.75f, true);

    Batches(Schema schema) {
        this.session = schema.session();
        this.schema = schema.name();
    }

    Batch insert(String name, Supplier<Table> table) throws SQLException {
        return keep(new Key(name, Rows.Change.INSERT, WHOLE_ROW), () -> session.insert(schema, table.get()));
    }

    Batch delete(String name, Supplier<Table> table) throws SQLException {
        return keep(new Key(name, Rows.Change.DELETE, WHOLE_ROW), () -> session.delete(schema, table.get()));
    }

    /** Updates some of the columns that follow the id, which are numbered from 0. */
    Batch update(String name, Supplier<Table> table, BitSet fields) throws SQLException {
        return keep(new Key(name, Rows.Change.UPDATE, fields), () -> {
            Table shape = table.get();
            return session.update(
                    schema,
                    shape,
                    fields.stream()
                            .mapToObj(field -> shape.columns().get(field + 1))
                            .toList());
        });
    }

    /** Takes the tick and the id counter. */
    Batch progress() throws SQLException {
        return keep(
                new Key(Layout.WORLD.name(), Rows.Change.UPDATE, WHOLE_ROW),
                () -> new StatementBatch(session, session.sql().updateProgress(schema)));
    }

    /** Closes the least recently used beyond a bound. No batch may be in use. */
    void trim() throws SQLException {
        shrinkTo(MOST_KEPT);
    }

    /** Closes all, because their tables are about to be replaced. */
    void clear() throws SQLException {
        shrinkTo(0);
    }

    private void shrinkTo(int size) throws SQLException {
        for (Iterator<Batch> oldest = kept.values().iterator(); kept.size() > size; oldest.remove()) {
            oldest.next().close();
        }
    }

    private Batch keep(Key key, Work<Batch> prepare) throws SQLException {
        Batch batch = kept.get(key);
        if (batch == null) {
            batch = prepare.call();
            kept.put(key, batch);
        }
        return batch;
    }
}
