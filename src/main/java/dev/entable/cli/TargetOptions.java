package dev.entable.cli;

import dev.entable.cli.backend.ApiClient;
import dev.entable.cli.backend.Backend;
import dev.entable.cli.backend.LibraryBackend;
import dev.entable.cli.backend.ServerBackend;
import dev.entable.cli.backend.ServerUrl;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import dev.entable.text.WorldNames;
import java.net.URI;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say which world a command works on, and whether through a database or a server. */
final class TargetOptions {
    static final String DEFAULT_WORLD = "main";

    private static final Pattern TOKEN = Pattern.compile("[ -~]+");

    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init")
    CommandSpec command;

    @Option(
            names = {"-w", "--world"},
            paramLabel = "NAME",
            order = 9,
            description = "The world (default: the only one, else main).")
    @Nullable
    String world;

    @Mixin
    StoreOptions store = new StoreOptions();

    @Option(
            names = "--url",
            paramLabel = "URL",
            order = 20,
            converter = ServerUrl.class,
            description = "A running server, in place of --data or --db.")
    @Nullable
    URI url;

    @Option(names = "--token", paramLabel = "TOKEN", order = 21, description = "That server's token.")
    @Nullable
    String token;

    /** Checks the options; the database or the server is not touched until the backend is used. */
    Backend backend() {
        if (world != null && !WorldNames.isValid(world)) {
            throw wrongUsage(
                    Wording.quote(world) + " is not a world's name. Use up to 40 lower-case letters, digits and"
                            + " underscores, starting with a letter.");
        }
        if (url == null) {
            return new LibraryBackend(
                    store.stored(command), store.scratch(command), store.file().orElse(null));
        }
        if (store.namesDatabase()) {
            throw wrongUsage(
                    "--url names a server, which has its own database. Give only one of --url, --data and --db.");
        }
        if (store.discardJournal) {
            throw wrongUsage(
                    "--discard-journal acts on a database, and --url names a server. Give it to that server's serve.");
        }
        if (token != null && !TOKEN.matcher(token).matches()) {
            throw wrongUsage("--token is empty or has a character that HTTP cannot carry. Use printable ASCII.");
        }
        return new ServerBackend(new ApiClient(url, token));
    }

    /** An empty store with the plug-ins and limits that were given. */
    Backend backendInMemory() {
        return new LibraryBackend(store.scratch(command), store.scratch(command), null);
    }

    Limits limits() {
        return LimitOptions.of(command);
    }

    /** The world to work on, given those that there are; it may be new. */
    String worldAmong(List<String> names) {
        if (world != null) {
            return world;
        }
        return names.size() == 1 ? names.get(0) : DEFAULT_WORLD;
    }

    /** The world to work on, which must exist. */
    String existingWorld(Backend backend) {
        List<String> names = backend.worldNames();
        String name = worldAmong(names);
        if (names.contains(name)) {
            return name;
        }
        String fix = names.isEmpty()
                ? "Check --data, --db or --url; or create a world with 'entable apply', 'load' or 'serve'."
                : Wording.suggest(name, names, "Name one of " + Wording.list(names) + " with --world.");
        throw new EntableException(
                ErrorCode.UNKNOWN_WORLD,
                "There is no world " + Wording.quote(name) + " " + backend.place() + ". " + fix);
    }

    ParameterException wrongUsage(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
