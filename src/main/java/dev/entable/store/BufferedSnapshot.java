package dev.entable.store;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.FieldType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The snapshot that an {@link Import} ends in. {@code knowledgeRows} is by component id. */
record BufferedSnapshot(Header header, Catalog catalog, RowBuffer entityRows, Map<Integer, RowBuffer> knowledgeRows)
        implements Snapshot {
    static final List<FieldType> ENTITY_COLUMNS = List.of(FieldType.TEXT, FieldType.BOOL, FieldType.INT);
    static final int LABEL = 0;
    static final int ACTIVE = 1;
    static final int ASSEMBLAGE = 2;

    @Override
    public long entityCount() {
        return entityRows.size();
    }

    @Override
    public long count(StoredComponent component) {
        return rowsOf(component).size();
    }

    @Override
    public Rows.Entities entities() {
        return new Cursor(entityRows);
    }

    @Override
    public Rows.Knowledge knowledge(StoredComponent component) {
        return new Cursor(rowsOf(component));
    }

    private RowBuffer rowsOf(StoredComponent component) {
        return Objects.requireNonNull(knowledgeRows.get(component.id()), component.name());
    }

    private static final class Cursor implements Rows.Entities, Rows.Knowledge {
        private final RowBuffer rows;
        private int row = -1;

        Cursor(RowBuffer rows) {
            this.rows = rows;
        }

        @Override
        public boolean next() {
            return ++row < rows.size();
        }

        @Override
        public long id() {
            return rows.id(row);
        }

        @Override
        public Change change() {
            return Change.INSERT;
        }

        @Override
        public @Nullable String label() {
            return (String) rows.object(row, LABEL);
        }

        @Override
        public boolean active() {
            return getBool(ACTIVE);
        }

        @Override
        public int assemblageId() {
            return getInt(ASSEMBLAGE);
        }

        @Override
        public boolean changed(int field) {
            return true;
        }

        @Override
        public int getInt(int field) {
            return rows.narrow(row, field);
        }

        @Override
        public long getLong(int field) {
            return rows.wide(row, field);
        }

        @Override
        public float getFloat(int field) {
            return Float.intBitsToFloat(getInt(field));
        }

        @Override
        public double getDouble(int field) {
            return Double.longBitsToDouble(getLong(field));
        }

        @Override
        public boolean getBool(int field) {
            return getInt(field) != 0;
        }

        @Override
        public Object getObject(int field) {
            return Objects.requireNonNull(rows.object(row, field));
        }
    }
}
