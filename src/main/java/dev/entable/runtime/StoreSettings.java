package dev.entable.runtime;

import dev.entable.CommitMode;
import dev.entable.Options;
import dev.entable.WorldOptions;
import dev.entable.model.Limits;
import dev.entable.world.Game;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Options} holds. The API's option classes show their values to no other package, so {@code Entable.open}
 * hands them over in this form, together with a reader for {@link WorldOptions}.
 */
public record StoreSettings(
        @Nullable Path folder,
        @Nullable String jdbcUrl,
        @Nullable URI advertised,
        CommitMode commitMode,
        Limits limits,
        List<Game> games,
        List<Path> plugins,
        boolean clocks,
        boolean paused,
        boolean discardsJournals,
        Function<WorldOptions, NewWorld> newWorld) {
    /** What {@link WorldOptions} holds. */
    public record NewWorld(@Nullable String game, boolean populate, long seed, double tickRate, int history) {}
}
