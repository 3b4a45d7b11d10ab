package dev.entable.sql.tables;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.sql.jdbc.RowBatch;
import dev.entable.store.Rows;
import java.sql.SQLException;

/** Puts the values at a cursor into a batch, without boxing them. */
final class RowValues {
    private RowValues() {}

    /** The columns of {@code entity} after its id. */
    static void putEntity(RowBatch batch, Rows.Entities row) {
        batch.putText(row.label());
        batch.putBool(row.active());
        batch.putInt(row.assemblageId());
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

    static void addKnowledge(RowBatch batch, Rows.Knowledge row, FieldType[] types) throws SQLException {
        batch.putLong(row.id());
        for (int field = 0; field < types.length; field++) {
            putField(batch, row, field, types[field]);
        }
        batch.endRow();
    }

    static void putField(RowBatch batch, Rows.Knowledge row, int field, FieldType type) {
        switch (type) {
            case INT -> batch.putInt(row.getInt(field));
            case LONG, ENTITY -> batch.putLong(row.getLong(field));
            case FLOAT -> batch.putFloat(row.getFloat(field));
            case DOUBLE -> batch.putDouble(row.getDouble(field));
            case BOOL -> batch.putBool(row.getBool(field));
            case TEXT, ENUM -> batch.putText(row.getObject(field).toString());
            case JSON ->
                batch.putText(
                        row.getObject(field).equals(Json.NULL)
                                ? null
                                : row.getObject(field).toString());
        }
    }

    static FieldType[] types(StoredComponent component) {
        return component.fields().stream().map(Field::type).toArray(FieldType[]::new);
    }
}
