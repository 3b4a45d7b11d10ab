package dev.entable.sql.tables;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.sql.jdbc.RowBatch;
import dev.entable.sql.jdbc.TablePlan;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.sql.select.SelectRunner;
import dev.entable.store.Delta;
import dev.entable.store.Header;
import dev.entable.store.Rows;
import dev.entable.store.Table;
import dev.entable.store.rows.DefinitionExport;
import dev.entable.store.rows.Layout;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes one delta as one transaction. */
public final class DeltaWriter {
    private final WorldSchema schema;
    private final BatchCache batches;
    private final Delta delta;
    private final Catalog before;
    private final Catalog after;
    private final TablePlan plan;
    private final TableSwitch tables;
    private final Set<Integer> rebuilt = new HashSet<>();
    private @Nullable RowBatch newLinks;
    private long rows;

    public DeltaWriter(WorldSchema schema, BatchCache batches, Delta delta) throws SQLException {
        this.schema = schema;
        this.batches = batches;
        this.delta = delta;
        before = delta.before().catalog();
        after = delta.after().catalog();
        plan = changesDefinitions() ? TablePlan.between(before, after) : TablePlan.NONE;
        tables = new TableSwitch(schema, plan);
    }

    /** Commits, together with what {@code last} writes, and returns the rows written. */
    public long commit(SelectRunner selects, Work.Step last) throws SQLException {
        if (changesDefinitions()) {
            stageTables();
            writeDefinitions();
        }
        writeHeader();
        writeEntities();
        for (int id : delta.touchedComponents()) {
            writeComponent(id);
        }
        if (newLinks != null) {
            newLinks.flush();
        }
        last.run();
        if (tables.isEmpty()) {
            schema.session().commitToDisk();
        } else if (!plan.outdated().isEmpty()) {
            batches.clear();
            selects.without(tables::commit);
        } else {
            tables.commit();
        }
        batches.trim();
        return rows;
    }

    @SuppressWarnings("ReferenceEquality") // The same instance is how a delta says that no definition changed.
    private boolean changesDefinitions() {
        return before != after;
    }

    /** Builds the tables that are new or have a new shape. This commits, so it comes before all other writes. */
    private void stageTables() throws SQLException {
        List<StoredComponent> fresh = after.components().stream()
                .filter(component -> !TablePlan.keepsTable(component, before))
                .toList();
        SnapshotWriter writer = new SnapshotWriter(schema, delta.after());
        writer.buildKnowledge(fresh, tables::stage);
        rows += writer.rows();
        fresh.forEach(component -> rebuilt.add(component.id()));
        if (!fresh.isEmpty()) {
            tables.prepare();
        }
    }

    private void writeDefinitions() throws SQLException {
        DefinitionExport gone = DefinitionExport.without(before, after);
        DefinitionExport come = DefinitionExport.without(after, before);
        for (Table table : Layout.catalogTables()) {
            rows += SmallTables.update(schema, table, gone.rows(table), come.rows(table));
        }
    }

    private void writeHeader() throws SQLException {
        Header old = delta.before().header();
        Header now = delta.after().header();
        if (!old.withProgress(now.tick(), now.nextEntityId()).equals(now)) {
            for (Table table : Layout.headerTables()) {
                rows += SmallTables.update(
                        schema,
                        table,
                        DefinitionExport.of(old).rows(table),
                        DefinitionExport.of(now).rows(table));
            }
        } else if (!old.equals(now)) {
            batches.writeProgress(now);
            rows++;
        }
    }

    private void writeEntities() throws SQLException {
        Rows.Entities row = delta.entities();
        if (!row.next()) {
            return;
        }
        Table table = Layout.ENTITY;
        BitSet all = new BitSet();
        all.set(0, table.columns().size() - 1);
        RowBatch insert = batches.insert(table.name(), () -> table);
        RowBatch update = batches.update(table.name(), () -> table, all);
        RowBatch delete = batches.delete(table.name(), () -> table);
        do {
            switch (row.change()) {
                case INSERT -> RowValues.addEntity(insert, row);
                case UPDATE -> {
                    RowValues.putEntity(update, row);
                    update.endRow(row.id());
                }
                case DELETE -> delete.endRow(row.id());
            }
            rows++;
        } while (row.next());
        delete.flush();
        update.flush();
        insert.flush();
    }

    private void writeComponent(int id) throws SQLException {
        Optional<StoredComponent> component = after.findComponent(id);
        if (component.isPresent() && !rebuilt.contains(id)) {
            ComponentDeltaWriter writer = new ComponentDeltaWriter(batches, component.get(), delta);
            rows += writer.write();
            if (!writer.changesLinks()) {
                return;
            }
        }
        writeLinks(id);
    }

    private void writeLinks(int componentId) throws SQLException {
        Table table = Layout.LINK;
        RowBatch insert = batches.insert(table.name(), () -> table);
        RowBatch delete = batches.delete(table.name(), () -> table);
        for (Rows row = delta.knowledge(componentId); row.next(); ) {
            if (row.change() == Rows.Change.INSERT) {
                RowValues.addLink(insert, row.id(), componentId);
                rows++;
            } else if (row.change() == Rows.Change.DELETE) {
                delete.putLong(row.id());
                delete.putInt(componentId);
                delete.endRow();
                rows++;
            }
        }
        // Deletes go one component at a time; inserts of all components share their batches.
        delete.flush();
        newLinks = insert;
    }
}
