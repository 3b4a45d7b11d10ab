package dev.entable.runtime;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.LoadOption;
import dev.entable.LoadReport;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.WorldStatus;
import dev.entable.engine.Version;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.runtime.game.GameRegistry;
import dev.entable.sql.SqlStore;
import dev.entable.store.Header;
import dev.entable.store.Heap;
import dev.entable.store.NoStore;
import dev.entable.store.Store;
import dev.entable.store.WorldRefusals;
import dev.entable.store.WorldStore;
import dev.entable.text.LazyLogger;
import dev.entable.text.Wording;
import dev.entable.text.WorldNames;
import dev.entable.world.Game;
import dev.entable.world.View;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The worlds of one database, and which of them this process has open. */
public final class OpenStore implements Entable {
    private static final System.Logger LOG = new LazyLogger(OpenStore.class);
    private static final int NAME_LOCKS = 64;

    private final Store store;
    private final GameRegistry games;
    private final WorldLoader loader;
    private final Reloader reloader;
    private final Limits limits;
    private final Takeover takeover = new Takeover(this);
    private final Map<String, OpenWorld> open = new ConcurrentHashMap<>();

    /** Why the last attempt to open a world failed. */
    private final Map<String, Problem> refused = new ConcurrentHashMap<>();

    private final StoreMemory memory = new StoreMemory(open.values());

    /** Opening, creating and deleting a world exclude each other by name, and closing the store excludes them all. */
    private final Object[] nameLocks =
            Stream.generate(Object::new).limit(NAME_LOCKS).toArray();

    private final ReentrantReadWriteLock lifecycle = new ReentrantReadWriteLock();
    private volatile boolean closed;

    private OpenStore(Store store, GameRegistry games, StoreSettings settings) {
        this.store = store;
        this.games = games;
        loader = new WorldLoader(store, games, settings);
        reloader = new Reloader(loader, open.values());
        limits = settings.limits();
        Heap.count(memory::worldBytes);
    }

    public static OpenStore of(StoreSettings settings) {
        GameRegistry games = new GameRegistry(settings.plugins(), settings.games(), settings.limits());
        Store store = NoStore.INSTANCE;
        try {
            if (settings.folder() != null) {
                store = SqlStore.inFolder(settings.folder(), settings.limits());
            } else if (settings.jdbcUrl() != null) {
                store = SqlStore.atUrl(settings.jdbcUrl(), settings.advertised(), settings.limits());
            }
            if (settings.commitMode() == CommitMode.JOURNAL) {
                store.checkJournal();
            }
            return new OpenStore(store, games, settings);
        } catch (RuntimeException e) {
            store.close();
            games.close();
            throw e;
        }
    }

    @Override
    public World world(String name) {
        WorldRefusals.checkWorldName(name);
        // An open world is found without a lock, so that a system can ask for one while a load or a close waits for it.
        OpenWorld world = open.get(name);
        return world != null
                ? world
                : withName(
                        name, () -> find(name, null).orElseGet(() -> add(name, loader.create(WorldOptions.DEFAULT))));
    }

    @Override
    public World world(String name, Game given) {
        WorldRefusals.checkWorldName(name);
        Game game = Objects.requireNonNull(games.latest(given));
        OpenWorld playing = open.get(name);
        if (playing != null && playing.runner.systems().game == game && games.find(game.name()) == game) {
            return playing;
        }
        return withName(name, () -> {
            OpenWorld world = find(name, game).orElseGet(() -> add(name, loader.create(WorldOptions.DEFAULT, game)));
            String runs = world.view().header().game();
            if (!game.name().equals(runs)) {
                throw new EntableException(
                        ErrorCode.GAME_MISSING,
                        "World '" + name + "' runs " + (runs == null ? "no game" : "the game " + Wording.quote(runs))
                                + ", not '" + game.name() + "'. Choose another name, or "
                                + (runs == null ? "give it the game with World.setGame." : "delete that world."));
            }
            // A reload may have come since the call began.
            Game newest = Objects.requireNonNull(games.latest(game));
            Game played = world.runner.systems().game;
            if (games.latest(played) == newest) {
                world.reload(newest);
            } else {
                world.runner.install(head -> loader.prepare(head, List.of(), newest));
            }
            // Last, because a game that was refused must not be the one that later loads and forks use.
            games.add(game);
            return world;
        });
    }

    @Override
    public OpenWorld existing(String name) {
        OpenWorld world = open.get(name);
        return world != null
                ? world
                : withName(name, () -> find(name, null))
                        .orElseThrow(() -> WorldRefusals.unknownWorld(name, worldNames()));
    }

