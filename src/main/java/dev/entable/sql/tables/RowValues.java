package dev.entable.sql.tables;

import dev.entable.model.Field;
import dev.entable.sql.jdbc.RowBatch;
import dev.entable.store.Rows;
import dev.entable.store.rows.Layout;
import java.sql.SQLException;
import java.util.List;

/** Puts the values at a cursor into a batch, boxing only those that may be NULL. */
final class RowValues {
    private RowValues() {}

    /** The columns of {@code entity} after its id. */
    static void putEntity(RowBatch batch, Rows.Entities row) {
        batch.put(row.label());
        batch.putBool(row.active());
        batch.put(row.assemblageId() == 0 ? null : Integer.valueOf(row.assemblageId()));
    }

    static void addEntity(RowBatch batch, Rows.Entities row) throws SQLException {
        batch.putLong(row.id());
        putEntity(batch, row);
        batch.endRow();
    }

    static void addLink(RowBatch batch, long entityId, int componentId) throws SQLException {
        batch.putLong(entityId);
        batch.putInt(componentId);
        batch.endRow(entityId);
    }

    static void addKnowledge(RowBatch batch, Rows.Knowledge row, List<Field> fields) throws SQLException {
        batch.putLong(row.id());
        for (int field = 0; field < fields.size(); field++) {
            putField(batch, row, field, fields.get(field));
        }
        batch.endRow();
    }

    static void putField(RowBatch batch, Rows.Knowledge row, int position, Field field) {
        if (field.optional()) {
            batch.put(row.getObject(position));
            return;
        }
        switch (field.type()) {
            case INT -> batch.putInt(row.getInt(position));
            case LONG -> batch.putLong(row.getLong(position));
            case FLOAT -> batch.putFloat(row.getFloat(position));
            case DOUBLE -> batch.putDouble(row.getDouble(position));
            case BOOL -> batch.putBool(row.getBool(position));
            case ENTITY -> batch.put(row.getLong(position) == 0 ? null : Long.valueOf(row.getLong(position)));
            case TEXT, ENUM, JSON, ENTITIES -> batch.put(Layout.cell(row.getObject(position)));
        }
    }
}
