package dev.entable.sql.h2;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import org.h2.engine.ConnectionInfo;
import org.h2.engine.SessionRemote;
import org.h2.jdbc.JdbcConnection;
import org.h2.message.DbException;
import org.jspecify.annotations.Nullable;

/** Where an embedded H2 database is, and its settings. These stay out of the URL, which H2 repeats in its errors. */
public final class H2Location {
    public static final String PREFIX = "jdbc:h2:";

    /**
     * Defaults that a URL may override. Dead space is reused after a second, because with H2's 45 s a busy file grows
     * 20 times larger. The query cache keeps the statements of commits prepared.
     */
    private static final Map<String, String> DEFAULTS = Map.of(
            "USER", "sa",
            "PASSWORD", "",
            "RETENTION_TIME", "1000",
            "TRACE_LEVEL_FILE", "0",
            "ANALYZE_AUTO", "0",
            "QUERY_CACHE_SIZE", "1024");

    /**
     * Settings that a URL cannot override: no background writer (see {@link H2Session}), and no shutdown hook that
     * closes the database before the last commit.
     */
    private static final Map<String, String> REQUIRED = Map.of("WRITE_DELAY", "0", "DB_CLOSE_ON_EXIT", "FALSE");

    private final String url;
    private final @Nullable Path folder;
    private final Properties settings = new Properties();

    private H2Location(String url, @Nullable Path folder, Map<String, String> given) {
        this.url = url;
        this.folder = folder;
        settings.putAll(DEFAULTS);
        settings.putAll(given);
        settings.putAll(REQUIRED);
    }

    public static H2Location inFolder(Path folder) {
        Path absolute = folder.toAbsolutePath();
        if (File.separatorChar != '\\' && absolute.toString().contains("\\")) {
            throw unusable(absolute, "H2 takes a backslash for a slash", null);
        }
        if (Files.exists(absolute) && !Files.isDirectory(absolute)) {
            throw unusable(absolute, "it is a file", null);
        }
        try {
            Path real = (Files.isDirectory(absolute) ? absolute : Files.createDirectories(absolute)).toRealPath();
            Path file = real.resolve("entable.mv.db");
            if (!Files.isWritable(Files.exists(file) ? file : real)) {
                throw unusable(absolute, "this user may not write there", null);
            }
            return new H2Location(PREFIX + "./entable", real, Map.of());
        } catch (IOException e) {
            throw unusable(absolute, "it cannot be created", e);
        }
    }

    public static H2Location atUrl(String jdbcUrl) {
        String[] parts = jdbcUrl.split(";", 2);
        Map<String, String> given = H2Settings.read(parts.length > 1 ? parts[1] : "");
        String url = parts[0];
        if (url.startsWith(PREFIX + "tcp:") || url.startsWith(PREFIX + "ssl:") || given.containsKey("AUTO_SERVER")) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "The URL names an H2 server, which cannot keep two processes from writing one world. "
                            + "Use an H2 file, or PostgreSQL to share a database.");
        }
        // Without a name, every connection would get an empty database of its own.
        return new H2Location(url.equals(PREFIX + "mem:") ? url + UUID.randomUUID() : url, null, given);
    }

    /** Connects without the driver, because a URL cannot name a folder that has a semicolon in its name. */
    JdbcConnection connect() throws SQLException {
        try {
            // Ordering reaches into H2, so with another version it could keep the database from opening.
            ConnectionInfo info = H2Database.isTestedVersion()
                    ? new OrderedOpening(url, settings)
                    : new ConnectionInfo(url, settings, null, null);
            if (folder != null) {
                info.setBaseDir(folder.toString());
            }
            return new JdbcConnection(new SessionRemote(info).connectEmbeddedOrServer(false), info.getUserName(), url);
        } catch (RuntimeException e) {
            throw DbException.toSQLException(e);
        }
    }

    boolean isEncrypted() {
        return settings.containsKey("CIPHER");
    }

    /** The file or URL, for messages. */
    @Override
    public String toString() {
        return "'"
                + Wording.printable(
                        folder == null ? url : folder.resolve("entable.mv.db").toString(), 1024) + "'";
    }

    private static EntableException unusable(Path folder, String reason, @Nullable IOException cause) {
        return new EntableException(
                ErrorCode.FILE_ERROR,
                "The folder '" + Wording.printable(folder.toString(), 1024) + "' cannot hold the database: " + reason
                        + ". Choose another folder.",
                cause);
    }
}
