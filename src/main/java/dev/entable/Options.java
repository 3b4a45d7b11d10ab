package dev.entable;

import dev.entable.model.Limits;
import dev.entable.world.Game;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a store is opened. Immutable: each {@code with} method gives a changed copy. */
public final class Options {
    @Nullable
    Path folder;

    @Nullable
    String jdbcUrl;

    @Nullable
    URI advertised;

    CommitMode commitMode = CommitMode.TICK;
    Limits limits = Limits.DEFAULT;
    List<Game> games = List.of();
    List<Path> plugins = List.of();
    boolean clocks = true;
    boolean paused;
    boolean discardsJournals;

    private Options() {}

    /** The H2 database {@code entable.mv.db} in a folder. */
    public static Options folder(Path folder) {
        return new Options().copy(copy -> copy.folder = folder);
    }

    /** A PostgreSQL (15 or newer) or H2 database, such as {@code jdbc:postgresql://localhost/game?user=me}. */
    public static Options database(String jdbcUrl) {
        return new Options().copy(copy -> copy.jdbcUrl = jdbcUrl);
    }

    /** No database: worlds last until the store is closed. */
    public static Options inMemory() {
        return new Options();
    }

    /** Sets when ticks reach the disk; the default is {@link CommitMode#TICK}. */
    public Options withCommitMode(CommitMode mode) {
        return copy(copy -> copy.commitMode = mode);
    }

    public Options withLimits(Limits changed) {
        return copy(copy -> copy.limits = changed);
    }

    /** Adds a game to those that {@link java.util.ServiceLoader} finds; it replaces a namesake. */
    public Options withGame(Game game) {
        return copy(copy ->
                copy.games = Stream.concat(games.stream(), Stream.of(game)).toList());
    }

    /** Adds the games in a jar, a {@code .java} file or a folder of sources. Sources are compiled, which needs a JDK. */
    public Options withPlugin(Path plugin) {
        return copy(copy -> copy.plugins =
                Stream.concat(plugins.stream(), Stream.of(plugin)).toList());
    }

    /** Sets the address to which other servers on the same PostgreSQL send clients of this one's worlds. */
    public Options withAdvertised(URI address) {
        return copy(copy -> copy.advertised = address);
    }

    /** Starts no clock, for tools: a world stored as running stays so, stands still, and can be stepped. */
    public Options withoutClocks() {
        return copy(copy -> copy.clocks = false);
    }

    /** Opens every world paused, until {@link World#run} is called. A world that is stored as running stays so. */
    public Options withWorldsPaused() {
        return copy(copy -> copy.paused = true);
    }

    /**
     * Opens a world whose journal is missing, damaged or not that of its tables, instead of refusing it. It loses all that
     * its tables lack, and starts a new epoch. A sound journal is still replayed. This holds until the store closes, also
     * for takeovers and for dumps that are loaded.
     */
    public Options withJournalDiscard() {
        return copy(copy -> copy.discardsJournals = true);
    }

    private Options copy(Consumer<Options> change) {
        Options copy = new Options();
        copy.folder = folder;
        copy.jdbcUrl = jdbcUrl;
        copy.advertised = advertised;
        copy.commitMode = commitMode;
        copy.limits = limits;
        copy.games = games;
        copy.plugins = plugins;
        copy.clocks = clocks;
        copy.paused = paused;
        copy.discardsJournals = discardsJournals;
        change.accept(copy);
        return copy;
    }
}
