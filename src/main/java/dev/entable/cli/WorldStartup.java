package dev.entable.cli;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.WorldStatus;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.TickFailure;
import dev.entable.store.Header;
import dev.entable.store.WorldRefusals;
import dev.entable.text.Advice;
import dev.entable.text.Wording;
import dev.entable.world.Game;
import dev.entable.world.GameProvider;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;

/** Brings a server's worlds up: the stored ones, those of the games asked for, and {@code main} if there is no other. */
record WorldStartup(List<String> games, Shell shell) {
    private static final int HISTORY = 600;

    /** Looks the games up in a scratch store, so that a wrong name is refused before the database is touched. */
    static WorldStartup of(List<String> names, Options scratch, Shell shell) {
        if (names.isEmpty()) {
            return new WorldStartup(List.of(), shell);
        }
        try (Entable store = Entable.open(scratch)) {
            names.forEach(name -> checkKnown(name, store.games()));
            return new WorldStartup(names.stream().distinct().toList(), shell);
        }
    }

    void openWorlds(Entable store, boolean paused, boolean watched) {
        Map<String, EntableException> failures = store.openAll();
        failures.forEach(this::warn);
        store.worlds().stream()
                .filter(WorldStatus::closed)
                .forEach(world -> shell.report(WorldRefusals.closedForEdits(world.name())));
        for (String game : games) {
            if (!failures.containsKey(game)) {
                unlessTaken(() -> start(game, store, paused, watched));
            }
        }
        if (store.worldNames().isEmpty()) {
            unlessTaken(() -> store.create(TargetOptions.DEFAULT_WORLD, WorldOptions.DEFAULT));
        }
    }

    /** Reloads the changed plug-ins. A world that the old code could not open gets another try. */
    void reload(Entable store) {
        if (!store.reloadPlugins().isEmpty()) {
            store.openAll().forEach(this::warn);
        }
    }

    private static void checkKnown(String name, List<Game> known) {
        List<String> names = known.stream().map(Game::name).toList();
        if (!names.contains(name)) {
            String fix = "The games are " + Wording.list(names) + "; --plugin adds others.";
            throw new EntableException(
                    ErrorCode.UNKNOWN_GAME,
                    "There is no game " + Wording.quote(name) + ". " + Wording.suggest(name, names, fix));
        }
    }

    private void start(String name, Entable store, boolean paused, boolean watched) {
        World world = store.worldNames().contains(name)
                ? store.existing(name)
                : store.create(
                        name,
                        WorldOptions.DEFAULT.withGame(name).withHistory(watched || isBuiltIn(name) ? HISTORY : 0));
        if (!world.status().game().equals(Optional.of(name))) {
            throw new EntableException(
                    ErrorCode.GAME_MISSING,
                    "World " + Wording.quote(name) + " exists and does not run the game of that name. Leave out --game,"
                            + " or use another database.");
        }
        if (paused) {
            return;
        }
        world.status()
                .lastError()
                .filter(failure -> failure.cause().equals(Header.STUCK))
                .ifPresentOrElse(failure -> staysPaused(name, failure), world::run);
    }

    private void staysPaused(String world, TickFailure failure) {
        shell.err()
                .println("entable: World " + Wording.quote(world) + " stays paused, because its system "
                        + Wording.quote(failure.system()) + " did not return in tick " + failure.tick()
                        + ". Mend the system or switch it off, then run the world.");
    }

    private static boolean isBuiltIn(String name) {
        return ServiceLoader.load(GameProvider.class).stream()
                .filter(provider -> provider.type().getPackageName().startsWith("dev.entable.games."))
                .anyMatch(provider -> provider.get().game().name().equals(name));
    }

    /** Another server on the same database may have been given the same world, and got there first; or it is closed. */
    private static void unlessTaken(Runnable opening) {
        try {
            opening.run();
        } catch (EntableException e) {
            if (e.code() != ErrorCode.OWNED_ELSEWHERE
                    && e.code() != ErrorCode.WORLD_EXISTS
                    && e.code() != ErrorCode.WORLD_CLOSED) {
                throw e;
            }
        }
    }

    private void warn(String world, EntableException failure) {
        shell.err().println("entable: World " + Wording.quote(world) + " cannot be opened, and is left as it is:");
        failure.problems().forEach(problem -> shell.err().println("  " + Advice.forCommandLine(problem.toString())));
    }
}
