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

/** Fills tables that nobody reads yet from a snapshot, in transactions of bounded size. */
final class SnapshotWriter {
    /** Creates an empty table with the shape of another, and returns it. */
    @FunctionalInterface
    interface Creator {
        Table create(Table shape, boolean oftenUpdated) throws SQLException;
    }

    private static final int ROWS_PER_TRANSACTION = 10_000;

    private final Session session;
    private final String schema;
    private final Snapshot snapshot;
    private long rows;

    SnapshotWriter(Schema schema, Snapshot snapshot) {
        this.session = schema.session();
        this.schema = schema.name();
        this.snapshot = snapshot;
    }

    /** The rows written so far. */
    long rows() {
        return rows;
    }

    /** Fills {@code target}, an empty table with the shape of one of the fixed tables. */
    void fillFixed(Table table, Table target) throws SQLException {
        if (table.equals(Layout.ENTITY)) {
            fillEntities(target);
        } else if (table.equals(Layout.LINK)) {
            fillLinks(target);
        } else {
            rows += SmallTables.insert(
                    session, schema, target, Layout.rows(table, snapshot.header(), snapshot.catalog()));
        }
    }

    /** Creates and fills a table for each component. */
    void buildKnowledge(List<StoredComponent> components, Creator creator) throws SQLException {
        session.inPortions(components, component -> {
            Table target = creator.create(
                    Layout.knowledgeTable(component), !component.fields().isEmpty());
            if (snapshot.count(component) > 0) {
                fillKnowledge(component, target);
            }
        });
    }

    private void fillEntities(Table target) throws SQLException {
        try (Batch batch = session.load(schema, target)) {
            for (Rows.Entities row = snapshot.entities(); row.next(); ) {
                RowValues.addEntity(batch, row);
                count(batch);
            }
            batch.flush();
        }
    }

    private void fillLinks(Table target) throws SQLException {
        try (Batch batch = session.load(schema, target)) {
            for (Links link = new Links(snapshot); link.next(); ) {
                RowValues.addLink(batch, link.entityId(), link.componentId());
                count(batch);
            }
            batch.flush();
        }
    }

    private void fillKnowledge(StoredComponent component, Table target) throws SQLException {
        FieldType[] types = RowValues.types(component);
        try (Batch batch = session.load(schema, target)) {
            for (Rows.Knowledge row = snapshot.knowledge(component); row.next(); ) {
                RowValues.addKnowledge(batch, row, types);
                count(batch);
            }
            batch.flush();
        }
    }

    private void count(Batch batch) throws SQLException {
        if (++rows % ROWS_PER_TRANSACTION == 0) {
            batch.flush();
            session.commit();
        }
    }
}
