package dev.entable.sql;

import dev.entable.text.WorldNames;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * One schema, seen through a session.
 *
 * <p>A world exists when the schema {@code world_<name>} does. It is built under another name and dropped under
 * another name, so that creation and deletion each take effect by one rename.
 */
record Schema(Session session, String name) {
    private static final String WORLD = "world_";
    private static final String UNFINISHED = "entable_tmp_";

    static Schema of(Session session, String world) {
        return new Schema(session, WORLD + world);
    }

    /** Where a world is while it is being created or deleted. */
    static Schema unfinished(Session session, String world) {
        return new Schema(session, UNFINISHED + world);
    }

    /** Whether a name is safe to put in SQL as a world's. */
    static boolean isWorldName(String name) {
        return WorldNames.isValid(name);
    }

    /** The worlds, sorted. A schema that Flyway did not make is someone else's. */
    static List<String> worlds(Session session) throws SQLException {
        return named(session, WORLD, session.schemasWith(Migrations.HISTORY));
    }

    /** The worlds that are being created or deleted, or were when their process died. */
    static List<String> unfinishedWorlds(Session session) throws SQLException {
        return named(session, UNFINISHED, session.schemas());
    }

    boolean exists() throws SQLException {
        return session.schemas().contains(session.folded(name));
    }

    /** The names of its tables, in lower case. */
    Set<String> tables() throws SQLException {
        return new HashSet<>(session.tables(name));
    }

    void create() throws SQLException {
        session.execute(session.sql().createSchema(name));
        session.commit();
    }

    /** Takes effect on disk before it returns, and not before all earlier work has. */
    void renameTo(Schema other) throws SQLException {
        session.commitToDisk();
        session.execute(session.sql().renameSchema(name, other.name));
        session.commitToDisk();
    }

    void dropIfExists() throws SQLException {
        if (exists()) {
            dropTables(tables().stream()
                    .filter(table -> table.matches("(k|entable)_\\w*"))
                    .toList());
            session.execute(session.sql().dropSchema(name));
            session.commitToDisk();
        }
    }

    void dropTables(Collection<String> tables) throws SQLException {
        session.inPortions(tables, table -> session.execute(session.sql().dropTable(name, table)));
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
