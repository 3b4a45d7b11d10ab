package dev.entable.sql;

import static dev.entable.sql.generated.Tables.ENTABLE_PENDING;
import static dev.entable.sql.generated.Tables.ENTITY;
import static dev.entable.sql.generated.Tables.WORLD;

import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.DataType;
import org.jooq.Field;
import org.jooq.Name;
import org.jooq.SQLDialect;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/**
 * Renders the SQL that both databases share, to be prepared once and bound many times. Names are never quoted: the
 * catalog admits only those that need no quotes.
 */
final class Statements {
    static {
        System.getProperties().putIfAbsent("org.jooq.no-logo", "true");
        System.getProperties().putIfAbsent("org.jooq.no-tips", "true");
    }

    private final DSLContext jooq;

    Statements(SQLDialect dialect) {
        jooq = DSL.using(dialect);
    }

    SQLDialect dialect() {
        return jooq.dialect();
    }

    String insert(String schema, Table table) {
        return jooq.insertInto(table(schema, table.name()))
                .columns(fields(table.columns()))
                .values(Collections.nCopies(table.columns().size(), parameter()))
                .getSQL();
    }

    /** Deletes the row with a key, or all rows of a table that has no key. */
    String delete(String schema, Table table) {
        return jooq.deleteFrom(table(schema, table.name())).where(key(table)).getSQL();
    }

    /** Sets the tick and the id counter. */
    String updateProgress(String schema) {
        return jooq.update(table(schema, WORLD.getName()))
                .set(
                        DSL.row(field(WORLD.TICK.getName()), field(WORLD.NEXT_ENTITY_ID.getName())),
                        DSL.row(parameter(), parameter()))
                .getSQL();
    }

    String selectAll(String schema, String table) {
        return jooq.select(DSL.asterisk()).from(table(schema, table)).getSQL();
    }

    /** The most bytes that a value has, for each of some text columns. */
    String longestValues(String schema, String table, List<TableColumn> columns) {
        return jooq.select(fields(columns).stream()
                        .map(field -> DSL.max(DSL.octetLength(field.coerce(String.class))))
                        .toList())
                .from(table(schema, table))
                .getSQL();
    }

    String countEntities(String schema) {
        return jooq.selectCount().from(table(schema, ENTITY.getName())).getSQL();
    }

    /** For a user who dropped the table because it was empty. */
    String createPending(String schema) {
        return jooq.createTable(table(schema, ENTABLE_PENDING.getName()))
                .columns(ENTABLE_PENDING
                        .fieldStream()
                        .map(column -> DSL.field(column.getUnqualifiedName().unquotedName(), column.getDataType()))
                        .toList())
                .getSQL();
    }

    /** Takes a table's name and that of the table which replaces it. */
    String insertPending(String schema) {
        return jooq.insertInto(table(schema, ENTABLE_PENDING.getName()))
                .columns(field(ENTABLE_PENDING.TABLE_NAME.getName()), field(ENTABLE_PENDING.STAGED_NAME.getName()))
                .values(parameter(), parameter())
                .getSQL();
    }

    String clearPending(String schema) {
        return jooq.deleteFrom(table(schema, ENTABLE_PENDING.getName())).getSQL();
    }

    /**
     * In PostgreSQL a key's index shares a namespace with the tables and keeps its name when its table is renamed, so
     * it gets a name that nothing else can want.
     */
    String createTable(String schema, Table table) {
        var create = jooq.createTable(table(schema, table.name()))
                .columns(table.columns().stream().map(Statements::definition).toList());
        if (table.keyColumns() == 0) {
            return create.getSQL();
        }
        Name key = DSL.unquotedName(
                "entable_key_" + Long.toHexString(UUID.randomUUID().getLeastSignificantBits()));
        return create.constraint(DSL.constraint(key).primaryKey(fields(keyColumns(table))))
                .getSQL();
    }

    String dropTable(String schema, String table) {
        return jooq.dropTableIfExists(table(schema, table)).cascade().getSQL();
    }

    String renameTable(String schema, String from, String to) {
        return jooq.alterTable(table(schema, from))
                .renameTo(DSL.unquotedName(to))
                .getSQL();
    }

    String createSchema(String schema) {
        return jooq.createSchema(DSL.unquotedName(schema)).getSQL();
    }

    String renameSchema(String from, String to) {
        return jooq.alterSchema(DSL.unquotedName(from))
                .renameTo(DSL.unquotedName(to))
                .getSQL();
    }

    String dropSchema(String schema) {
        return jooq.dropSchema(DSL.unquotedName(schema)).cascade().getSQL();
    }

    static List<TableColumn> keyColumns(Table table) {
        return table.columns().subList(0, table.keyColumns());
    }

    private static Field<?> definition(TableColumn column) {
        DataType<?> type = switch (column.type()) {
            case INTEGER -> SQLDataType.INTEGER;
            case BIGINT -> SQLDataType.BIGINT;
            case REAL -> SQLDataType.REAL;
            case DOUBLE -> SQLDataType.DOUBLE;
            case BOOLEAN -> SQLDataType.BOOLEAN;
            case TEXT -> SQLDataType.VARCHAR;
        };
        return DSL.field(
                DSL.unquotedName(column.name()), withDefault(type.nullable(column.nullable()), column.defaultValue()));
    }

    private static <T> DataType<T> withDefault(DataType<T> type, @Nullable Object value) {
        if (value == null) {
            return type;
        }
        // Only as a string does a float keep all its bits, and may be NaN or infinite.
        boolean floating = value instanceof Float || value instanceof Double;
        return type.default_(DSL.inline(floating ? value.toString() : value).coerce(type));
    }

    private static List<Condition> key(Table table) {
        return fields(keyColumns(table)).stream()
                .map(field -> field.eq(parameter()))
                .toList();
    }

    private static org.jooq.Table<?> table(String schema, String name) {
        return DSL.table(DSL.unquotedName(schema, name));
    }

    private static List<Field<Object>> fields(List<TableColumn> columns) {
        return columns.stream().map(column -> field(column.name())).toList();
    }

    private static Field<Object> field(String name) {
        return DSL.field(DSL.unquotedName(name));
    }

    /** A bare marker: jOOQ's own would be wrapped in a cast for H2 to evaluate on every row. */
    private static Field<Object> parameter() {
        return DSL.field(DSL.raw("?"));
    }
}
