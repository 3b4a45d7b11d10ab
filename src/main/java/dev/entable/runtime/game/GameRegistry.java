package dev.entable.runtime.game;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Advice;
import dev.entable.text.Wording;
import dev.entable.world.Game;
import dev.entable.world.GameProvider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The games that a store knows: those on the class path, those of plug-ins, and those given in code. */
public final class GameRegistry implements AutoCloseable {
    private static final String BUILT_IN = "dev.entable.games.";

    private final Map<String, Game> byName = new ConcurrentSkipListMap<>();

    /** The names of the games given in code, which no plug-in replaces. */
    private final Set<String> given = ConcurrentHashMap.newKeySet();

    /** The games that a reload has replaced, for as long as anything still holds them. */
    private final Set<Game> outdated = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private volatile List<Plugin> plugins;

    /** Built-in games that nobody has asked for yet. Making them would double the time in which a store opens. */
    private final List<ServiceLoader.Provider<GameProvider>> unmade = new ArrayList<>();

    public GameRegistry(List<Path> paths, List<Game> games) {
        List<Plugin> loaded = new ArrayList<>();
        plugins = loaded;
        try {
            addFromClassPath();
            for (Path path : paths) {
                loaded.add(new Plugin(path));
            }
            byName.putAll(gamesOf(loaded));
        } catch (EntableException e) {
            close();
            throw e;
        }
        games.forEach(this::add);
    }

    /** Adds a game that is given in code. */
    public synchronized void add(Game game) {
        if (byName.put(game.name(), game) != game) {
            given.add(game.name());
        }
    }

    public List<Game> all() {
        makeBuiltIn();
        return List.copyOf(byName.values());
    }

    public @Nullable Game find(@Nullable String name) {
        if (name != null && !byName.containsKey(name)) {
            makeBuiltIn();
        }
        return name == null ? null : byName.get(name);
    }

    public Game get(String name) {
        Game game = find(name);
        if (game == null) {
            String known = "The games are " + Wording.list(byName.keySet()) + "; add others " + Advice.PLUGIN + ".";
            throw new EntableException(
                    ErrorCode.UNKNOWN_GAME,
                    "There is no game " + Wording.quote(name) + ". " + Wording.suggest(name, byName.keySet(), known));
        }
        return game;
    }

    /** The game that has taken this one's place in a reload, or else this one. */
    public @Nullable Game latest(@Nullable Game game) {
        return game != null && outdated.contains(game) ? byName.getOrDefault(game.name(), game) : game;
    }

    public List<Plugin> plugins() {
        return plugins;
    }

    public List<Path> pluginFiles() {
        return plugins.stream().flatMap(plugin -> plugin.files().stream()).toList();
    }

    /**
     * Builds the changed plug-ins again, and returns the games that this replaces or adds. If a build or {@code trial}
     * throws, nothing changes. One thread at a time may call this.
     *
     * @param inUse the names of the games that must not disappear
     * @param trial is given each new game with its plug-in
     */
    public List<Game> reload(Set<String> inUse, BiConsumer<Plugin, Game> trial) {
        List<Plugin> before = plugins;
        List<Plugin> after = new ArrayList<>();
        try {
            before.forEach(plugin -> after.add(plugin.rebuilt()));
            Map<String, Game> next = gamesOf(after);
            List<Game> added = new ArrayList<>();
            List<Game> dropped = new ArrayList<>();
            for (int i = 0; i < before.size(); i++) {
                Plugin plugin = after.get(i);
                for (Game old : before.get(i).games()) {
                    if (!next.containsKey(old.name()) && !given.contains(old.name())) {
                        checkUnused(plugin, old, inUse);
                        dropped.add(old);
                    }
                }
                for (Game game : plugin.games()) {
                    if (plugin != before.get(i) && !given.contains(game.name())) {
                        trial.accept(plugin, game);
                        added.add(game);
                    }
                }
            }
            replace(dropped, added);
            plugins = after;
            return added;
        } finally {
            List<Plugin> kept = plugins;
            (kept == after ? before : after)
                    .stream().filter(plugin -> !kept.contains(plugin)).forEach(Plugin::close);
        }
    }

    private static void checkUnused(Plugin plugin, Game old, Set<String> inUse) {
        if (inUse.contains(old.name())) {
            throw Plugin.broken(
                    plugin.path(),
                    "no longer has the game '" + old.name() + "', which an open world runs. Give the game that name"
                            + " again, or delete its worlds.");
        }
    }

    private synchronized void replace(List<Game> dropped, List<Game> added) {
        dropped.forEach(game -> byName.remove(game.name(), game));
        for (Game game : added) {
            Game old = byName.put(game.name(), game);
            if (old != null && old != game) {
                outdated.add(old);
            }
        }
    }

    private static Map<String, Game> gamesOf(List<Plugin> plugins) {
        Map<String, Game> games = new HashMap<>();
        Map<String, Plugin> sources = new HashMap<>();
        for (Plugin plugin : plugins) {
            for (Game game : plugin.games()) {
                games.put(game.name(), game);
                Plugin other = sources.put(game.name(), plugin);
                if (other == plugin) {
                    throw Plugin.broken(
                            plugin.path(), "has two games named '" + game.name() + "'. Rename or remove one.");
                } else if (other != null) {
                    throw Plugin.broken(
                            plugin.path(),
                            "and " + Wording.quote(other.path().toString()) + " both have the game '" + game.name()
                                    + "'. Give only one of them.");
                }
            }
        }
        return games;
    }

    /** Other people's games are made at once, so that a broken one is refused when the store opens. */
    private void addFromClassPath() {
        ClassLoader application = Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), GameRegistry.class.getClassLoader());
        try {
            for (ServiceLoader.Provider<GameProvider> provider :
                    ServiceLoader.load(GameProvider.class, application).stream().toList()) {
                if (provider.type().getName().startsWith(BUILT_IN)) {
                    unmade.add(provider);
                } else {
                    Game game = gameOf(provider);
                    byName.put(game.name(), game);
                }
            }
        } catch (RuntimeException | ServiceConfigurationError | LinkageError e) {
            throw Plugin.unloadable("The class path", e);
        }
    }

    /** Any other game of the same name goes before a built-in one. */
    private synchronized void makeBuiltIn() {
        for (ServiceLoader.Provider<GameProvider> provider : unmade) {
            Game game = gameOf(provider);
            byName.putIfAbsent(game.name(), game);
        }
        unmade.clear();
    }

    private static Game gameOf(ServiceLoader.Provider<GameProvider> provider) {
        return Objects.requireNonNull(provider.get().game(), "game() returned null");
    }

    @Override
    public void close() {
        plugins.forEach(Plugin::close);
    }
}
