package dev.entable.sql.postgres;

import static dev.entable.sql.postgres.PostgresSession.quoted;

import dev.entable.sql.jdbc.TablePlan;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A PostgreSQL table that stays, for the sake of what users have attached to it. It is altered to the shape of its
 * staged successor, and takes over only the rows that differ: triggers, foreign keys and subscribers see no others.
 */
final class KeptTable {
    /** A column as PostgreSQL has it. */
    private record Column(
            String name,
            int number,
            String type,
            boolean notNull,
            @Nullable String defaultValue,
            boolean inKey) {}

    private static final String COLUMNS = """
            SELECT attname, attnum, format_type(atttypid, atttypmod), attnotnull, pg_get_expr(adbin, adrelid),
              EXISTS (SELECT FROM pg_constraint WHERE conrelid = attrelid AND contype = 'p' AND attnum = ANY (conkey))
            FROM pg_attribute LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
            WHERE attrelid = to_regclass(?) AND attnum > 0 AND NOT attisdropped ORDER BY attnum""";

    /** Columns that were dropped count towards PostgreSQL's limit, and each takes a bit of every row's header. */
    private static final int MAX_COLUMNS_EVER = 1_600;

    private static final int MAX_ROW_BYTES = 8_160;
    private static final int MAX_HEADER_BYTES = 32;
    private static final int MAX_VALUE_BYTES = 24;

    private final WorldSchema schema;
    private final String former;
    private final Table table;

    /** The old columns that stay, by their new names. */
    private final Map<String, Column> staying = new LinkedHashMap<>();

    private final List<Column> dropped;

    private KeptTable(WorldSchema schema, TablePlan.Successor successor) throws SQLException {
        this.schema = schema;
        former = successor.former();
        table = successor.table();
        Map<String, Column> unclaimed = new LinkedHashMap<>();
        columns(former).forEach(column -> unclaimed.put(column.name(), column));
        dropped = new ArrayList<>(unclaimed.values());
        Map<String, Column> renamed = new HashMap<>();
        successor.renamedColumns().forEach((name, oldName) -> renamed.put(name, unclaimed.remove(oldName)));
        for (TableColumn column : table.columns()) {
            Column old = renamed.getOrDefault(column.name(), unclaimed.get(column.name()));
            if (old != null && old.type().equals(spelling(column.type()))) {
                staying.put(column.name(), old);
                dropped.remove(old);
            }
        }
    }

    /** Empty if the old table cannot take the new shape, as when someone has changed its key. */
    static Optional<KeptTable> of(WorldSchema schema, TablePlan.Successor successor) throws SQLException {
        KeptTable kept = new KeptTable(schema, successor);
        return kept.hasItsKey() && kept.canAddColumns() ? Optional.of(kept) : Optional.empty();
    }

    String former() {
        return former;
    }

    String name() {
        return table.name();
    }

    /** A sentence for each object that depends on a column which goes, or changes its type or name. */
    List<String> losses() throws SQLException {
        List<String> losses = new ArrayList<>();
        for (Column column : dropped) {
            String what = "Dropping or retyping the column " + schema.name() + "." + former + "." + column.name();
            losses.addAll(PostgresDependants.lostWith(schema, former, column.number(), what));
        }
        for (Column column :
                Stream.concat(dropped.stream(), staying.values().stream()).toList()) {
            if (table.columns().stream().noneMatch(next -> next.name().equals(column.name()))) {
                losses.addAll(PostgresDependants.triggersNaming(schema, former, column.name()));
            }
        }
        return losses;
    }

    /** Gives the table, already renamed, the columns of the staged one. If none differs, this takes no lock. */
    void reshape(String staged) throws SQLException {
        for (Column column : dropped) {
            alter("DROP COLUMN " + quoted(column.name()) + " CASCADE");
        }
        renameColumns();
        for (Column next : columns(staged)) {
            String name = quoted(next.name());
            String defaultValue = next.defaultValue() == null ? "" : " DEFAULT " + next.defaultValue();
            Column old = staying.get(next.name());
            if (old == null) {
                alter("ADD COLUMN " + name + " " + next.type() + defaultValue + (next.notNull() ? " NOT NULL" : ""));
                continue;
            }
            if (!Objects.equals(old.defaultValue(), next.defaultValue())) {
                alter("ALTER COLUMN " + name + (defaultValue.isEmpty() ? " DROP DEFAULT" : " SET" + defaultValue));
            }
            if (old.notNull() && !next.notNull()) {
                alter("ALTER COLUMN " + name + " DROP NOT NULL");
            }
        }
    }

