package dev.entable.sql;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.FieldType;
import dev.entable.store.Layout;
import dev.entable.store.Links;
import dev.entable.store.Rows;
import dev.entable.store.Snapshot;
import dev.entable.store.Table;
import java.sql.SQLException;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Fills tables that nobody reads yet from a snapshot, in transactions of bounded size. */
final class SnapshotWriter {
    /** Creates an empty table with the shape of another, and returns it. */
    @FunctionalInterface
    interface Creator {
        Table create(Table shape, boolean oftenUpdated) throws SQLException;
    }

    private static final int ROWS_PER_TRANSACTION = 10_000;

    private final Schema schema;
    private final Snapshot snapshot;
    private long rows;

    SnapshotWriter(Schema schema, Snapshot snapshot) {
        this.schema = schema;
        this.snapshot = snapshot;
    }

    /** The rows written so far. */
    long rows() {
        return rows;
    }

    /** Fills {@code target}, an empty table with the shape of one of the fixed tables. */
    void fillFixed(Table table, Table target) throws SQLException {
        if (table.equals(Layout.ENTITY)) {
            Rows.Entities row = snapshot.entities();
            fill(target, row::next, batch -> RowValues.addEntity(batch, row));
        } else if (table.equals(Layout.LINK)) {
            Links link = new Links(snapshot);
            fill(target, link::next, batch -> RowValues.addLink(batch, link.entityId(), link.componentId()));
        } else {
            rows += SmallTables.insert(
                    schema, table, target.name(), Layout.rows(table, snapshot.header(), snapshot.catalog()));
        }
    }

    /** Creates and fills a table for each component. */
    void buildKnowledge(List<StoredComponent> components, Creator creator) throws SQLException {
        schema.session().inPortions(components, component -> {
            Table target = creator.create(
                    Layout.knowledgeTable(component), !component.fields().isEmpty());
            Rows.Knowledge row = snapshot.knowledge(component);
            FieldType[] types = RowValues.types(component);
            fill(target, row::next, batch -> RowValues.addKnowledge(batch, row, types));
        });
    }

    private void fill(Table target, BooleanSupplier nextRow, Work.Action<Batch> addRow) throws SQLException {
        Batch batch = schema.session().load(schema, target);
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