    @Override
    public World create(String name, WorldOptions options) {
        WorldRefusals.checkWorldName(name);
        checkFree(name);
        // Outside the locks, so that a game which never finishes populating holds up neither other worlds nor a stop.
        WorldLoader.Prepared prepared = loader.create(options);
        return withName(name, () -> add(name, prepared));
    }

    @Override
    public World fork(String name, View source) {
        WorldRefusals.checkWorldName(name);
        Version copy = OpenWorld.versionOf(source).withLocal(local -> Header.Local.NEW.withHistory(local.history()));
        return withName(name, () -> add(name, loader.prepare(copy, List.of(), null)));
    }

    @Override
    public WorldStatus closeWorld(String name) {
        return withName(name, () -> {
            new WorldCloser(loader, open).close(name, () -> existing(name));
            return status(name).orElseThrow(() -> WorldRefusals.unknownWorld(name, worldNames()));
        });
    }

    @Override
    public World openWorld(String name) {
        return withName(
                name,
                () -> new WorldCloser(loader, open)
                        .reopen(name)
                        .map(opened -> start(name, opened))
                        .orElseGet(() -> existing(name)));
    }

    @Override
    public void delete(String name) {
        withName(name, () -> {
            OpenWorld world = open.get(name);
            if (world != null && world.runner.reconnector.deleteIfCutOff()) {
                open.remove(name);
            } else if (world != null) {
                world.runner.checkDeletable();
                world.runner.release(WorldRefusals.closed(name), () -> open.remove(name), WorldStore::delete);
            } else if (store.has(name)) {
                loader.evenIfClosed().delete(name);
                refused.remove(name);
            } else {
                throw WorldRefusals.unknownWorld(name, worldNames());
            }
            return name;
        });
    }

