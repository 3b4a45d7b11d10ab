package dev.entable.runtime.game;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.store.WorldRefusals;
import dev.entable.text.Advice;
import dev.entable.text.LazyLogger;
import dev.entable.text.Wording;
import dev.entable.world.Game;
import dev.entable.world.GameProvider;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The games that a store knows: those on the class path, those in plug-in jars, and those given in code. */
public final class GameRegistry implements AutoCloseable {
    private static final System.Logger LOG = new LazyLogger(GameRegistry.class);
    private static final String SERVICE_FILE = "META-INF/services/" + GameProvider.class.getName();

    private static final String BUILT_IN = "dev.entable.games.";

    private final Map<String, Game> byName = new ConcurrentSkipListMap<>();
    private final List<URLClassLoader> loaders = new ArrayList<>();

    /** Built-in games that nobody has asked for yet. Making them would double the time in which a store opens. */
    private final List<ServiceLoader.Provider<GameProvider>> unmade = new ArrayList<>();

    public GameRegistry(List<Path> plugins, List<Game> given) {
        ClassLoader own = GameRegistry.class.getClassLoader();
        ClassLoader application =
                Objects.requireNonNullElse(Thread.currentThread().getContextClassLoader(), own);
        try {
            load("The class path", () -> onClassPath(application)).forEach(this::add);
            Map<String, Path> plugged = new HashMap<>();
            for (Path jar : plugins) {
                String culprit = "Plug-in " + Wording.quote(jar.toString());
                for (Game game : inJar(jar, culprit)) {
                    Path other = plugged.put(game.name(), jar);
                    if (other != null) {
                        throw broken(culprit + " and " + Wording.quote(other.toString()) + " both have the game '"
                                + game.name() + "'. Give only one of them.");
                    }
                    add(game);
                }
            }
        } catch (EntableException e) {
            close();
            throw e;
        }
        given.forEach(this::add);
    }

    public void add(Game game) {
        byName.put(game.name(), game);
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

    private List<Game> inJar(Path jar, String culprit) {
        if (!Files.isRegularFile(jar)) {
            throw broken(culprit + " is not a file. Give the path of the game's jar.");
        }
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            if (zip.getEntry(SERVICE_FILE) == null) {
                throw broken(culprit + " has no " + SERVICE_FILE + ". Add that file, naming your GameProvider class.");
            }
        } catch (IOException e) {
            throw broken(culprit + " is not a readable jar (" + e.getMessage() + "). Build it again.");
        }
        List<Game> games = load(culprit, () -> {
            URLClassLoader loader =
                    new URLClassLoader(new URL[] {jar.toUri().toURL()}, GameRegistry.class.getClassLoader());
            loaders.add(loader);
            return ServiceLoader.load(GameProvider.class, loader).stream()
                    .filter(provider -> loader.equals(provider.type().getClassLoader()))
                    .map(GameRegistry::gameOf)
                    .toList();
        });
        if (games.isEmpty()) {
            throw broken(
                    culprit + " has no game of its own. Name your GameProvider class in its " + SERVICE_FILE + ".");
        }
        return games;
    }

    /** Other people's games are made at once, so that a broken one is refused when the store opens. */
    private List<Game> onClassPath(ClassLoader loader) {
        List<Game> games = new ArrayList<>();
        for (ServiceLoader.Provider<GameProvider> provider :
                ServiceLoader.load(GameProvider.class, loader).stream().toList()) {
            if (provider.type().getName().startsWith(BUILT_IN)) {
                unmade.add(provider);
            } else {
                games.add(gameOf(provider));
            }
        }
        return games;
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

    private static List<Game> load(String culprit, Callable<List<Game>> source) {
        try {
            return source.call();
        } catch (Exception | ServiceConfigurationError | LinkageError e) {
            Throwable cause = e;
            while (!(cause instanceof EntableException) && cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    culprit + " has a game that cannot be loaded: " + WorldRefusals.describe(cause)
                            + (cause instanceof EntableException
                                    ? ""
                                    : ". Mend the game, and pack every class that it needs, apart from Entable's."),
                    e);
        }
    }

    private static EntableException broken(String detail) {
        return new EntableException(ErrorCode.INVALID_DEFINITION, detail);
    }

    @Override
    public void close() {
        for (URLClassLoader loader : loaders) {
            try {
                loader.close();
            } catch (IOException e) {
                LOG.log(System.Logger.Level.WARNING, "A plug-in could not be closed.", e);
            }
        }
    }
}
