package dev.entable.engine.storage;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A stored component as the engine addresses it. */
public final class ComponentType {
    /** Its place in a version's directories. */
    public final int index;

    public final StoredComponent stored;
    public final Component<Values> definition;

    /** The positions of its entity fields. */
    public final int[] references;

    /** Those, and its lists of entities. */
    public final List<EntityField> entityFields;

    public final boolean isTransient;

    /** Whether it has a field that merges. */
    public final boolean merges;

    /** By field, the json value that last fitted the game's record, so that a bulk write checks its value once. */
    public final @Nullable Json[] lastFit;

    private final FieldType[] fieldTypes;
    private final boolean[] boxed;
    private final Object[] noColumns;

    /** For each field, the positions of its enum values. */
    private final List<Map<String, Integer>> enumPositions;

    public ComponentType(int index, StoredComponent stored) {
        this.index = index;
        this.stored = stored;
        definition = stored.definition();
        fieldTypes = stored.fields().stream().map(Field::type).toArray(FieldType[]::new);
        lastFit = new Json[fieldTypes.length];
        references = IntStream.range(0, fieldTypes.length)
                .filter(field -> fieldTypes[field] == FieldType.ENTITY)
                .toArray();
        entityFields = IntStream.range(0, fieldTypes.length)
                .filter(field -> fieldTypes[field] == FieldType.ENTITY || fieldTypes[field] == FieldType.ENTITIES)
                .mapToObj(field -> new EntityField(this, field, field(field).onDestroy()))
                .toList();
        isTransient = definition.isTransient();
        merges = stored.fields().stream().anyMatch(Field::merge);
        boxed = new boolean[fieldTypes.length];
        noColumns = new Object[fieldTypes.length];
        for (int field = 0; field < boxed.length; field++) {
            boxed[field] = field(field).optional() || Columns.create(fieldTypes[field], 0) instanceof Object[];
            noColumns[field] = newColumn(field, 0);
        }
        enumPositions = stored.fields().stream().map(ComponentType::positions).toList();
    }

    private static Map<String, Integer> positions(Field field) {
        Map<String, Integer> positions = new HashMap<>();
        field.values().forEach(value -> positions.put(value, positions.size()));
        return Map.copyOf(positions);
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

    /** Whether a field's column holds its values as objects, in the classes that {@link FieldType} names. */
    public boolean isBoxed(int field) {
        return boxed[field];
    }

    Object newColumn(int field, int length) {
        return boxed[field] ? new Object[length] : Columns.create(fieldTypes[field], length);
    }

    /** Whether a field always has a number, a bool or an enum. Loops take those to change, and the others to stay. */
    boolean isPlain(int field) {
        return !boxed[field] && fieldTypes[field] != FieldType.ENTITY;
    }

    /** The bytes that one value takes in its column. */
    int width(int field) {
        return switch (boxed[field] ? FieldType.TEXT : fieldTypes[field]) {
            case LONG, DOUBLE, ENTITY -> 8;
            case BOOL -> 1;
            case INT, FLOAT, TEXT, ENUM, JSON, ENTITIES -> 4;
        };
    }

    /** What the column of an enum field holds for a value; -1 if the field has no such value. */
    public int enumPosition(int field, String value) {
        return enumPositions.get(field).getOrDefault(value, -1);
    }

    /** A value from a field's column, in the class that {@link FieldType} names. */
    public @Nullable Object get(int field, Object column, int row) {
        return switch (boxed[field] ? FieldType.TEXT : fieldTypes[field]) {
            case INT -> Integer.valueOf(((int[]) column)[row]);
            case LONG -> Long.valueOf(((long[]) column)[row]);
            case FLOAT -> Float.valueOf(((float[]) column)[row]);
            case DOUBLE -> Double.valueOf(((double[]) column)[row]);
            case BOOL -> Boolean.valueOf(((boolean[]) column)[row]);
            case ENUM -> field(field).values().get(((int[]) column)[row]);
            case ENTITY -> ((long[]) column)[row] == 0 ? null : new EntityId(((long[]) column)[row]);
            case TEXT, JSON, ENTITIES -> ((Object[]) column)[row];
        };
    }

    /** Puts a valid value in a field's column. */
    void set(int field, Object column, int row, @Nullable Object value) {
        if (boxed[field]) {
            ((@Nullable Object[]) column)[row] = value;
            return;
        }
        if (value == null) {
            ((long[]) column)[row] = 0;
            return;
        }
        switch (fieldTypes[field]) {
            case INT -> ((int[]) column)[row] = (Integer) value;
            case LONG -> ((long[]) column)[row] = (Long) value;
            case FLOAT -> ((float[]) column)[row] = (Float) value;
            case DOUBLE -> ((double[]) column)[row] = (Double) value;
            case BOOL -> ((boolean[]) column)[row] = (Boolean) value;
            case ENUM -> ((int[]) column)[row] = enumPosition(field, (String) value);
            default -> ((long[]) column)[row] = ((EntityId) value).value();
        }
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
