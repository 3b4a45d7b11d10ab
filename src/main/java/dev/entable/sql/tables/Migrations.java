package dev.entable.sql.tables;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.sql.jdbc.DatabaseFailures;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/**
 * Makes the fixed tables of a new schema, and brings those of an older one to this release's version. Flyway takes
 * longer to start than all the rest of opening a world, so only the latter needs it.
 */
public final class Migrations {
    /** The files in {@code db/migrations}, from version 1 on. */
    private static final List<String> SCRIPTS = List.of("V1__fixed_tables.sql", "V2__format_2.sql");

    /** The version of the last file in {@code db/migrations}. */
    public static final int LATEST = SCRIPTS.size();

    private static final String FOLDER = "dev/entable/migrations";

    /** What Flyway's {@code baseline} does: later migrations start above this version. */
    private static final String BASELINE = """
            CREATE TABLE "flyway_schema_history" (
              "installed_rank" INTEGER NOT NULL, "version" VARCHAR(50), "description" VARCHAR(200) NOT NULL,
              "type" VARCHAR(20) NOT NULL, "script" VARCHAR(1000) NOT NULL, "checksum" INTEGER,
              "installed_by" VARCHAR(100) NOT NULL, "installed_on" TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL,
              "execution_time" INTEGER NOT NULL, "success" BOOLEAN NOT NULL,
              CONSTRAINT "flyway_schema_history_pk" PRIMARY KEY ("installed_rank"));
            INSERT INTO "flyway_schema_history"
            VALUES (1, '%d', '<< Flyway Baseline >>', 'BASELINE', '<< Flyway Baseline >>', NULL, CURRENT_USER,
              DEFAULT, 0, TRUE)""";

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

    /** Runs every migration in an empty schema. That need not be all or nothing, as the schema is no world yet. */
    public static void create(WorldSchema schema) throws SQLException {
        List<String> statements = new ArrayList<>();
        for (String name : SCRIPTS) {
            try (InputStream script = Migrations.class.getResourceAsStream("/" + FOLDER + "/" + name)) {
                statements.add(new String(Objects.requireNonNull(script, name).readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new SQLException("The migration " + name + " cannot be read.", e);
            }
        }
        statements.add(BASELINE.replace("%d", Integer.toString(LATEST)));
        schema.session().executeIn(schema, String.join("\n;\n", statements));
    }

    /** Runs the migrations that the schema lacks, on the connection that holds the world's lock. */
    public static void apply(WorldSchema schema) throws SQLException {
        Session session = schema.session();
        session.commit();
        session.connection().setAutoCommit(true);
        try {
            Flyway flyway = Flyway.configure(new WithoutCallbacks())
                    .loggers(FlywayLog.class.getName())
                    .dataSource(LentConnection.of(session.connection()))
                    .locations("classpath:" + FOLDER)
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
