package dev.entable.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Postgres;
import dev.entable.testing.Programs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.Arrays;
import java.util.stream.Stream;

/** The real programs that run SQL in an empty database and dump the result. */
enum Tool {
    SQLITE,
    PG_DUMP,
    PG_DUMP_INSERTS("--inserts", "--clean", "--if-exists"),
    PG_DUMP_COLUMN_INSERTS(
            "--column-inserts", "--rows-per-insert=3", "--on-conflict-do-nothing", "--quote-all-identifiers"),
    H2(""),
    H2_SIMPLE("SIMPLE COLUMNS NOPASSWORDS DROP");

    private final String options;

    Tool(String... options) {
        this.options = String.join(" ", options);
    }

    String dumpAfter(String sql, Path folder) throws Exception {
        Path script = Files.writeString(folder.resolve("script.sql"), sql);
        return switch (this) {
            case SQLITE -> {
                String sqlite = Programs.require("sqlite3").toString();
                String database = Files.createTempFile(folder, "world", ".db").toString();
                run(new ProcessBuilder(sqlite, "-bail", "-cmd", "PRAGMA synchronous=OFF", database)
                        .redirectInput(script.toFile()));
                yield run(new ProcessBuilder(sqlite, database, ".dump"));
            }
            case H2, H2_SIMPLE -> {
                try (Connection connection = DriverManager.getConnection("jdbc:h2:mem:")) {
                    connection
                            .prepareStatement("RUNSCRIPT FROM '" + script + "'")
                            .execute();
                    yield script(connection, "", folder);
                }
            }
            default -> {
                String url = Postgres.shared().newDatabase();
                run(new ProcessBuilder(
                        Postgres.shared().command("psql", url, "-qX", "--set=ON_ERROR_STOP=1", "--file=" + script)));
                yield pgDump(url);
            }
        };
    }

    String script(Connection h2, String ending, Path folder) throws Exception {
        Path dump = folder.resolve("dump.sql");
        h2.prepareStatement("SCRIPT " + options + " TO '" + dump + "' " + ending)
                .execute();
        return Files.readString(dump);
    }

    String pgDump(String url, String... more) throws Exception {
        String[] arguments = Stream.concat(Arrays.stream(options.split(" ")), Arrays.stream(more))
                .filter(argument -> !argument.isEmpty())
                .toArray(String[]::new);
        return run(new ProcessBuilder(Postgres.shared().command("pg_dump", url, arguments)));
    }

    static String run(ProcessBuilder builder) throws Exception {
        builder.environment().put("PGCLIENTENCODING", "UTF8");
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("%s%n%s", builder.command(), output).isZero();
        return output;
    }
}