    /** Deletes the rows that the staged table lacks. The one row of {@code world} has no key, and always goes. */
    void deleteRows(String staged) throws SQLException {
        execute("DELETE FROM %s AS t WHERE NOT EXISTS (SELECT FROM %s AS s WHERE %s)"
                .formatted(schema.qualified(name()), schema.qualified(staged), sameKey()));
    }

    /** Takes over the staged table's changed and new rows. */
    void copyRows(String staged) throws SQLException {
        List<TableColumn> all = table.columns();
        List<TableColumn> values = all.subList(table.keyColumns(), all.size());
        if (!values.isEmpty()) {
            execute("UPDATE %s AS t SET %s FROM %s AS s WHERE %s AND ROW(%s) IS DISTINCT FROM ROW(%s)"
                    .formatted(
                            schema.qualified(name()),
                            join(values, ", ", column -> column + " = s." + column),
                            schema.qualified(staged),
                            sameKey(),
                            join(values, ", ", column -> "t." + column),
                            join(values, ", ", column -> "s." + column)));
        }
        execute("INSERT INTO %1$s (%2$s) SELECT %2$s FROM %3$s AS s WHERE NOT EXISTS (SELECT FROM %1$s AS t WHERE %4$s)"
                .formatted(
                        schema.qualified(name()),
                        join(all, ", ", column -> column),
                        schema.qualified(staged),
                        sameKey()));
    }

    /** Forbids NULL in the columns that allowed it, now that the rows have none. */
    void forbidNulls() throws SQLException {
        for (TableColumn column : table.columns()) {
            Column old = staying.get(column.name());
            if (old != null && !old.notNull() && !column.nullable()) {
                alter("ALTER COLUMN " + column.name() + " SET NOT NULL");
            }
        }
    }

    /** Renames through temporary names, because two columns may swap their names. */
    private void renameColumns() throws SQLException {
        Map<String, Column> renamed = new HashMap<>(staying);
        renamed.entrySet().removeIf(entry -> entry.getValue().name().equals(entry.getKey()));
        for (Column column : renamed.values()) {
            alter("RENAME COLUMN " + column.name() + " TO " + quoted("column " + column.number()));
        }
        for (Map.Entry<String, Column> entry : renamed.entrySet()) {
            alter("RENAME COLUMN " + quoted("column " + entry.getValue().number()) + " TO " + entry.getKey());
        }
    }

    private boolean hasItsKey() {
        List<String> key = table.key().stream().map(TableColumn::name).toList();
        return dropped.stream().noneMatch(Column::inKey)
                && staying.keySet().containsAll(key)
                && staying.entrySet().stream()
                        .allMatch(column -> column.getValue().inKey() == key.contains(column.getKey()));
    }

    private boolean canAddColumns() throws SQLException {
        List<TableColumn> added = table.columns().stream()
                .filter(column -> !staying.containsKey(column.name()))
                .toList();
        String count = "SELECT relnatts FROM pg_class WHERE oid = to_regclass(?)";
        int ever = added.size()
                + schema.session()
                        .query(count, row -> row.getInt(1), schema.qualified(former))
                        .get(0);
        int widestRow = MAX_HEADER_BYTES
                + ever / Byte.SIZE
                + Long.BYTES
                + MAX_VALUE_BYTES * (table.columns().size() - 1);
        return ever <= MAX_COLUMNS_EVER
                && widestRow <= MAX_ROW_BYTES
                && added.stream().allMatch(column -> column.nullable() || column.defaultValue() != null);
    }

    private List<Column> columns(String of) throws SQLException {
        return schema.session()
                .query(
                        COLUMNS,
                        row -> new Column(
                                row.getString(1),
                                row.getInt(2),
                                row.getString(3),
                                row.getBoolean(4),
                                row.getString(5),
                                row.getBoolean(6)),
                        schema.qualified(of));
    }

    private String sameKey() {
        return table.keyColumns() == 0
                ? "FALSE"
                : join(table.key(), " AND ", column -> "t." + column + " = s." + column);
    }

    private void alter(String action) throws SQLException {
        execute("ALTER TABLE " + schema.qualified(name()) + " " + action);
    }

    private void execute(String statement) throws SQLException {
        schema.session().execute(statement);
    }

    private static String join(List<TableColumn> columns, String separator, UnaryOperator<String> render) {
        return Table.join(columns, separator, column -> render.apply(column.name()));
    }

    /** A type as {@code format_type} gives it. */
    private static String spelling(Table.SqlType type) {
        return type == Table.SqlType.TEXT ? "character varying" : type.sql().toLowerCase(Locale.ROOT);
    }
}
