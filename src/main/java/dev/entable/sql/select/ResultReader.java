package dev.entable.sql.select;

import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.SqlResult;
import dev.entable.sql.select.Relation.Output;
import dev.entable.store.Heap;
import dev.entable.text.Unicode;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a result as far as its bounds allow. */
record ResultReader(Relation query, Limits limits, Bounds bounds, Watchdog watchdog) {
    private static final int NUMBER_BYTES = 8;
    private static final int MAX_FETCH_ROWS = 1_000;

    /** About what the heap needs for a value beside its characters, with its share of the row's list. */
    private static final int HELD_BYTES = 48;

    /** The most rows and bytes that are read, and the most bytes in one row, beyond which the query is refused. */
    record Bounds(long rows, long bytes, long rowBytes) {}

    SqlResult read(Statement statement, String sql, long tick) throws SQLException {
        watchdog.watch(statement);
        long mostRows = Math.min(bounds.rows(), Integer.MAX_VALUE - 1);
        statement.setMaxRows((int) mostRows + 1);
        statement.setFetchSize((int) Math.min(mostRows + 1, rowsAFetch()));
        List<String> names = query.columns().stream().map(Output::name).toList();
        List<List<@Nullable Object>> rows = new ArrayList<>();
        long bytes = 0;
        try (ResultSet result = statement.executeQuery(sql);
                Heap.Claim claim = new Heap.Claim()) {
            while (result.next()) {
                watchdog.check();
                List<@Nullable Object> row = row(result);
                bytes += row.stream().mapToLong(ResultReader::bytes).sum();
                if (bytes > bounds.rowBytes() && rows.isEmpty()) {
                    throw SelectFailures.tooLarge();
                }
                if (rows.size() == mostRows || bytes > bounds.bytes()) {
                    return new SqlResult(tick, names, List.copyOf(rows), true);
                }
                rows.add(row);
                if (bytes > limits.get(Limit.BODY_BYTES)) {
                    claim.borrow(2 * bytes + (long) HELD_BYTES * rows.size() * row.size(), "The statement's result");
                }
            }
        }
        return new SqlResult(tick, names, List.copyOf(rows), false);
    }

    /** As many rows as fit the limit on bytes even if every text is as long as it can be. */
    private long rowsAFetch() {
        long width = query.columns().stream()
                .mapToLong(column -> column.value().width())
                .sum();
        double worstRow = (double) width / Budget.STORED_TEXT * limits.get(Limit.VALUE_BYTES);
        return (long) Math.max(1, Math.min(MAX_FETCH_ROWS, limits.get(Limit.BODY_BYTES) / worstRow));
    }

    private List<@Nullable Object> row(ResultSet result) throws SQLException {
        List<@Nullable Object> row = new ArrayList<>(query.columns().size());
        for (Output column : query.columns()) {
            Object value = value(result, row.size() + 1, column.value().type());
            row.add(result.wasNull() ? null : value);
        }
        return Collections.unmodifiableList(row);
    }

    /** Adding zero turns -0 into 0, as H2 does by itself. */
    private static @Nullable Object value(ResultSet result, int index, Type type) throws SQLException {
        return switch (type) {
            case NULL, TEXT -> result.getString(index);
            case BOOLEAN -> result.getBoolean(index);
            case INTEGER -> result.getInt(index);
            case BIGINT -> result.getLong(index);
            case REAL -> result.getFloat(index) + 0f;
            case DOUBLE -> result.getDouble(index) + 0d;
            case NUMERIC -> plain(result.getBigDecimal(index));
        };
    }

    private static @Nullable BigDecimal plain(@Nullable BigDecimal number) {
        return number == null
                ? null
                : new BigDecimal(number.stripTrailingZeros().toPlainString());
    }

    private static long bytes(@Nullable Object value) {
        return NUMBER_BYTES + (value instanceof String text ? Unicode.utf8Length(text) : 0);
    }
}
