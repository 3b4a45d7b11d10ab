package dev.entable.cli;

import dev.entable.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that say which database to open, and with which games. */
final class StoreOptions {
    private static final Path DEFAULT_FOLDER = Path.of("entable-data");
    private static final Pattern H2_FILE =
            Pattern.compile("jdbc:h2:(?:file:)?+(?!\\w{2,}:)(~?)([^;]+).*", Pattern.DOTALL);

    @Option(
            names = "--data",
            paramLabel = "DIR",
            order = 10,
            description = "The H2 database's folder (default: entable-data).")
    @Nullable
    Path folder;

    @Option(
            names = "--db",
            paramLabel = "JDBC_URL",
            order = 11,
            description = "A PostgreSQL or H2 database, in place of --data.")
    @Nullable
    String jdbcUrl;

    @Option(
            names = "--plugin",
            paramLabel = "PATH",
            order = 12,
            description = "A jar, a .java file or a folder of sources with games. Repeatable.")
    List<Path> plugins = new ArrayList<>();

    @Option(
            names = "--discard-journal",
            order = 13,
            description = "Open a world whose journal is refused, and lose what its tables lack.")
    boolean discardJournal;

    boolean namesDatabase() {
        return folder != null || jdbcUrl != null;
    }

    /** How to open the database. */
    Options stored(CommandSpec command) {
        if (folder != null && jdbcUrl != null) {
            throw new ParameterException(command.commandLine(), "--data and --db each name a database. Give only one.");
        }
        return complete(jdbcUrl == null ? Options.folder(folder()) : Options.database(jdbcUrl), command);
    }

    /** A store with the same games and limits, in which to try something without touching the database. */
    Options scratch(CommandSpec command) {
        return complete(Options.inMemory(), command).withoutClocks();
    }

    /** The file that opening the database would create if it were missing; empty for a database server. */
    Optional<Path> file() {
        if (jdbcUrl == null) {
            return Optional.of(folder().resolve("entable.mv.db"));
        }
        Matcher h2 = H2_FILE.matcher(jdbcUrl);
        return h2.matches()
                ? Optional.of(Path.of(
                        (h2.group(1).isEmpty() ? "" : System.getProperty("user.home")) + h2.group(2) + ".mv.db"))
                : Optional.empty();
    }

    private Path folder() {
        return folder == null ? DEFAULT_FOLDER : folder;
    }

    private Options complete(Options place, CommandSpec command) {
        Options options = place.withLimits(LimitOptions.of(command));
        for (Path plugin : plugins) {
            options = options.withPlugin(plugin);
        }
        return discardJournal ? options.withJournalDiscard() : options;
    }
}
