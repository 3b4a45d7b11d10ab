package dev.entable.sql.tables;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.sql.jdbc.DatabaseFailures;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.text.Wording;
import java.io.IOException;
import java.net.URL;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jooq.tools.jdbc.SingleConnectionDataSource;

/** Brings the fixed tables of a schema to this release's version. Flyway is slow to start, so it runs only if needed. */
public final class Migrations {
    /** The version of the last file in {@code db/migrations}. */
    public static final int LATEST = 1;

    /** Flyway runs the classes in {@code db/callback} whatever its settings say, and those are the host program's. */
    private static final class WithoutCallbacks extends ClassLoader {
        WithoutCallbacks() {
            super(Migrations.class.getClassLoader());
        }

        @Override
        public Enumeration<URL> getResources(String name) throws IOException {
            return name.startsWith("db/callback") ? Collections.emptyEnumeration() : super.getResources(name);
        }
    }

    private Migrations() {}

    /** Refuses an existing schema that this release must not touch; otherwise returns its version. */
    public static int check(WorldSchema schema) throws SQLException {
        Session session = schema.session();
        String applied = "SELECT \"version\" FROM %s.\"%s\" WHERE \"success\" AND \"version\" IS NOT NULL";
        List<String> versions = schema.hasHistory()
                ? session.query(applied.formatted(schema.name(), WorldSchema.HISTORY), row -> row.getString(1))
                : List.of();
        if (versions.isEmpty()) {
            throw DatabaseFailures.invalidTables(
                    "The schema " + schema.name() + " has no rows in " + WorldSchema.HISTORY
                            + ", so Entable does not take it for its own. To use its rows, dump it and load the dump under"
                            + " another name; to use the name, rename or drop the schema.");
        }
        int newest = 0;
        for (String version : versions) {
            if (!version.matches("\\d{1,9}") || Integer.parseInt(version) > LATEST) {
                throw new EntableException(
                        ErrorCode.NEWER_VERSION,
                        "The schema " + schema.name() + " is at version " + Wording.printable(version, 20)
                                + ", and this release knows only " + LATEST + ". Use a newer release of Entable.");
            }
            newest = Math.max(newest, Integer.parseInt(version));
        }
        return newest;
    }

    /** Runs the migrations that the schema lacks, on the connection that holds the world's lock. */
    public static void apply(WorldSchema schema) throws SQLException {
        Session session = schema.session();
        session.commit();
        session.connection().setAutoCommit(true);
        try {
            Flyway flyway = Flyway.configure(new WithoutCallbacks())
                    .loggers(FlywayLog.class.getName())
                    .dataSource(new SingleConnectionDataSource(session.connection()))
                    .locations("classpath:dev/entable/migrations")
                    .failOnMissingLocations(true)
                    // Flyway quotes the name.
                    .schemas(session.folded(schema.name()))
                    .createSchemas(false)
                    .load();
            session.write(flyway::migrate);
        } catch (FlywayException e) {
            throw new SQLException("The migration of " + schema.name() + " failed.", e);
        }
        session.connection().setAutoCommit(false);
    }
}
