package dev.entable.sql.tables;

import dev.entable.catalog.StoredComponent;
import dev.entable.sql.jdbc.RowBatch;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Rows;
import dev.entable.store.Snapshot;
import dev.entable.store.Table;
import dev.entable.store.rows.DefinitionExport;
import dev.entable.store.rows.Layout;
import dev.entable.store.rows.LinkCursor;
import java.sql.SQLException;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Fills tables that nobody reads yet from a snapshot, in transactions of bounded size. */
public final class SnapshotWriter {
    /** Creates an empty table with the shape of another, and returns it. */
    @FunctionalInterface
    public interface Creator {
        Table create(Table shape, boolean oftenUpdated) throws SQLException;
    }

    private static final int ROWS_PER_TRANSACTION = 10_000;

    private final WorldSchema schema;
    private final Snapshot snapshot;
    private long rows;

    public SnapshotWriter(WorldSchema schema, Snapshot snapshot) {
        this.schema = schema;
        this.snapshot = snapshot;
    }

    /** The rows written so far. */
    public long rows() {
        return rows;
    }

    /** Fills the fixed tables. {@code targets} gives an empty table for each. */
    public void fillFixed(Work.Query<Table, Table> targets) throws SQLException {
        DefinitionExport definitions = DefinitionExport.of(snapshot);
        for (Table table : Layout.smallTables()) {
            rows += SmallTables.insert(schema, targets.apply(table), definitions.rows(table));
        }
        Rows.Entities row = snapshot.entities();
        fill(targets.apply(Layout.ENTITY), row::next, batch -> RowValues.addEntity(batch, row));
        LinkCursor link = new LinkCursor(snapshot);
        fill(
                targets.apply(Layout.LINK),
                link::next,
                batch -> RowValues.addLink(batch, link.entityId(), link.componentId()));
    }

    /** Creates and fills a table for each component. */
    public void buildKnowledge(List<StoredComponent> components, Creator creator) throws SQLException {
        schema.session().inPortions(components, component -> {
            Table target = creator.create(
                    Layout.knowledgeTable(component), !component.fields().isEmpty());
            Rows.Knowledge row = snapshot.knowledge(component);
            fill(target, row::next, batch -> RowValues.addKnowledge(batch, row, component.fields()));
        });
    }

    private void fill(Table target, BooleanSupplier nextRow, Work.Action<RowBatch> addRow) throws SQLException {
        RowBatch batch = schema.session().load(schema, target);
        while (nextRow.getAsBoolean()) {
            addRow.accept(batch);
            if (++rows % ROWS_PER_TRANSACTION == 0) {
                batch.flush();
                schema.session().commit();
            }
        }
        batch.flush();
    }
}
