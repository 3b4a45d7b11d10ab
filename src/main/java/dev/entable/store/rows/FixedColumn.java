package dev.entable.store.rows;

import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;

/** A column of the {@link FixedTables}, with the class of its values. It starts as NOT NULL, with no default. */
record FixedColumn<T>(Class<T> type, TableColumn shape) {
    private FixedColumn(Class<T> type, String name, SqlType sqlType) {
        this(type, new TableColumn(name, sqlType, false, null, true));
    }

    static FixedColumn<Integer> integer(String name) {
        return new FixedColumn<>(Integer.class, name, SqlType.INTEGER);
    }

    static FixedColumn<Long> bigint(String name) {
        return new FixedColumn<>(Long.class, name, SqlType.BIGINT);
    }

    static FixedColumn<Double> doublePrecision(String name) {
        return new FixedColumn<>(Double.class, name, SqlType.DOUBLE);
    }

    static FixedColumn<Boolean> bool(String name) {
        return new FixedColumn<>(Boolean.class, name, SqlType.BOOLEAN);
    }

    static FixedColumn<String> text(String name) {
        return new FixedColumn<>(String.class, name, SqlType.TEXT);
    }

    String name() {
        return shape.name();
    }

    FixedColumn<T> orNull() {
        return new FixedColumn<>(
                type, new TableColumn(name(), shape.type(), true, shape.defaultValue(), shape.saved()));
    }

    FixedColumn<T> withDefault(T value) {
        return new FixedColumn<>(type, new TableColumn(name(), shape.type(), shape.nullable(), value, shape.saved()));
    }

    /** As a column that describes one copy of a world, which a save leaves out. */
    FixedColumn<T> unsaved() {
        return new FixedColumn<>(
                type, new TableColumn(name(), shape.type(), shape.nullable(), shape.defaultValue(), false));
    }
}
