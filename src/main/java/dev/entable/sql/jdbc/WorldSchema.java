package dev.entable.sql.jdbc;

import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import dev.entable.text.WorldNames;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One schema, seen through a session.
 *
 * <p>A world exists when the schema {@code world_<name>} does. It is built under another name and dropped under
 * another name, so that creation and deletion each take effect by one rename.
 */
public record WorldSchema(Session session, String name) {
    /** Flyway's table, which marks a schema as made by Entable. */
    public static final String HISTORY = "flyway_schema_history";

    private static final String WORLD = "world_";
    private static final String UNFINISHED = "entable_tmp_";
    private static final String[] TABLE_TYPES = {"TABLE", "PARTITIONED TABLE"};

    public static WorldSchema of(Session session, String world) {
        return new WorldSchema(session, WORLD + world);
    }

    /** Where a world is while it is being created or deleted. */
    public static WorldSchema unfinished(Session session, String world) {
        return new WorldSchema(session, UNFINISHED + world);
    }

    /** The worlds, sorted. A schema without Flyway's history is someone else's. */
    public static List<String> worlds(Session session) throws SQLException {
        return named(session, WORLD, migrated(session, null));
    }

    /** The worlds that are being created or deleted, or were when their process died. */
    public static List<String> unfinishedWorlds(Session session) throws SQLException {
        return named(session, UNFINISHED, all(session, null));
    }

    public boolean exists() throws SQLException {
        return !all(session, exactly(session.folded(name))).isEmpty();
    }

    public boolean hasHistory() throws SQLException {
        return !migrated(session, exactly(session.folded(name))).isEmpty();
    }

    /** The names of its tables, in lower case. */
    public Set<String> tables() throws SQLException {
        return tables(null);
    }

    public boolean hasTable(String table) throws SQLException {
        return !tables(exactly(session.folded(table))).isEmpty();
    }

    private Set<String> tables(@Nullable String pattern) throws SQLException {
        ResultSet tables =
                session.connection().getMetaData().getTables(null, exactly(session.folded(name)), pattern, TABLE_TYPES);
        return new HashSet<>(
                Session.readAll(tables, row -> row.getString("TABLE_NAME").toLowerCase(Locale.ROOT)));
    }

    /** A table's name for SQL. It is not quoted: the catalog admits only names that need no quotes. */
    public String qualified(String table) {
        return name + "." + table;
    }

    public void create() throws SQLException {
        session.execute("CREATE SCHEMA " + name);
    }

    /** Takes effect on disk before it returns, and not before all earlier work has. */
    public void renameTo(WorldSchema other) throws SQLException {
        session.commitToDisk();
        session.rename(this, other);
        session.commitToDisk();
    }

    /** As {@link #renameTo}, for a schema that has just been made, so that nothing outside it refers to it. */
    public void renameNewTo(WorldSchema other) throws SQLException {
        session.commitToDisk();
        session.renameNew(this, other);
        session.commitToDisk();
    }

    public void dropIfExists() throws SQLException {
        if (exists()) {
            dropTables(tables().stream()
                    .filter(table -> table.matches("(k|entable)_\\w*"))
                    .toList());
            session.execute("DROP SCHEMA " + name + " CASCADE");
            session.commitToDisk();
        }
    }

    /** A table's name, columns and key, as they follow CREATE TABLE. */
    public String definition(Table table) {
        String columns = Table.join(table.columns(), ", ", WorldSchema::definition);
        // In PostgreSQL a key's index shares a namespace with the tables and keeps its name when its table is renamed,
        // so it gets a name that nothing else can want.
        String key = ", CONSTRAINT entable_key_%x PRIMARY KEY (%s)"
                .formatted(
                        UUID.randomUUID().getLeastSignificantBits(), Table.join(table.key(), ", ", TableColumn::name));
        return qualified(table.name()) + " (" + columns + (table.key().isEmpty() ? "" : key) + ")";
    }

    public void renameTable(String from, String to) throws SQLException {
        session.execute("ALTER TABLE " + qualified(from) + " RENAME TO " + to);
    }

    public void dropTable(String table) throws SQLException {
        session.execute("DROP TABLE IF EXISTS " + qualified(table) + " CASCADE");
    }

    public void dropTables(Collection<String> tables) throws SQLException {
        session.inPortions(tables, this::dropTable);
    }

    private static String definition(TableColumn column) {
        Object value = column.defaultValue();
        // Only as a string does a float keep all its bits, and may be NaN or infinite.
        boolean quoted = value instanceof String || value instanceof Float || value instanceof Double;
        String literal = quoted ? "'" + String.valueOf(value).replace("'", "''") + "'" : String.valueOf(value);
        return column.name() + " " + column.type().sql() + (value == null ? "" : " DEFAULT " + literal)
                + (column.nullable() ? "" : " NOT NULL");
    }

    /** The names of the schemas that match a pattern, or of all, as the database spells them. */
    private static List<String> all(Session session, @Nullable String pattern) throws SQLException {
        return Session.readAll(
                session.connection().getMetaData().getSchemas(null, pattern), row -> row.getString("TABLE_SCHEM"));
    }

    private static List<String> migrated(Session session, @Nullable String pattern) throws SQLException {
        ResultSet tables = session.connection().getMetaData().getTables(null, pattern, exactly(HISTORY), null);
        return Session.readAll(tables, row -> row.getString("TABLE_SCHEM"));
    }

    /** JDBC takes patterns, in which {@code _} matches any character. */
    private static String exactly(String name) {
        return name.replace("_", "\\_");
    }

    private static List<String> named(Session session, String prefix, List<String> schemas) throws SQLException {
        List<String> names = new ArrayList<>();
        for (String schema : schemas) {
            String lower = schema.toLowerCase(Locale.ROOT);
            if (lower.matches(prefix + WorldNames.PATTERN)
                    && session.folded(lower).equals(schema)) {
                names.add(lower.substring(prefix.length()));
            }
        }
        return names.stream().sorted().toList();
    }
}
