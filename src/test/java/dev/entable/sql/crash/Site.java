package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.engine.EntityImport;
import dev.entable.engine.Version;
import dev.entable.engine.journal.JournalReplay;
import dev.entable.engine.storage.Storage;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.sql.SqlStore;
import dev.entable.store.Imported;
import dev.entable.store.RowRefusals;
import dev.entable.store.Store;
import dev.entable.store.WorldStore;
import dev.entable.store.journal.StoredJournal;
import dev.entable.testing.Postgres;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.DataUtils;

/**
 * Where a server keeps its worlds: an H2 folder or a PostgreSQL database.
 *
 * @param folder the data folder, or null
 * @param url the PostgreSQL URL, or null
 */
record Site(Path folder, String url) {
    /**
     * What a stopped server left.
     *
     * @param worlds the worlds as they open, with their journals replayed
     * @param unfinished whether tables were being built, switched or dropped
     * @param reusesSpace whether an H2 file's newest chunk lies in space that older ones had used
     */
    record Remains(Map<String, Imported> worlds, boolean unfinished, boolean reusesSpace) {}

    private static final String FILE = "entable.mv.db";
    private static final String LITTER = """
            SELECT COUNT(*) FROM information_schema.tables
            WHERE LOWER(table_name) LIKE 'entable_new_%' OR LOWER(table_schema) LIKE 'entable_tmp_%'""";

    static Site h2(Path parent) throws IOException {
        return new Site(Files.createTempDirectory(parent, "data"), null);
    }

    static Site postgres(Postgres server) {
        return new Site(null, server.newDatabase());
    }

    /** Gives every future table a grant, for the sake of which it is kept. */
    Site withGrants() throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute("ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO PUBLIC");
        }
        return this;
    }

    List<String> options() {
        return url == null ? List.of("--data", folder.toString()) : List.of("--db", url);
    }

    Path file() {
        return folder.resolve(FILE);
    }

    /** Reads the tables. H2's files are copied first, so that the next server finds them as the last one left them. */
    Remains inspect() throws Exception {
        if (url != null) {
            try (Connection connection = DriverManager.getConnection(url)) {
                Await.until("the server's connections have ended", () -> count(connection, """
                        SELECT COUNT(*) FROM pg_stat_activity
                        WHERE datname = current_database() AND application_name = 'entable'""") == 0);
                return read(url, connection, false);
            }
        }
        Path copy = folder.resolveSibling(folder.getFileName() + "-copy");
        for (Path old : filesIn(copy)) {
            Files.delete(old);
        }
        Files.createDirectories(copy.resolve("journal"));
        for (Path original : filesIn(folder)) {
            Files.copy(original, copy.resolve(folder.relativize(original)));
        }
        String copyUrl = "jdbc:h2:" + copy.resolve("entable") + ";MAX_COMPACT_TIME=0;TRACE_LEVEL_FILE=0;WRITE_DELAY=0";
        try (Connection connection = DriverManager.getConnection(copyUrl, "sa", "")) {
            return read(copyUrl, connection, reusesSpace(connection));
        }
    }

    private static Remains read(String url, Connection connection, boolean reusesSpace) throws SQLException {
        boolean unfinished = count(connection, LITTER) > 0;
        Map<String, Imported> worlds = new TreeMap<>();
        try (Store store = SqlStore.atUrl(url, null, Limits.DEFAULT)) {
            for (String name : store.names()) {
                try (WorldStore world = store.claim(name).orElseThrow()) {
                    worlds.put(
                            name, replayed(name, world.load(EntityImport.STORED).orElseThrow()));
                }
            }
        }
        assertThat(count(connection, LITTER)).as("tables left after opening").isZero();
        return new Remains(worlds, unfinished, reusesSpace);
    }

    private static Imported replayed(String name, Imported tables) {
        Version stored = (Version) tables.snapshot();
        if (name.equals(Ledger.NAME)) {
            Audit.checkLedger(stored);
        }
        Storage rows = stored.editRows();
        JournalReplay replay = new JournalReplay(
                stored.header(), stored.catalog(), rows, new RowRefusals(Limits.DEFAULT, ErrorCode.INVALID_TABLES));
        tables.journal().read(replay::apply);
        return new Imported(stored.with(replay.finish(), rows), tables.repairs(), StoredJournal.NONE);
    }

    /** What the database takes on disk, with its journals. */
    long bytes() throws Exception {
        if (url == null) {
            return Files.size(file())
                    + Arrays.stream(Objects.requireNonNullElse(
                                    folder.resolve("journal").toFile().listFiles(), new File[0]))
                            .mapToLong(File::length)
                            .sum();
        }
        try (Connection connection = DriverManager.getConnection(url)) {
            return count(connection, "SELECT pg_database_size(current_database())");
        }
    }

    private static List<Path> filesIn(Path root) throws IOException {
        try (Stream<Path> all = Files.exists(root) ? Files.walk(root) : Stream.empty()) {
            return all.filter(Files::isRegularFile).toList();
        }
    }

    private static boolean reusesSpace(Connection connection) throws SQLException {
        SessionLocal session =
                (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
        TreeMap<Long, Long> blockByChunk = new TreeMap<>();
        session.getDatabase().getStore().getMvStore().getLayoutMap().forEach((key, value) -> {
            if (key.startsWith("chunk.")) {
                Map<String, String> chunk = DataUtils.parseMap(value);
                blockByChunk.put(DataUtils.readHexLong(chunk, "chunk", 0), DataUtils.readHexLong(chunk, "block", 0));
            }
        });
        List<Long> blocks = List.copyOf(blockByChunk.values());
        return !blocks.equals(blocks.stream().sorted().toList());
    }

    static long count(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            result.next();
            return result.getLong(1);
        }
    }
}
