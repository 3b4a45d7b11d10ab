package dev.entable.cli;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.cli.backend.ServerUrl;
import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import dev.entable.text.Wording;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Serve the stored worlds over REST, with the inspector.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  entable serve --game bounce",
            "  entable serve --plugin Tanks.java --game tanks --watch",
            "  entable serve --data saves --plugin tanks.jar --game tanks",
            "  ENTABLE_TOKEN=... entable serve --host 0.0.0.0 --commit journal \\",
            "      --db 'jdbc:postgresql://localhost/game?user=entable'"
        })
final class ServeCommand implements Runnable {
    private static final int MAX_PORT = 65_535;

    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec command;

    @Mixin
    StoreOptions database = new StoreOptions();

    @Option(
            names = "--game",
            paramLabel = "NAME",
            order = 1,
            description =
                    "Create this game's world if it is new, and start its clock. Repeatable. Built in: arena, bomberman, bounce, life.")
    List<String> games = new ArrayList<>();

    @Option(
            names = "--commit",
            paramLabel = "MODE",
            order = 20,
            description =
                    "tick (default) commits each tick to the tables; journal is as safe and far faster; background can lose seconds of ticks.")
    CommitMode commit = CommitMode.TICK;

    @Option(
            names = "--paused",
            order = 2,
            description = "Start no clock until a client asks, and leave the worlds stored as they are.")
    boolean paused;

    @Option(
            names = "--watch",
            order = 3,
            description = "Reload a plug-in's sources into its running worlds whenever they change.")
    boolean watch;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            order = 21,
            description = "Where to listen (default: 127.0.0.1). Any but loopback needs --token.")
    String host = "127.0.0.1";

    @Option(
            names = "--port",
            paramLabel = "PORT",
            order = 22,
            description = "The port (default: 7070); 0 takes a free one.")
    int port = 7070;

    @Option(names = "--token", paramLabel = "TOKEN", order = 23, description = "Require this bearer token.")
    @Nullable
    String token;

    @Option(
            names = "--read-token",
            paramLabel = "TOKEN",
            order = 24,
            description = "A second token, which allows GET only.")
    @Nullable
    String readToken;

    @Option(
            names = "--allow-origin",
            paramLabel = "ORIGIN",
            order = 25,
            description = "Let this origin's pages call the API. Repeatable.")
    List<String> allowedOrigins = new ArrayList<>();

    @Option(
            names = "--advertise",
            paramLabel = "URL",
            order = 26,
            converter = ServerUrl.class,
            description =
                    "Where other servers on the same PostgreSQL send clients of this one's worlds (default: its own address).")
    @Nullable
    URI advertised;

    private final Shell shell;

    ServeCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        if (port < 0 || port > MAX_PORT) {
            throw new ParameterException(
                    command.commandLine(), "--port is " + port + ". Give a number from 0 to 65535.");
        }
        if (watch && database.plugins.isEmpty()) {
            throw new ParameterException(
                    command.commandLine(), "--watch reloads plug-ins, and there is none. Give one with --plugin.");
        }
        Options options = database.stored(command).withCommitMode(commit);
        options = paused ? options.withWorldsPaused() : options;
        WorldStartup startup = WorldStartup.of(games, database.scratch(command), shell);
        try (Server server = Server.bind(new ServerOptions(host, port, token, readToken, allowedOrigins));
                Entable store = Entable.open(options.withAdvertised(advertised(server.address())));
                // Listed again so that it closes before the store, and its last requests are committed.
                server) {
            shell.stop().waitForCommand();
            startup.openWorlds(store, paused, watch);
            shell.result("Entable is listening on " + server.serve(store).address());
            if (watch) {
                noteJars(store.pluginFiles());
                FileWatcher watcher = new FileWatcher(store::pluginFiles, shell);
                shell.stop().awaitDuring(() -> watcher.run(() -> startup.reload(store)));
            } else {
                shell.stop().await();
            }
        }
    }

    private void noteJars(List<Path> watched) {
        for (Path plugin : database.plugins) {
            if (!Files.isDirectory(plugin) && !watched.contains(plugin)) {
                shell.err()
                        .println("entable: Plug-in " + Wording.quote(plugin.toString()) + " is a jar, and --watch"
                                + " reloads only sources. Give its source folder, or stop the server to replace it.");
            }
        }
    }

    /** A wildcard such as 0.0.0.0 leads no other machine here, so a server that may have peers gives its host's address. */
    private URI advertised(URI own) {
        if (advertised != null) {
            return advertised;
        }
        try {
            return database.file().isEmpty()
                            && InetAddress.getByName(own.getHost()).isAnyLocalAddress()
                    ? new URI(
                            "http", null, InetAddress.getLocalHost().getHostAddress(), own.getPort(), null, null, null)
                    : own;
        } catch (UnknownHostException | URISyntaxException e) {
            return own;
        }
    }
}
