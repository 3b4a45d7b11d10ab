package dev.entable.cli;

import dev.entable.cli.backend.Backend;
import dev.entable.cli.output.SqlFormat;
import dev.entable.document.JsonObject;
import dev.entable.model.SqlResult;
import dev.entable.text.Wording;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sql",
        description = "Query a world's tables, or change its entities with SQL.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  entable sql 'SELECT * FROM k_position ORDER BY x LIMIT 10'",
            "  entable sql 'SELECT * FROM entity' --format csv > entities.csv",
            "  entable sql --write 'UPDATE k_position SET x = 0' --url http://127.0.0.1:7070"
        })
final class SqlCommand implements Runnable {
    /** What Java makes of an argument's bytes that the locale has no character for. */
    private static final char UNDECODED = 0xfffd;

    @Parameters(paramLabel = "SQL", description = "One SELECT; with --write, one UPDATE or DELETE.")
    String sql = "";

    @Option(names = "--write", order = 1, description = "Run an UPDATE or a DELETE.")
    boolean write;

    @Option(names = "--dry-run", order = 2, description = "With --write: check and count, but change nothing.")
    boolean dryRun;

    @Option(names = "--format", paramLabel = "FORMAT", order = 3, description = "table (default), csv or json.")
    SqlFormat format = SqlFormat.TABLE;

    @Mixin
    TargetOptions target = new TargetOptions();

    private final Shell shell;

    SqlCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        if (sql.indexOf(UNDECODED) >= 0) {
            throw target.wrongUsage("SQL has characters that this locale cannot pass on. Set LC_ALL=C.UTF-8.");
        }
        try (Backend backend = target.backend()) {
            String world = target.existingWorld(backend);
            if (write) {
                print(world, backend.sqlWrite(world, sql, dryRun));
            } else {
                print(backend.sql(world, sql));
            }
        }
    }

    private void print(SqlResult result) {
        shell.print(format.of(result));
        if (result.truncated()) {
            shell.err()
                    .println("entable: The result is truncated after "
                            + Wording.count(result.rows().size(), "row", "rows")
                            + ". Page with LIMIT and OFFSET, or raise " + (target.url == null ? "" : "the server's ")
                            + "--max-select-rows and --max-body-bytes.");
        }
    }

    private void print(String world, Backend.Written written) {
        switch (format) {
            case TABLE ->
                shell.result((dryRun ? "Would change " : "Changed ") + Wording.count(written.count(), "row", "rows")
                        + " of world " + Wording.quote(world) + " at tick " + written.tick() + ".");
            case CSV ->
                print(new SqlResult(
                        written.tick(),
                        List.of("tick", "count"),
                        List.of(List.of(written.tick(), written.count())),
                        false));
            case JSON ->
                shell.result(SqlFormat.json(
                        new JsonObject().put("tick", written.tick()).put("count", written.count())));
        }
    }
}
