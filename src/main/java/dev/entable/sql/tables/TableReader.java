package dev.entable.sql.tables;

import dev.entable.model.EntableException;
import dev.entable.sql.jdbc.DatabaseFailures;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Table;
import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;
import dev.entable.text.Wording;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Streams the rows of a table, whose columns anyone may have altered.
 *
 * @param schema where it is
 * @param table its shape in this release
 * @param older whether it has yet to be migrated, so that a column which it lacks reads as its default
 */
record TableReader(WorldSchema schema, Table table, boolean older) {
    private static final int ABSENT = 0;
    private static final int FETCH_BYTES = 4 << 20;
    private static final int BYTES_OF_A_CELL = 48;

    void read(Table.Sink sink) throws SQLException {
        Session session = schema.session();
        String select = "SELECT * FROM " + schema.qualified(table.name());
        try (Statement statement = session.connection().createStatement()) {
            statement.setFetchSize(1);
            try (ResultSet result = statement.executeQuery(select)) {
                int[] places = places(result.getMetaData());
                if (!session.embedded()) {
                    result.setFetchSize((int) (1 + FETCH_BYTES / maxRowBytes()));
                }
                @Nullable Object[] values = new Object[places.length];
                List<@Nullable Object> row = Arrays.asList(values);
                while (result.next()) {
                    for (int i = 0; i < places.length; i++) {
                        values[i] = places[i] == ABSENT
                                ? table.columns().get(i).defaultValue()
                                : result.getObject(places[i]);
                    }
                    sink.row(row, 0);
                }
            }
        }
    }

    /** The most bytes that a row can take. PostgreSQL's driver holds a whole fetch in memory, so this sets its size. */
    private long maxRowBytes() throws SQLException {
        long bytes = (long) BYTES_OF_A_CELL * table.columns().size();
        List<TableColumn> texts = table.columns().stream()
                .filter(column -> column.type() == SqlType.TEXT)
                .toList();
        if (texts.isEmpty()) {
            return bytes;
        }
        String longest =
                Table.join(texts, " + ", column -> "COALESCE(max(octet_length(" + column.name() + ")), 0)::bigint");
        return bytes
                + schema.session()
                        .query("SELECT " + longest + " FROM " + schema.qualified(table.name()), row -> row.getLong(1))
                        .get(0);
    }

    /** Where each column is in the result. */
    private int[] places(ResultSetMetaData found) throws SQLException {
        Map<String, Integer> unmatched = new LinkedHashMap<>();
        for (int place = 1; place <= found.getColumnCount(); place++) {
            unmatched.put(found.getColumnLabel(place).toLowerCase(Locale.ROOT), place);
        }
        int[] places = new int[table.columns().size()];
        for (int i = 0; i < places.length; i++) {
            TableColumn column = table.columns().get(i);
            Integer place = unmatched.remove(column.name());
            if (place == null && older && column.defaultValue() != null) {
                places[i] = ABSENT;
                continue;
            }
            if (place == null) {
                throw refusal(column.name(), "is missing. Add it again, restore a backup, or load a save.");
            }
            if (!fits(column.type(), found.getColumnType(place))) {
                throw refusal(
                        column.name(),
                        "has the type " + Wording.printable(found.getColumnTypeName(place), 64) + ". Change it back to "
                                + column.type().sql() + "; a field's type is changed through its definition.");
            }
            places[i] = place;
        }
        if (!unmatched.isEmpty()) {
            throw refusal(
                    unmatched.keySet().iterator().next(),
                    "is not part of the world, so its values would be lost. Drop it; a field is added through its"
                            + " component's definition.");
        }
        return places;
    }

    private static boolean fits(SqlType type, int jdbcType) {
        return switch (type) {
            case INTEGER -> jdbcType == Types.INTEGER;
            case BIGINT -> jdbcType == Types.BIGINT;
            case REAL -> jdbcType == Types.REAL;
            case DOUBLE -> jdbcType == Types.DOUBLE || jdbcType == Types.FLOAT;
            case BOOLEAN -> jdbcType == Types.BOOLEAN || jdbcType == Types.BIT;
            case TEXT -> jdbcType == Types.VARCHAR;
            case TIMESTAMP -> false;
        };
    }

    private EntableException refusal(String column, String rest) {
        return DatabaseFailures.invalidTables(
                "The column " + schema.name() + "." + table.name() + "." + Wording.printable(column, 64) + " " + rest);
    }
}
