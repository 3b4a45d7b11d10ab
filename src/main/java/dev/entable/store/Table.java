package dev.entable.store;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The shape of one table, in the types that H2, PostgreSQL and SQLite share.
 *
 * @param name in lower case; it needs no quotes
 * @param columns in order
 * @param keyColumns how many of the first columns are its primary key
 */
public record Table(String name, List<TableColumn> columns, int keyColumns) {
    /** A column's type; its values are {@code Integer}, {@code Long}, {@code Float}, and so on. */
    public enum SqlType {
        INTEGER,
        BIGINT,
        REAL,
        DOUBLE,
        BOOLEAN,
        TEXT,
        /** Only the audit has one. It is written as an ISO 8601 {@code String}. */
        TIMESTAMP;

        /** The type as a statement spells it. */
        public String sql() {
            return switch (this) {
                case DOUBLE -> "DOUBLE PRECISION";
                case TEXT -> "VARCHAR";
                case TIMESTAMP -> "TIMESTAMP WITH TIME ZONE";
                default -> name();
            };
        }
    }

    /**
     * One column.
     *
     * @param name in lower case; it needs no quotes
     * @param type its type
     * @param nullable whether it may be NULL
     * @param defaultValue what a row that omits it gets; null if that is NULL or an error
     * @param saved false for the columns of {@code world} that a save leaves out
     */
    public record TableColumn(
            String name,
            SqlType type,
            boolean nullable,
            @Nullable Object defaultValue,
            boolean saved) {}

    /** Takes the rows of one table. */
    public interface Sink {
        void row(List<@Nullable Object> values, long line);
    }

    /** Whether both are the same table of a world, which is quicker to ask than whether they are equal. */
    public boolean is(Table other) {
        return name.equals(other.name);
    }

    /** The columns of its primary key. */
    public List<TableColumn> key() {
        return columns.subList(0, keyColumns);
    }

    /** Some columns as a list in SQL, with each written by {@code render}. */
    public static String join(List<TableColumn> columns, String separator, Function<TableColumn, String> render) {
        return columns.stream().map(render).collect(Collectors.joining(separator));
    }
}
