package dev.entable.bench;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Reference;
import dev.entable.world.Game;
import dev.entable.world.Tick;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** What it costs to ask what changed, and to keep lists of entities, in a world and in one ten times as large. */
final class Reacting {
    private static final int ROUNDS = 900;
    private static final int WRITES = 20;

    record Counter(int value) {}

    record Bag(@Reference List<EntityId> items) {}

    private static final Component<Counter> COUNTER = Component.of(Counter.class);

    private Reacting() {}

    static void run(Report report) throws Exception {
        try (Entable store = Entable.inMemory()) {
            World silent = counters(store, "silent", 1_000_000, tick -> {});
            World small = counters(store, "small", 100_000, Reacting::ask);
            World large = counters(store, "large", 1_000_000, Reacting::ask);
            double[] ms = Race.medians(ROUNDS, List.of(silent::step, small::step, large::step));
            report.atMost(
                    Report.NO_TARGET,
                    "a tick that changes 20 of 1,000,000, and asks",
                    ms[2],
                    "not asking",
                    ms[0],
                    "ms");
            report.scaling("a tick that changes 20 entities, and asks", ms[1], ms[2], "ms");
        }
        try (Entable store = Entable.inMemory()) {
            double[] ms = Race.medians(ROUNDS, List.of(destroying(store, 10_000), destroying(store, 100_000)));
            report.scaling("destroying a member of one list among 100,000", ms[0], ms[1], "ms");
        }
    }

    private static void ask(Tick tick) {
        int found = tick.added(COUNTER).size()
                + tick.changed(COUNTER).size()
                + tick.removed(COUNTER).size();
        if (!tick.restored() && (found == 0 || found > WRITES)) {
            throw new IllegalStateException(WRITES + " writes made " + found + " changes.");
        }
    }

    private static World counters(Entable store, String name, int entities, Consumer<Tick> watcher) {
        Game game = Game.named(name)
                .components(COUNTER)
                .system("write", tick -> {
                    for (int i = 0; i < WRITES; i++) {
                        tick.entity(new EntityId(1L + tick.random().nextInt(entities)))
                                .update(COUNTER, counter -> new Counter(counter.value() + 1));
                    }
                })
                .system("watch", watcher)
                .populate(tick -> {
                    for (int i = 0; i < entities; i++) {
                        tick.spawn(new Counter(0));
                    }
                })
                .build();
        return store.world(name, game);
    }

    /** Each bag follows its four items. */
    private static Race.Work destroying(Entable store, int bags) {
        World world = store.world("bags" + bags);
        world.define(Component.of(Bag.class));
        world.edit(tx -> {
            for (int i = 0; i < bags; i++) {
                tx.spawn(new Bag(List.of(
                        tx.spawn().id(),
                        tx.spawn().id(),
                        tx.spawn().id(),
                        tx.spawn().id())));
            }
        });
        var order = new SplittableRandom(1).ints(0, bags).distinct().iterator();
        return () -> world.edit(
                tx -> tx.entity(new EntityId(5L * order.nextInt() + 1)).destroy());
    }
}
