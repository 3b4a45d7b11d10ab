package dev.entable.runtime;

import dev.entable.WorldOptions;
import dev.entable.engine.Version;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Problem;
import dev.entable.runtime.commit.CommitQueue;
import dev.entable.runtime.game.GameRegistry;
import dev.entable.runtime.game.Plugin;
import dev.entable.text.Advice;
import dev.entable.text.LazyLogger;
import dev.entable.text.Wording;
import dev.entable.world.Game;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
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

    /** Only the swap runs {@code whileOpen}, so that new code which never returns cannot keep the store from closing. */
    synchronized List<Game> reload(Function<Supplier<List<Game>>, List<Game>> whileOpen) {
        List<Plugin> builds = new ArrayList<>();
        List<Game> games = new ArrayList<>();
        try {
            for (Plugin plugin : loader.games().plugins()) {
                Plugin build = plugin.rebuilt();
                builds.add(build);
                if (build != plugin) {
                    for (Game game : inTime(build, () -> loader.games().makeGames(build))) {
                        tryOut(build, game);
                        games.add(game);
                    }
                }
            }
            GameRegistry.checkNames(builds);
        } catch (EntableException e) {
            throw new EntableException(plus(e, "Nothing was reloaded, and the old code runs on."), e.getCause());
        }
        return whileOpen.apply(() -> swap(builds, List.copyOf(games)));
    }

    private List<Game> swap(List<Plugin> builds, List<Game> games) {
        loader.games().replace(builds, games);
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

    private void tryOut(Plugin build, Game game) {
        String subject = "A new world";
        try {
            inTime(build, () -> loader.create(WorldOptions.DEFAULT.withPopulate(false), game));
            for (OpenWorld world : worlds()) {
                if (game.name().equals(gameOf(world))) {
                    subject = "World '" + world.name() + "'";
                    unlessDeleted(world, () -> {
                        Version head = world.runner.exclusively(CommitQueue::head);
                        inTime(build, () -> loader.prepare(head, List.of(), game, world.runner.systems().game));
                    });
                }
            }
        } catch (EntableException e) {
            String outcome = subject + " cannot take the new game from "
                    + Wording.quote(build.path().toString()) + ".";
            throw new EntableException(plus(e, outcome), e.getCause());
        }
    }

    /** Runs a build's code on a thread that is abandoned if it takes too long, so the work must change nothing. */
    private <T> T inTime(Plugin build, Callable<T> work) {
        long millis = loader.settings().limits().get(Limit.TICK_MILLIS);
        String culprit = "Plug-in " + Wording.quote(build.path().toString());
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "entable-reload");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(millis, TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw build.located(
                    e.getCause() instanceof EntableException refusal
                            ? refusal
                            : new EntableException(
                                    ErrorCode.UPGRADE_FAILED,
                                    culprit + " failed. Mend the game. The cause: " + e.getMessage(),
                                    e));
        } catch (TimeoutException e) {
            e.setStackTrace(thread.getStackTrace());
            throw build.located(new EntableException(
                    ErrorCode.UPGRADE_FAILED,
                    culprit + " has not returned after " + Wording.number(millis) + " ms. Mend the game; an endless"
                            + " loop keeps a processor busy until a restart. If it may take this long, raise "
                            + Advice.limit(Limit.TICK_MILLIS) + ".",
                    e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new EntableException(ErrorCode.UNAVAILABLE, "The reload was interrupted. Try it again.", e);
        } finally {
            task.cancel(true);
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
