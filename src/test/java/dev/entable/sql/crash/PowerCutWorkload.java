package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.world.View;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Numbered changes beside the ledger's ticks, and the check that a store holds each of them wholly or not at all. */
final class PowerCutWorkload {
    /** How far a store has come. The tick is -1 until the ledger exists. */
    record Progress(long tick, long writes, long shapes, long loads) {
        static final Progress NONE = new Progress(-1, 0, 0, 0);
    }

    public record Cargo(long write, String filler) {}

    private static final String LOADED = "loaded";
    private static final Component<Cargo> CARGO = Component.of(Cargo.class);

    private final CommitMode mode;
    private final Random random;
    private volatile long tick;
    private volatile long writes;
    private volatile long shapes;
    private volatile long loads;

    PowerCutWorkload(CommitMode mode, Random random, Progress start) {
        this.mode = mode;
        this.random = random;
        tick = start.tick;
        writes = start.writes;
        shapes = start.shapes;
        loads = start.loads;
    }

    /** What no power cut may take away any more. */
    Progress promised() {
        return new Progress(tick, writes, shapes, loads);
    }

    /** Definition changes and loads are optional, because the former close the journal. */
    void run(Entable store, long millis, boolean changesTables) {
        World world = store.world(Ledger.NAME, new Ledger().game());
        world.define(CARGO);
        tick = Math.max(tick, 0);
        world.run();
        AtomicBoolean done = new AtomicBoolean();
        CompletableFuture<Void> watcher =
                CompletableFuture.runAsync(() -> watch(world, done), task -> new Thread(task).start());
        try {
            for (long end = System.nanoTime() + millis * 1_000_000; System.nanoTime() < end; ) {
                switch (random.nextInt(changesTables ? 6 : 4)) {
                    case 4 -> reshape(world);
                    case 5 -> load(store);
                    default -> write(world);
                }
                LockSupport.parkNanos(random.nextInt(30_000_000));
            }
        } finally {
            done.set(true);
            watcher.join();
        }
        world.pause();
        world.step();
        tick = world.view().tick();
    }

    private void watch(World world, AtomicBoolean done) {
        while (!done.get()) {
            tick = Math.max(
                    tick,
                    mode == CommitMode.BACKGROUND
                            ? world.status().committedTick()
                            : world.view().tick());
            LockSupport.parkNanos(200_000);
        }
    }

    /** Replaces all the cargo. */
    private void write(World world) {
        long number = writes + 1;
        world.edit(tx -> {
            tx.query(CARGO).forEach(entity -> entity.destroy());
            cargo(number).forEach(tx::spawn);
        });
        writes = number;
    }

    private static List<Cargo> cargo(long write) {
        Random fillers = new Random(write);
        return IntStream.range(0, write == 0 ? 0 : 1 + (int) (write * 37 % 150))
                .mapToObj(
                        i -> new Cargo(write, Long.toString(fillers.nextLong()).repeat(3)))
                .toList();
    }

    /** The first change defines a field, the second gives it rows, and each later one renames it. */
    private void reshape(World world) {
        long number = shapes + 1;
        if (number == 2) {
            world.edit(tx ->
                    IntStream.range(0, Workload.SHAPED).forEach(i -> tx.spawn().set("Shape", Values.of("f1", 7))));
        } else {
            Field field = Field.of("f" + number, FieldType.LONG).renamedFrom("f" + (number == 3 ? 1 : number - 1));
            world.define(Component.named("Shape", field));
        }
        shapes = number;
    }

    private void load(Entable store) {
        long number = loads + 1;
        if (Workload.deletes(number)) {
            store.delete(LOADED);
        } else {
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            try (Entable source = Entable.inMemory()) {
                World world = source.create(LOADED, WorldOptions.DEFAULT.withSeed(number));
                world.define(CARGO);
                world.edit(tx -> cargo(number).forEach(tx::spawn));
                world.save(world.view(), save);
            }
            store.load(LOADED, new ByteArrayInputStream(save.toByteArray()));
        }
        loads = number;
    }

    /** Fails unless the store is whole, and holds what was promised and at most the one change that was under way. */
    static Progress audit(Entable store, Progress promised) {
        assertThat(store.openAll()).isEmpty();
        Progress found = Progress.NONE;
        if (store.worldNames().contains(Ledger.NAME)) {
            View view = store.existing(Ledger.NAME).view();
            found = new Progress(wholeTick(view), wholeWrite(view), wholeShape(view), wholeLoad(store, promised));
        }
        assertThat(found.tick).as("tick").isGreaterThanOrEqualTo(promised.tick);
        assertThat(found.writes).as("writes").isBetween(promised.writes, promised.writes + 1);
        assertThat(found.shapes).as("definition changes").isBetween(promised.shapes, promised.shapes + 1);
        assertThat(found.loads).as("loads").isBetween(promised.loads, promised.loads + 1);
        return found;
    }

    private static long wholeTick(View view) {
        long tick = view.tick();
        assertThat(values(view, "Left", "ticks")).hasSize(Ledger.ACCOUNTS).containsOnly(tick);
        assertThat(values(view, "Right", "ticks")).hasSize(Ledger.ACCOUNTS).containsOnly(tick);
        assertThat(values(view, "Mark", "tick"))
                .isEqualTo(LongStream.rangeClosed(Math.max(1, tick - Ledger.MARKS + 1), tick)
                        .boxed()
                        .toList());
        return tick;
    }

    private static long wholeWrite(View view) {
        if (!defines(view, "Cargo")) {
            return 0;
        }
        List<Cargo> stored =
                view.query(CARGO).stream().map(entity -> entity.get(CARGO)).toList();
        long number = stored.isEmpty() ? 0 : stored.get(0).write;
        assertThat(stored).isEqualTo(cargo(number));
        return number;
    }

    private static long wholeShape(View view) {
        if (!defines(view, "Shape")) {
            return 0;
        }
        String field = view.component("Shape").definition().fields().get(0).name();
        List<Long> stored = values(view, "Shape", field);
        if (field.equals("f1") && stored.isEmpty()) {
            return 1;
        }
        assertThat(stored).hasSize(Workload.SHAPED).containsOnly(7L);
        return Math.max(2, Long.parseLong(field.substring(1)));
    }

    private static long wholeLoad(Entable store, Progress promised) {
        if (!store.worldNames().contains(LOADED)) {
            // The newest deletion that can have happened.
            return LongStream.iterate(promised.loads + 1, load -> load - 1)
                    .filter(Workload::deletes)
                    .findFirst()
                    .orElseThrow();
        }
        World world = store.existing(LOADED);
        assertThat(wholeWrite(world.view())).isEqualTo(world.status().seed());
        return world.status().seed();
    }

    private static boolean defines(View view, String component) {
        return view.components().stream()
                .anyMatch(status -> status.definition().name().equals(component));
    }

    private static List<Long> values(View view, String component, String field) {
        return view.query(view.component(component).definition()).stream()
                .map(entity -> entity.get(component).getLong(field))
                .toList();
    }
}
