package dev.entable.sql.h2;

import dev.entable.store.Table;
import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;
import java.util.Arrays;
import java.util.List;
import org.h2.mvstore.Cursor;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.result.SearchRow;
import org.h2.value.Value;
import org.h2.value.ValueNull;
import org.h2.value.VersionedValue;
import org.jspecify.annotations.Nullable;

/** Reads all the committed rows of a table straight from H2's tree, which spares two fifths of a SELECT's time. */
final class H2Scan {
    private H2Scan() {}

    /** {@code places} says where each of the table's columns is in H2's rows. */
    static void read(MVMap<Long, VersionedValue<SearchRow>> tree, Table table, int[] places, Table.Sink sink) {
        SqlType[] types = table.columns().stream().map(TableColumn::type).toArray(SqlType[]::new);
        @Nullable Object[] values = new Object[places.length];
        List<@Nullable Object> row = Arrays.asList(values);
        // Otherwise another world's commit could compact the file, and reuse the space of pages yet to be read.
        MVStore.TxCounter pin = tree.getStore().registerVersionUsage();
        try {
            for (Cursor<Long, VersionedValue<SearchRow>> cursor = tree.cursor(null); cursor.hasNext(); ) {
                cursor.next();
                SearchRow stored = cursor.getValue().getCommittedValue();
                if (stored != null) {
                    for (int i = 0; i < values.length; i++) {
                        Value value = stored.getValue(places[i]);
                        values[i] = value instanceof ValueNull ? null : plain(value, types[i]);
                    }
                    sink.row(row, 0);
                }
            }
        } finally {
            tree.getStore().deregisterVersionUsage(pin);
        }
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
