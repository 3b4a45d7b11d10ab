package dev.entable.store;

import java.util.List;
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
        TEXT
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
}
