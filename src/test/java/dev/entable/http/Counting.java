package dev.entable.http;

import dev.entable.model.Component;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;

/** A small game: a counter goes up by one a tick, or by what players send, and a system fails when told to. */
final class Counting {
    record Count(long value) {}

    record Frozen() {}

    record Add(int amount) {}

    record Fail() {}

    static final Component<Count> COUNT = Component.of(Count.class);
    static final Component<Frozen> FROZEN = Component.of(Frozen.class);

    static final Game GAME = Game.named("counting")
            .components(COUNT, FROZEN)
            .input(Add.class)
            .input(Fail.class)
            .system("count", Query.of(COUNT).without(FROZEN), Counting::count)
            .system("check it?", 5, Query.all(), Counting::check)
            .populate(tick -> tick.spawn(new Count(0)))
            .page(Counting.class, "counting/index.html")
            .build();

    private Counting() {}

    private static void count(Tick tick) {
        int step = 1 + tick.events(Add.class).stream().mapToInt(Add::amount).sum();
        tick.update(COUNT, count -> new Count(count.value() + step));
    }

    private static void check(Tick tick) {
        if (!tick.events(Fail.class).isEmpty()) {
            throw new IllegalStateException("told to fail");
        }
    }
}
