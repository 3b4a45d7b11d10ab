package dev.entable;

import static dev.entable.Fixtures.WEATHER;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.inMemory;
import static dev.entable.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Needs;
import dev.entable.Fixtures.Weather;
import dev.entable.model.Assemblage;
import dev.entable.model.ChildOf;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Transaction;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What must hold after each system and write: one holder of a singleton, and no entity among its own ancestors. */
class RulesTest {
    private static final Assemblage LEVEL = Assemblage.named("Level")
            .withChild(
                    Assemblage.named("sky").withChild(Assemblage.named("clouds").with(WEATHER)));

    private final World world = inMemory(game().components(ChildOf.COMPONENT).assemblages(LEVEL));

    @Test
    void aSystemRestartsALevelWhoseGrandchildHoldsASingleton() {
        World played = inMemory(game().assemblages(LEVEL)
                .populate(tick -> tick.spawn("Level").setLabel("level"))
                .system("restart", tick -> {
                    tick.labelled("level").orElseThrow().destroy();
                    tick.spawn("Level").setLabel("level");
                })
                .system("rain", tick -> tick.holder(WEATHER).orElseThrow().set(new Weather("rain" + tick.tick()))));

        played.step(3);

        assertThat(played.view().entityCount()).isEqualTo(3);
        assertThat(played.view().singleton(WEATHER)).isEqualTo(new Weather("rain3"));
    }

    @Test
    void aSingletonThatIsAboutToGoStaysReadableUntilItHasASuccessor() {
        EntityId host = Fixtures.spawn(world);
        Fixtures.spawn(world, new Needs(host), new Weather("old"));

        world.edit(tx -> {
            tx.entity(host).destroy();
            assertThat(tx.singleton(WEATHER).sky()).isEqualTo("old");
            tx.spawn(new Weather("new"));
            assertThat(tx.singleton(WEATHER).sky()).isEqualTo("new");
        });
    }

    @Test
    void aHolderThatIsRescuedLaterInTheTickStillClashes() {
        World played = inMemory(game().assemblages(LEVEL)
                .populate(tick -> tick.spawn("Level"))
                .system("restart", tick -> {
                    tick.entity(new EntityId(1)).destroy();
                    tick.spawn("Level");
                })
                .system("rescue", tick -> tick.entity(new EntityId(3)).remove(ChildOf.COMPONENT)));

        assertThat(refusal(ErrorCode.SYSTEM_FAILED, played::step)).hasMessageContainingAll("'rescue'", "singleton");
    }

    @Test
    void everyWayOfWritingRefusesACycle() {
        world.edit(tx -> tx.spawn("Level"));
        EntityId root = new EntityId(1);
        EntityId grandchild = new EntityId(3);
        String before = Fixtures.save(world);

        assertThat(cycle(tx -> tx.entity(root).set(new ChildOf(root)))).contains("Entity 1 would be its own parent");
        assertThat(cycle(tx -> tx.entity(root).set(new ChildOf(grandchild))))
                .contains("Entity 1 would be its own ancestor, through 3, 2");
        cycle(tx -> tx.entity(root).patch("ChildOf", Values.of("parent", grandchild)));
        cycle(tx -> tx.update(ChildOf.COMPONENT, old -> new ChildOf(grandchild)));
        assertThat(Fixtures.save(world)).isEqualTo(before);

        assertThat(refusal(ErrorCode.SYSTEM_FAILED, () -> world.stepWith(tick -> adopt(tick, 1, 2))))
                .hasMessageContaining("its own ancestor");
        world.define(Assemblage.named("Knot")
                .with("ChildOf", Values.of("parent", "@end"))
                .withChild(Assemblage.named("end")));
        cycle(tx -> tx.spawn("Knot"));
    }

    @Test
    void aWriteIsRefusedExactlyIfItLeavesACycle() {
        int size = 12;
        Random random = new Random(1);
        world.edit(tx -> IntStream.range(0, size).forEach(i -> tx.spawn()));
        Map<Long, Long> parents = new HashMap<>();
        int refused = 0;
        for (int round = 0; round < 500; round++) {
            long[] ids = random.longs(2L * random.nextInt(1, 4), 1, size + 1).toArray();
            Map<Long, Long> next = new HashMap<>(parents);
            IntStream.range(0, ids.length / 2).forEach(i -> next.put(ids[2 * i], ids[2 * i + 1]));
            Consumer<Transaction> write =
                    tx -> IntStream.range(0, ids.length / 2).forEach(i -> adopt(tx, ids[2 * i], ids[2 * i + 1]));
            if (next.keySet().stream().allMatch(id -> reachesARoot(next, id, size))) {
                world.edit(write);
                parents = next;
            } else {
                cycle(write);
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 450);
    }

    @Test
    void aStoredCycleOpensWithAWarningAndCanBeUsedAndMended(@TempDir Path folder) {
        world.edit(tx -> {
            Entity first = tx.spawn();
            first.set(new ChildOf(tx.spawn(new ChildOf(tx.spawn().id())).id()));
        });
        String save = Fixtures.save(world);
        assertThat(save).containsOnlyOnce("(3, 2)");
        byte[] knotted = save.replace("(3, 2)", "(3, 1)").getBytes(StandardCharsets.UTF_8);
        try (Entable store = Entable.open(folder)) {
            assertThat(store.load("old", new ByteArrayInputStream(knotted)).repairs())
                    .singleElement()
                    .asString()
                    .contains("Entity 1 is its own ancestor, through 3");
        }

        try (Entable store = Entable.open(folder)) {
            World old = store.existing("old");
            old.edit(tx -> {
                adopt(tx, 1, 3);
                tx.spawn(new ChildOf(new EntityId(2)));
                adopt(tx, 2, 1);
            });
            old.edit(tx -> tx.entity(new EntityId(3)).remove(ChildOf.COMPONENT));
            byte[] mended = Fixtures.save(old).getBytes(StandardCharsets.UTF_8);
            assertThat(store.check(new ByteArrayInputStream(mended)).repairs()).isEmpty();
        }
    }

    private String cycle(Consumer<Transaction> write) {
        return refusal(ErrorCode.CYCLE, () -> world.edit(write)).getMessage();
    }

    private static void adopt(Transaction tx, long child, long parent) {
        tx.entity(new EntityId(child)).set(new ChildOf(new EntityId(parent)));
    }

    private static boolean reachesARoot(Map<Long, Long> parents, long id, int steps) {
        return !parents.containsKey(id) || (steps > 0 && reachesARoot(parents, parents.get(id), steps - 1));
    }
}
