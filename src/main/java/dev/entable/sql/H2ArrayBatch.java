package dev.entable.sql;

import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends H2 one array for each column, which spares each row the cost of being a statement. */
final class H2ArrayBatch implements Batch {
    private static final int MOST_VALUES = 4_096;

    private final Session session;
    private final PreparedStatement statement;
    private final int width;

    /** Row after row. */
    private List<@Nullable Object> values = new ArrayList<>();

    private int characters;

    private H2ArrayBatch(Session session, String sql, int width) throws SQLException {
        this.session = session;
        this.width = width;
        statement = session.connection().prepareStatement(sql);
    }

    static Batch inserting(Session session, String schema, Table table) throws SQLException {
        List<TableColumn> columns = table.columns();
        String names = join(columns.size(), i -> columns.get(i).name());
        String insert =
                "INSERT INTO %s.%s (%s) SELECT * FROM %s".formatted(schema, table.name(), names, unnest(columns));
        return new H2ArrayBatch(session, insert, columns.size());
    }

    /** A row is its changed columns, then its id. */
    static Batch updating(Session session, String schema, Table table, List<TableColumn> changed) throws SQLException {
        TableColumn id = table.columns().get(0);
        List<TableColumn> columns =
                Stream.concat(changed.stream(), Stream.of(id)).toList();
        String settings = join(changed.size(), i -> changed.get(i).name() + " = u.c" + i);
        String merge = "MERGE INTO %s.%s t USING %s ON t.%s = u.c%s WHEN MATCHED THEN UPDATE SET %s"
                .formatted(schema, table.name(), unnest(columns), id.name(), changed.size(), settings);
        return new H2ArrayBatch(session, merge, columns.size());
    }

    @Override
    public void putInt(int value) {
        values.add(value);
    }

    @Override
    public void putLong(long value) {
        values.add(value);
    }

    @Override
    public void putFloat(float value) {
        values.add(value);
    }

    @Override
    public void putDouble(double value) {
        values.add(value);
    }

    @Override
    public void putBool(boolean value) {
        values.add(value);
    }

    @Override
    public void putText(String value) {
        characters += value.length();
        values.add(value);
    }

    @Override
    public void putNull() {
        values.add(null);
    }

    @Override
    public void endRow() throws SQLException {
        if (values.size() >= MOST_VALUES || characters >= MOST_CHARACTERS) {
            flush();
        }
    }

    @Override
    public void flush() throws SQLException {
        int rows = values.size() / width;
        if (rows == 0) {
            return;
        }
        for (int column = 0; column < width; column++) {
            @Nullable Object[] array = new Object[rows];
            for (int row = 0; row < rows; row++) {
                array[row] = values.get(row * width + column);
            }
            statement.setObject(column + 1, array);
        }
        Batch.checkCount(rows, session.<Integer>write(statement::executeUpdate));
        // Thousands of batches may stay cached, so an idle one holds next to nothing.
        statement.clearParameters();
        values = new ArrayList<>();
        characters = 0;
    }

    @Override
    public void close() throws SQLException {
        statement.close();
    }

    private static String unnest(List<TableColumn> columns) {
        return "UNNEST(%s) AS u(%s)"
                .formatted(
                        join(columns.size(), i -> "CAST(? AS " + typeOf(columns.get(i)) + " ARRAY)"),
                        join(columns.size(), i -> "c" + i));
    }

    private static String typeOf(TableColumn column) {
        return switch (column.type()) {
            case DOUBLE -> "DOUBLE PRECISION";
            case TEXT -> "VARCHAR";
            case INTEGER, BIGINT, REAL, BOOLEAN -> column.type().name();
        };
    }

    private static String join(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
    }
}
