package dev.entable.runtime.game;

import dev.entable.definitions.DefinitionDocument;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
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
import org.jspecify.annotations.Nullable;

/** The games that a store knows: those on the class path, those of plug-ins, and those given in code. */
public final class GameRegistry implements AutoCloseable {
    private static final String BUILT_IN = "dev.entable.games.";

    private final Map<String, Game> byName = new ConcurrentSkipListMap<>();

    /** The names of the games given in code, which no plug-in replaces. */
    private final Set<String> given = ConcurrentHashMap.newKeySet();

    /** The games that a reload has replaced, for as long as anything still holds them. */
    private final Set<Game> outdated = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    /** The definition files of games from sources, as their build found them. An edit that is refused must not reach it. */
    private final Map<Game, DefinitionDocument> keptFiles = Collections.synchronizedMap(new WeakHashMap<>());

    private final Limits limits;
    private volatile List<Plugin> plugins;

    /** Built-in games that nobody has asked for yet. Making them would double the time in which a store opens. */
    private final List<ServiceLoader.Provider<GameProvider>> unmade = new ArrayList<>();

    public GameRegistry(List<Path> paths, List<Game> games, Limits limits) {
        this.limits = limits;
        List<Plugin> loaded = new ArrayList<>();
        plugins = loaded;
        try {
            addFromClassPath();
            for (Path path : paths) {
                Plugin plugin = new Plugin(path);
                loaded.add(plugin);
                makeGames(plugin).forEach(game -> byName.put(game.name(), game));
            }
            checkNames(loaded);
        } catch (EntableException e) {
            close();
            throw e;
        }
        games.forEach(this::add);
    }

    /** Adds a game that is given in code. */
    public synchronized void add(Game game) {
        if (!outdated.contains(game) && byName.put(game.name(), game) != game) {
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

    public GameUpgrader upgrader(Game game) {
        return new GameUpgrader(game, Objects.requireNonNullElseGet(keptFiles.get(game), () -> filesOf(game)), limits);
    }

    private DefinitionDocument filesOf(Game game) {
        return DefinitionDocument.ofResources(game.definitionFiles(), limits);
    }

    public List<Plugin> plugins() {
        return plugins;
    }

    public List<Path> pluginFiles() {
        return plugins.stream()
                .filter(Plugin::reloadable)
                .flatMap(Plugin::files)
                .toList();
    }

    /** Makes the games of a build, and returns those whose names no game given in code has. It adds none of them. */
    public List<Game> makeGames(Plugin build) {
        build.makeGames();
        if (build.reloadable()) {
            build.games().forEach(game -> keptFiles.put(game, filesOf(game)));
        }
        return build.games().stream()
                .filter(game -> !given.contains(game.name()))
                .toList();
    }

    /** Takes new builds, and their games. A game that is no longer in its plug-in stays as it was. */
    public synchronized void replace(List<Plugin> builds, List<Game> added) {
        plugins = builds;
        for (Game game : added) {
            Game old = byName.put(game.name(), game);
            if (old != null && old != game) {
                outdated.add(old);
            }
        }
    }

    public static void checkNames(List<Plugin> plugins) {
        Map<String, Plugin> sources = new HashMap<>();
        for (Plugin plugin : plugins) {
            for (Game game : plugin.games()) {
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
                    Game game = Plugin.gameOf(provider.get());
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
            Game game = Plugin.gameOf(provider.get());
            byName.putIfAbsent(game.name(), game);
        }
        unmade.clear();
    }

    @Override
    public void close() {
        plugins.forEach(Plugin::close);
    }
}
