package dev.entable.engine.storage;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A stored component as the engine addresses it. */
public final class ComponentType {
    /** Its place in a version's directories. */
    final int index;

    public final StoredComponent stored;
    public final Component<Values> definition;

    /** The positions of its entity fields. */
    public final int[] references;

    /** By field, the json value that last fitted the game's record, so that a bulk write checks its value once. */
    public final @Nullable Json[] lastFit;

    private final FieldType[] fieldTypes;
    private final Object[] noColumns;

    public ComponentType(int index, StoredComponent stored) {
        this.index = index;
        this.stored = stored;
        definition = stored.definition();
        fieldTypes = stored.fields().stream().map(Field::type).toArray(FieldType[]::new);
        lastFit = new Json[fieldTypes.length];
        references = IntStream.range(0, fieldTypes.length)
                .filter(field -> stored.fields().get(field).type() == FieldType.ENTITY)
                .toArray();
        noColumns =
                Arrays.stream(fieldTypes).map(type -> Columns.create(type, 0)).toArray();
    }

    public String name() {
        return definition.name();
    }

    public int fieldCount() {
        return fieldTypes.length;
    }

    public Field field(int field) {
        return definition.fields().get(field);
    }

    public FieldType fieldType(int field) {
        return fieldTypes[field];
    }

    /** The bytes that one value takes in its column. */
    int width(int field) {
        return switch (fieldTypes[field]) {
            case LONG, DOUBLE, ENTITY -> 8;
            case BOOL -> 1;
            case INT, FLOAT, TEXT, ENUM, JSON -> 4;
        };
    }

    Object[] noColumns() {
        return noColumns.clone();
    }

    public List<@Nullable Object> defaults() {
        List<@Nullable Object> row = new ArrayList<>(fieldTypes.length);
        definition.fields().forEach(field -> row.add(field.defaultValue()));
        return row;
    }

    public List<@Nullable Object> read(Page page, int slot) {
        int at = page.row(slot);
        List<@Nullable Object> row = new ArrayList<>(fieldTypes.length);
        for (int field = 0; field < fieldTypes.length; field++) {
            row.add(page.value(field, at));
        }
        return row;
    }

    public Values values(Page page, int slot) {
        return definition.fromRow(read(page, slot));
    }
}
