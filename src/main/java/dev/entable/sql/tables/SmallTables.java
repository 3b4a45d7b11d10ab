package dev.entable.sql.tables;

import dev.entable.sql.jdbc.RowBatch;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Delta;
import dev.entable.store.Snapshot;
import dev.entable.store.Table;
import dev.entable.store.generated.DefaultSchema;
import dev.entable.store.rows.Layout;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Query;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Writes the tables whose rows come from a header or a catalog. These change seldom, so nothing is cached. */
final class SmallTables {
    private static final int MAX_BATCH_ROWS = 512;

    private SmallTables() {}

    /** Writes the rows that differ between the two states of a delta, and returns how many. */
    static long update(WorldSchema schema, Table table, Delta delta) throws SQLException {
        Set<List<@Nullable Object>> gone = rows(table, delta.before());
        List<List<@Nullable Object>> added = new ArrayList<>();
        for (List<@Nullable Object> row : rows(table, delta.after())) {
            if (!gone.remove(row)) {
                added.add(row);
            }
        }
        Set<List<@Nullable Object>> keys = new LinkedHashSet<>();
        gone.forEach(row -> keys.add(row.subList(0, table.keyColumns())));
        org.jooq.Table<?> typed = typed(table);
        List<Condition> sameKey = typed.fieldStream()
                .limit(table.keyColumns())
                .map(SmallTables::isGiven)
                .toList();
        send(schema, jooq -> jooq.deleteFrom(typed).where(sameKey), List.copyOf(keys));
        insert(schema, table, table.name(), added);
        added.forEach(row -> keys.add(row.subList(0, table.keyColumns())));
        return keys.size();
    }

    /** Inserts rows into {@code target}, which is the table itself or has its shape. Returns how many. */
    static long insert(WorldSchema schema, Table table, String target, List<List<@Nullable Object>> rows)
            throws SQLException {
        Field<?>[] fields = typed(table).fields();
        org.jooq.Table<?> into = DSL.table(DSL.name(schema.name(), target));
        send(schema, jooq -> jooq.insertInto(into, fields).values(new Object[fields.length]), rows);
        return rows.size();
    }

    private static Set<List<@Nullable Object>> rows(Table table, Snapshot state) {
        return new LinkedHashSet<>(Layout.rows(table, state.header(), state.catalog()));
    }

    private static org.jooq.Table<?> typed(Table table) {
        return Objects.requireNonNull(DefaultSchema.DEFAULT_SCHEMA.getTable(table.name()));
    }

    private static <T> Condition isGiven(Field<T> column) {
        return column.eq(DSL.param(column));
    }

    /** Runs a statement for each row. */
    private static void send(
            WorldSchema schema, Function<DSLContext, Query> statement, List<List<@Nullable Object>> rows)
            throws SQLException {
        for (int from = 0; from < rows.size(); from += MAX_BATCH_ROWS) {
            Object[][] batch = rows.subList(from, Math.min(rows.size(), from + MAX_BATCH_ROWS)).stream()
                    .map(List::toArray)
                    .toArray(Object[][]::new);
            int[] counts = schema.write(
                    jooq -> jooq.batch(statement.apply(jooq), batch).execute());
            for (int count : counts) {
                RowBatch.checkCount(1, count == Statement.SUCCESS_NO_INFO ? 1 : count);
            }
        }
    }
}
