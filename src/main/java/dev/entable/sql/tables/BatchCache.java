package dev.entable.sql.tables;

import dev.entable.sql.jdbc.RowBatch;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Header;
import dev.entable.store.Rows.Change;
import dev.entable.store.Table;
import dev.entable.store.rows.Layout;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The statements of one world, kept from commit to commit so that their SQL is written only once. */
public final class BatchCache {
    /** As many as the drivers keep prepared. */
    private static final int MAX_KEPT = 1_024;

    private static final BitSet WHOLE_ROW = new BitSet();

    private final WorldSchema schema;

    /** By table, kind of change and fields. A record as the key would be slow to link, on the way to a first commit. */
    private final Map<List<Object>, RowBatch> kept = new LinkedHashMap<>(16, 0.75f, true);

    private final String progress;

    public BatchCache(WorldSchema schema) {
        this.schema = schema;
        progress = "UPDATE " + schema.qualified(Layout.WORLD.name()) + " SET tick = ?, next_entity_id = ?";
    }

    RowBatch insert(String name, Supplier<Table> table) {
        return kept.computeIfAbsent(
                List.of(name, Change.INSERT, WHOLE_ROW), key -> schema.session().insert(schema, table.get()));
    }

    RowBatch delete(String name, Supplier<Table> table) {
        return kept.computeIfAbsent(
                List.of(name, Change.DELETE, WHOLE_ROW), key -> schema.session().delete(schema, table.get()));
    }

    /** Updates some of the columns that follow the id, which are numbered from 0. */
    RowBatch update(String name, Supplier<Table> table, BitSet fields) {
        return kept.computeIfAbsent(List.of(name, Change.UPDATE, fields), key -> {
            Table shape = table.get();
            List<Table.TableColumn> changed = fields.stream()
                    .mapToObj(field -> shape.columns().get(field + 1))
                    .toList();
            return schema.session().update(schema, shape, changed);
        });
    }

    /** Writes the tick and the id counter, as nearly every commit does. */
    void writeProgress(Header header) throws SQLException {
        RowBatch.checkCount(1, schema.session().change(progress, header.tick(), header.nextEntityId()));
    }

    /** Forgets the least recently used beyond a bound. No batch may hold rows. */
    void trim() {
        while (kept.size() > MAX_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
    }

    /** Forgets all, because their tables are about to be replaced, or their rows are not to be sent. */
    public void clear() {
        kept.clear();
    }
}