    @Override
    public List<String> worldNames() {
        checkOpen();
        return Stream.concat(store.names().stream(), open.keySet().stream())
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public List<WorldStatus> worlds() {
        return worldNames().stream().flatMap(name -> status(name).stream()).toList();
    }

    private Optional<WorldStatus> status(String name) {
        OpenWorld world = open.get(name);
        try {
            return world != null && world.runner.available()
                    ? Optional.of(world.status())
                    : store.summary(name)
                            .map(summary -> StatusBuilder.of(name, summary, problem(name), store.isClosed(name)));
        } catch (EntableException e) {
            // One world that is broken, or was just deleted, must not hide the others.
            if (!store.healthy()) {
                throw e;
            }
            return store.has(name)
                    ? Optional.of(StatusBuilder.unreadable(
                            name, problem(name).orElse(e.problems().get(0)), store.isClosed(name)))
                    : Optional.empty();
        }
    }

    @Override
    public Map<String, Problem> problems() {
        Map<String, Problem> problems = new TreeMap<>();
        Stream.concat(open.keySet().stream(), refused.keySet().stream())
                .forEach(name -> problem(name).ifPresent(problem -> problems.put(name, problem)));
        return Collections.unmodifiableMap(problems);
    }

    private Optional<Problem> problem(String name) {
        OpenWorld world = open.get(name);
        if (world != null) {
            return world.runner.problem();
        }
        if (refused.containsKey(name) && settledElsewhere(name)) {
            refused.remove(name);
        }
        return Optional.ofNullable(refused.get(name));
    }

    /** Whether another server has since opened, closed or deleted a world that was refused here. */
    private boolean settledElsewhere(String name) {
        try {
            return store.shared() && (store.owner(name).isPresent() || !store.has(name) || store.isClosed(name));
        } catch (EntableException databaseAway) {
            return false;
        }
    }

    @Override
    public Map<String, EntableException> openAll() {
        Map<String, EntableException> failures = takeover.openAll();
        if (store.shared()) {
            takeover.keepWatching();
        }
        return failures;
    }

    @Override
    public Optional<URI> owner(String name) {
        return WorldNames.isValid(name) ? store.owner(name) : Optional.empty();
    }

    @Override
    public LoadReport load(String name, InputStream save, LoadOption... options) {
        WorldRefusals.checkWorldName(name);
        PendingLoad load = PendingLoad.read(loader, save, options);
        if (load.isDryRun()) {
            return loader.report(name, fitted(name, load));
        }
        return withName(name, () -> {
            WorldLoader.Prepared prepared = fitted(name, load);
            OpenWorld world = open.get(name);
            if (world != null) {
                return world.replaceBy(prepared);
            }
            LoadReport report = loader.report(name, prepared);
            if (!store.has(name)) {
                add(name, prepared);
            } else {
                WorldLoader writer = load.isForced() ? loader.evenIfClosed() : loader;
                prepared.admit(0, () -> start(name, writer.overwrite(name, prepared, Header.Local.NEW)));
            }
            prepared.log(name);
            return report;
        });
    }

    private WorldLoader.Prepared fitted(String name, PendingLoad load) {
        if (!open.containsKey(name) && store.isClosed(name)) {
            load.checkMayReplaceClosed(name);
        }
        return open.containsKey(name) || store.has(name)
                ? load.replacing(name, () -> existing(name).view())
                : load.save();
    }

    @Override
    public LoadReport check(InputStream save) {
        return loader.prepare(loader.read(save)).report();
    }

    @Override
    public View read(InputStream save) {
        return loader.read(save).version();
    }

    @Override
    public List<Game> games() {
        return games.all();
    }

    @Override
    public List<Game> reloadPlugins() {
        open.values().forEach(world -> world.runner.checkNotWriting());
        checkOpen();
        return reloader.reload(this::whileOpen);
    }

    @Override
    public List<Path> pluginFiles() {
        return games.pluginFiles();
    }

    @Override
    public Limits limits() {
        return limits;
    }

    @Override
    public boolean healthy() {
        return !closed
                && store.healthy()
                && open.values().stream().allMatch(world -> world.runner.available() || world.runner.ownedElsewhere())
                && servesAnyWorld();
    }

    private boolean servesAnyWorld() {
        Set<String> troubled = problems().keySet();
        try {
            return troubled.isEmpty() || !troubled.containsAll(worldNames());
        } catch (EntableException databaseAway) {
            return false;
        }
    }

    @Override
    public void close() {
        open.values().forEach(world -> world.runner.checkNotWriting());
        takeover.stop();
        lifecycle.writeLock().lock();
        try (store;
                games) {
            closed = true;
            // The longest tick comes last, so that one which is stuck holds up no other world's commit.
            Map<OpenWorld, Long> tickNanos = open.values().stream()
                    .collect(Collectors.toMap(world -> world, world -> world.runner.watch.tickNanos()));
            tickNanos.entrySet().stream()
                    .sorted(Map.Entry.comparingByValue())
                    .forEach(entry -> commitAndRelease(entry.getKey()));
            open.clear();
        } finally {
            lifecycle.writeLock().unlock();
        }
    }

    private static void commitAndRelease(OpenWorld world) {
        try {
            world.runner.close();
        } catch (EntableException e) {
            if (e.code() != ErrorCode.OWNED_ELSEWHERE) {
                LOG.log(
                        System.Logger.Level.ERROR,
                        "World '" + world.name() + "' closed without its database; it keeps what was committed.");
            }
        }
    }

    private Optional<OpenWorld> find(String name, @Nullable Game preferred) {
        OpenWorld world = open.get(name);
        if (world != null || !store.has(name)) {
            return Optional.ofNullable(world);
        }
        try {
            return loader.open(name, preferred, false).map(opened -> start(name, opened));
        } catch (EntableException e) {
            refused.compute(
                    name,
                    (key, old) -> e.code() == ErrorCode.OWNED_ELSEWHERE || e.code() == ErrorCode.WORLD_CLOSED
                            ? null
                            : e.problems().get(0));
            throw e;
        }
    }

    private OpenWorld add(String name, WorldLoader.Prepared prepared) {
        checkFree(name);
        long notOpen = store.names().stream()
                .filter(stored -> !open.containsKey(stored))
                .count();
        limits.check(Limit.WORLDS, notOpen + open.size() + 1, "A new world '" + name + "'");
        return prepared.admit(0, () -> start(name, loader.write(name, prepared, () -> checkFree(name))));
    }

    private void checkFree(String name) {
        checkOpen();
        if (open.containsKey(name) || store.has(name)) {
            throw WorldRefusals.exists(name);
        }
    }

    private OpenWorld start(String name, WorldLoader.Opened opened) {
        OpenWorld world = new OpenWorld(new WorldRunner(name, loader, opened, () -> open.remove(name)), loader);
        world.runner.published.afterShow(memory::trimHistories);
        world.runner.attach(opened);
        open.put(name, world);
        Reloader.catchUp(world, loader);
        refused.remove(name);
        memory.trimHistories();
        return world;
    }

    private <T> T withName(String name, Supplier<T> work) {
        return whileOpen(() -> {
            synchronized (nameLocks[Math.floorMod(name.hashCode(), NAME_LOCKS)]) {
                return work.get();
            }
        });
    }

    private <T> T whileOpen(Supplier<T> work) {
        lifecycle.readLock().lock();
        try {
            checkOpen();
            return work.get();
        } finally {
            lifecycle.readLock().unlock();
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new EntableException(ErrorCode.UNAVAILABLE, "This store has been closed. Open it again.");
        }
    }
}
