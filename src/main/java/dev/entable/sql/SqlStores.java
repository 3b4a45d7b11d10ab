package dev.entable.sql;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.sql.h2.H2Database;
import dev.entable.sql.h2.H2Location;
import dev.entable.sql.postgres.PostgresDatabase;
import dev.entable.sql.postgres.PostgresLocation;
import dev.entable.store.Store;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Opens a {@link Store} on a database. */
public final class SqlStores {
    private SqlStores() {}

    /** The H2 database {@code entable.mv.db} in a folder, which is created if need be. */
    public static Store inFolder(Path folder, Limits limits) {
        return SqlStore.open(new H2Database(H2Location.inFolder(folder)), limits);
    }

    /** The H2 or PostgreSQL database at a JDBC URL. */
    public static Store atUrl(String jdbcUrl, @Nullable URI advertised, Limits limits) {
        if (jdbcUrl.startsWith(H2Location.PREFIX)) {
            return SqlStore.open(new H2Database(H2Location.atUrl(jdbcUrl)), limits);
        }
        if (jdbcUrl.startsWith(PostgresLocation.PREFIX)) {
            PostgresDatabase.checkLimits(limits);
            return SqlStore.open(new PostgresDatabase(PostgresLocation.atUrl(jdbcUrl), advertised), limits);
        }
        // The URL is not repeated, because it may hold a password in a place that we do not know.
        throw new EntableException(
                ErrorCode.INVALID_REQUEST,
                "The database URL is for neither PostgreSQL nor H2. Give one such as " + PostgresLocation.EXAMPLE
                        + " or jdbc:h2:./data/entable.");
    }
}
