package dev.entable.runtime;

import dev.entable.WorldOptions;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.runtime.commit.CommitQueue;
import dev.entable.runtime.game.Plugin;
import dev.entable.store.WorldRefusals;
import dev.entable.text.LazyLogger;
import dev.entable.text.Wording;
import dev.entable.world.Game;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Swaps the games of changed plug-ins into a store's open worlds. Each new game is first tried on every world, which
 * goes on meanwhile. Only if all fit does the store take it, and then the worlds, one after another: holding several
 * worlds' locks at once could deadlock with a system that writes to another world.
 */
final class Reloader {
    private static final System.Logger LOG = new LazyLogger(Reloader.class);

    private final WorldLoader loader;
    private final Collection<OpenWorld> open;

    /** {@code open} is a live view. */
    Reloader(WorldLoader loader, Collection<OpenWorld> open) {
        this.loader = loader;
        this.open = open;
    }

    synchronized List<Game> reload() {
        List<Game> games = replaceGames();
        List<Problem> problems = new ArrayList<>();
        for (OpenWorld world : worlds()) {
            Game next = games.stream()
                    .filter(game -> game.name().equals(gameOf(world)))
                    .findAny()
                    .orElseGet(() -> loader.games().latest(world.runner.systems().game));
            try {
                unlessDeleted(world, () -> world.reload(next));
            } catch (EntableException e) {
                problems.addAll(staysBehind(world, e));
            }
        }
        if (!problems.isEmpty()) {
            throw new EntableException(problems, null);
        }
        if (!games.isEmpty()) {
            LOG.log(
                    System.Logger.Level.INFO,
                    "Reloaded "
                            + Wording.list(games.stream().map(this::describe).toList()) + ".");
        }
        return games;
    }

    /** For a world that has just taken a game, which a reload on another thread may have replaced meanwhile. */
    static void catchUp(OpenWorld world, WorldLoader loader) {
        try {
            world.reload(loader.games().latest(world.runner.systems().game));
        } catch (EntableException e) {
            LOG.log(System.Logger.Level.ERROR, new EntableException(staysBehind(world, e), null).getMessage());
        }
    }

    private List<Game> replaceGames() {
        Set<String> inUse = worlds().stream().map(Reloader::gameOf).collect(Collectors.toSet());
        try {
            return loader.games().reload(inUse, this::tryOut);
        } catch (EntableException e) {
            throw new EntableException(plus(e, "Nothing was reloaded, and the old code runs on."), e.getCause());
        }
    }

    private void tryOut(Plugin plugin, Game game) {
        String subject = "A new world";
        try {
            loader.create(WorldOptions.DEFAULT.withPopulate(false), game);
            for (OpenWorld world : worlds()) {
                if (game.name().equals(gameOf(world))) {
                    subject = "World '" + world.name() + "'";
                    unlessDeleted(
                            world, () -> loader.prepare(world.runner.exclusively(CommitQueue::head), List.of(), game));
                }
            }
        } catch (Throwable e) {
            EntableException failure = e instanceof EntableException refusal
                    ? refusal
                    : new EntableException(ErrorCode.UPGRADE_FAILED, WorldRefusals.describe(e), e);
            String outcome = subject + " cannot take the new game from "
                    + Wording.quote(plugin.path().toString()) + ".";
            throw new EntableException(plus(plugin.located(failure), outcome), failure.getCause());
        }
    }

    /** A world may be deleted during a reload, which is then no concern of it. */
    private static void unlessDeleted(OpenWorld world, Runnable work) {
        try {
            work.run();
        } catch (EntableException e) {
            if (!world.runner.closed()) {
                throw e;
            }
        }
    }

    private static List<Problem> staysBehind(OpenWorld world, EntableException failure) {
        return plus(failure, "World '" + world.name() + "' keeps the old code until the next reload.");
    }

    private static List<Problem> plus(EntableException failure, String outcome) {
        return Stream.concat(failure.problems().stream(), Stream.of(Problem.of(failure.code(), outcome)))
                .toList();
    }

    private String describe(Game game) {
        long count = worlds().stream()
                .filter(world -> world.runner.systems().game == game)
                .count();
        return "'" + game.name() + "' (version " + game.version() + ") in " + Wording.count(count, "world", "worlds");
    }

    /** A world that another server has taken gets the newest game if it comes back. */
    private List<OpenWorld> worlds() {
        return open.stream()
                .filter(world -> !world.runner.ownedElsewhere())
                .sorted(Comparator.comparing(OpenWorld::name))
                .toList();
    }

    private static @Nullable String gameOf(OpenWorld world) {
        return world.runner.head().header().game();
    }
}
