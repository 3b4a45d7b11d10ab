package dev.entable.sql.h2;

import dev.entable.store.Table;
import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.h2.mvstore.Cursor;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.result.SearchRow;
import org.h2.value.Value;
import org.h2.value.ValueNull;
import org.h2.value.VersionedValue;
import org.jspecify.annotations.Nullable;

/**
 * Reads all the committed rows of a table that nobody is writing, straight from H2's tree. That takes half the time of
 * a SELECT. Most of the rest is decoding pages, so other threads do that for the stretches that come next.
 */
final class H2Scan {
    private static final int ROWS_OF_A_STRETCH = 4_096;
    private static final int STRETCHES_AHEAD = 4;

    /** A stretch holds about this much at most. The thread that takes its rows decodes what is left. */
    private static final int MAX_BYTES_AHEAD = 1 << 19;

    private final MVMap<Long, VersionedValue<SearchRow>> tree;
    private final SqlType[] types;
    private final int[] places;

    /** Consecutive rows: those that have been decoded, then those at the cursor. */
    private record Stretch(List<@Nullable Object[]> decoded, Cursor<Long, VersionedValue<SearchRow>> rest) {}

    /** {@code places} says where each of the table's columns is in H2's rows. */
    H2Scan(MVMap<Long, VersionedValue<SearchRow>> tree, Table table, int[] places) {
        this.tree = tree;
        this.places = places;
        types = table.columns().stream().map(TableColumn::type).toArray(SqlType[]::new);
    }

    /** Gives the rows to the sink in order, on this thread. {@code threads} must never be interrupted. */
    void read(Table.Sink sink, Executor threads) {
        // Otherwise another world's commit could compact the file, and reuse the space of pages yet to be read.
        MVStore.TxCounter pin = tree.getStore().registerVersionUsage();
        Deque<CompletableFuture<Stretch>> ahead = new ArrayDeque<>();
        try {
            long size = tree.sizeAsLong();
            for (long next = 0; next < size || !ahead.isEmpty(); ) {
                for (; next < size && ahead.size() < STRETCHES_AHEAD; next += ROWS_OF_A_STRETCH) {
                    long first = next;
                    ahead.add(CompletableFuture.supplyAsync(
                            () -> decode(first), size > ROWS_OF_A_STRETCH ? threads : Runnable::run));
                }
                give(ahead.remove().join(), sink);
            }
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            for (CompletableFuture<Stretch> unwanted : ahead) {
                unwanted.handle((stretch, failure) -> true).join();
            }
            tree.getStore().deregisterVersionUsage(pin);
        }
    }

    private Stretch decode(long first) {
        // Past the end there is no key, and the cursor then has no bound.
        Cursor<Long, VersionedValue<SearchRow>> cursor =
                tree.cursor(tree.getKey(first), tree.getKey(first + ROWS_OF_A_STRETCH - 1), false);
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (long bytes = 0; bytes < MAX_BYTES_AHEAD; ) {
            @Nullable Object[] row = next(cursor);
            if (row == null) {
                break;
            }
            rows.add(row);
            for (Object value : row) {
                bytes += value instanceof String text ? 48 + 2L * text.length() : 24;
            }
        }
        return new Stretch(rows, cursor);
    }

    private void give(Stretch stretch, Table.Sink sink) {
        for (@Nullable Object[] row : stretch.decoded) {
            sink.row(Arrays.asList(row), 0);
        }
        for (@Nullable Object[] row = next(stretch.rest); row != null; row = next(stretch.rest)) {
            sink.row(Arrays.asList(row), 0);
        }
    }

    private @Nullable Object @Nullable [] next(Cursor<Long, VersionedValue<SearchRow>> cursor) {
        while (cursor.hasNext()) {
            cursor.next();
            SearchRow row = cursor.getValue().getCommittedValue();
            if (row != null) {
                @Nullable Object[] values = new Object[places.length];
                for (int i = 0; i < values.length; i++) {
                    Value value = row.getValue(places[i]);
                    values[i] = value instanceof ValueNull ? null : plain(value, types[i]);
                }
                return values;
            }
        }
        return null;
    }

    private static Object plain(Value value, SqlType type) {
        return switch (type) {
            case INTEGER -> Integer.valueOf(value.getInt());
            case BIGINT -> Long.valueOf(value.getLong());
            case REAL -> Float.valueOf(value.getFloat());
            case DOUBLE -> Double.valueOf(value.getDouble());
            case BOOLEAN -> Boolean.valueOf(value.getBoolean());
            case TEXT -> value.getString();
        };
    }
}
