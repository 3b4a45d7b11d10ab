package dev.entable.runtime;

import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.store.Header;
import dev.entable.store.WorldRefusals;
import dev.entable.text.Wording;
import dev.entable.world.Game;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** New settings for a world, which it takes all or not at all. Null leaves one as it is. */
record SettingsChange(
        @Nullable Boolean running,
        @Nullable Double tickRate,
        @Nullable Integer history,
        @Nullable Double speed,
        @Nullable String game) {

    void applyTo(OpenWorld world, WorldLoader loader) {
        WorldRunner runner = world.runner;
        if (Boolean.FALSE.equals(running) && runner.watch.stuck().isPresent()) {
            // The pause will be refused, but the rest of a step must not run once the stuck tick has ended.
            runner.ticker.endSteps();
        }
        if (game == null || game.equals(world.view().header().game())) {
            runner.change(head -> {
                if (Boolean.TRUE.equals(running) && !runner.canTick(head)) {
                    throw WorldRefusals.gameMissing(
                            runner.name, String.valueOf(head.header().game()));
                }
                return Revision.of(configured(head, runner));
            });
            return;
        }
        Game given = loader.games().get(game);
        runner.install(head -> {
            String present = head.header().game();
            if (present != null && !present.equals(game)) {
                throw new EntableException(
                        ErrorCode.GAME_MISSING,
                        "World '" + runner.name + "' runs the game " + Wording.quote(present)
                                + ", and a world keeps its game. Create another world for '" + game + "'.");
            }
            Version adopted = loader.games().upgrader(given).adopt(head.withoutTransientState());
            return new WorldLoader.Prepared(configured(adopted, runner), given, List.of());
        });
        Reloader.catchUp(world, loader);
    }

    /** It tells the runner of a pause or a start, so it comes after all else that may refuse the change. */
    private Version configured(Version version, WorldRunner runner) {
        Header header = version.header();
        Header.Local local = header.local();
        local = running == null ? local : local.withRunning(running);
        local = history == null ? local : local.withHistory(WorldRefusals.checkHistory(history));
        local = speed == null ? local : local.withSpeed(WorldRefusals.checkSpeed(speed));
        header = tickRate == null ? header : header.withTickRate(WorldRefusals.checkTickRate(tickRate));
        if (Boolean.FALSE.equals(running)) {
            runner.ticker.endSteps();
        }
        runner.held &= running == null;
        return version.with(header.withLocal(local));
    }
}
