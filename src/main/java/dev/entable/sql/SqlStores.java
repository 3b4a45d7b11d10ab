package dev.entable.sql;

import dev.entable.model.Limits;
import dev.entable.store.Store;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Opens a {@link Store} on a database. */
public final class SqlStores {
    private SqlStores() {}

    /** The H2 database {@code entable.mv.db} in a folder, which is created if need be. */
    public static Store inFolder(Path folder, Limits limits) {
        throw new UnsupportedOperationException();
    }

    /** The H2 or PostgreSQL database at a JDBC URL. */
    public static Store atUrl(String jdbcUrl, @Nullable URI advertised, Limits limits) {
        throw new UnsupportedOperationException();
    }
}
