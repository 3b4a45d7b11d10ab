package dev.entable;

import dev.entable.model.EntableException;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.runtime.OpenStore;
import dev.entable.runtime.StoreSettings;
import dev.entable.world.Game;
import dev.entable.world.View;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A database of worlds. It is thread-safe, starts no server, and commits everything when it is closed.
 *
 * <pre>{@code
 * try (Entable store = Entable.open(Path.of("saves"))) {
 *     World world = store.world("main", game);
 *     world.step(60);
 * }
 * }</pre>
 *
 * <p>A world opens when it is first asked for. Refusals and failures are {@code EntableException}s.
 */
public interface Entable extends AutoCloseable {
    /** Opens the H2 database {@code entable.mv.db} in a folder, creating both if need be. */
    static Entable open(Path folder) {
        return open(Options.folder(folder));
    }

    /** A store with no database, for unit tests and throwaway worlds. It can still save and load. */
    static Entable inMemory() {
        return open(Options.inMemory());
    }

    /** Opens a store. */
    static Entable open(Options options) {
        return OpenStore.of(new StoreSettings(
                options.folder,
                options.jdbcUrl,
                options.advertised,
                options.commitMode,
                options.limits,
                options.games,
                options.plugins,
                options.clocks,
                options.paused,
                options.discardsJournals,
                world -> new StoreSettings.NewWorld(
                        world.game, world.populate, world.seed, world.tickRate, world.history)));
    }

    /** Opens the world of this name, or creates it without a game. */
    World world(String name);

    /** Opens the world of this name, upgrading it if the game is newer, or creates and populates it. */
    World world(String name, Game game);

    /**
     * Opens the world of this name, which must exist.
     *
     * @throws EntableException {@code UNKNOWN_WORLD}; {@code OWNED_ELSEWHERE} if another server has it open;
     *     {@code WORLD_CLOSED}
     */
    World existing(String name);

    /** Creates a paused world; the name must be free. */
    World create(String name, WorldOptions options);

    /** Creates a paused, independent copy of a view that came from {@link World#view} or {@link World#viewAt}. */
    World fork(String name, View source);

    /**
     * Commits a world and lets go of it, so that a SQL tool may edit its tables. That is stored: until {@link #openWorld},
     * every store on this database refuses the world with {@code WORLD_CLOSED}. So does its {@link World}, for good.
     * Closing a closed world does nothing.
     *
     * @return its status, now that it is closed
     */
    WorldStatus closeWorld(String name);

    /**
     * Reads a closed world from its tables, and resumes it if it was running. If they are refused, it stays closed. For
     * any other world this is {@link #existing}.
     */
    World openWorld(String name);

    /** Deletes a world with its tables, also a closed one. */
    void delete(String name);

    /** The names of the stored worlds, sorted. */
    List<String> worldNames();

    /** The status of every stored world by name, including those that are not open, or that another server owns. */
    List<WorldStatus> worlds();

    /**
     * Opens every stored world that is not closed and that no other server owns, and from then on takes over those whose owner stops.
     *
     * @return why a world could not be opened, by its name
     */
    Map<String, EntableException> openAll();

    /** The address that another server advertises, if it owns this world. */
    Optional<URI> owner(String name);

    /**
     * Replaces a world by a save, or creates it, all or nothing. The world is then paused. The save is read as data
     * and may be gzipped or a dump by SQLite, PostgreSQL or H2. The stream is left open.
     */
    default LoadReport load(String name, InputStream save) {
        return load(name, save, new LoadOption[0]);
    }

    /** As {@link #load(String, InputStream)}, with options. Replacing a closed world, which opens it, or a world by a partial save, needs {@code FORCE}. */
    LoadReport load(String name, InputStream save, LoadOption... options);

    /**
     * The state in a save, which no game has upgraded.
     *
     * @hidden
     */
    View read(InputStream save);

    /** Reads a save as {@link #load} does, and changes nothing. */
    LoadReport check(InputStream save);

    /** As {@link #check(InputStream)}, and also names the SQL objects that loading it as this world would drop. */
    default LoadReport check(String name, InputStream save) {
        return load(name, save, LoadOption.DRY_RUN);
    }

    /** The known games, sorted by name. */
    List<Game> games();

    /**
     * Compiles the plug-ins whose sources have changed, and swaps their games into the open worlds, between two ticks
     * and by the rules for upgrades. The worlds keep their settings and their history. Each upgrade is first tried on
     * every world, so a step runs twice and must have no other effects. A jar is never reloaded.
     *
     * @return the new games; none if nothing has changed
     * @throws EntableException if a plug-in does not build or a world cannot take its game. The old code then runs on
     */
    List<Game> reloadPlugins();

    /**
     * The files to watch for {@link #reloadPlugins}.
     *
     * @hidden
     */
    List<Path> pluginFiles();

    Limits limits();

    /**
     * Why a world cannot be served, by its name: the last attempt to open it was refused, it has lost its tables, or it
     * is stuck in a tick.
     */
    Map<String, Problem> problems();

    /** Whether the database answers, every open world can commit, and not every world has a {@linkplain #problems problem}. */
    boolean healthy();

    /**
     * Stops the clocks, commits everything and closes the database. A running world resumes when it next opens. One
     * that is stuck loses the tick that it is in, and opens paused.
     */
    @Override
    void close();
}
