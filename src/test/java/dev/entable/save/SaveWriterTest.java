package dev.entable.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.LoadReport;
import dev.entable.Options;
import dev.entable.SystemStatus;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SaveWriterTest {
    record Gold(long coins) {}

    private static final Component<Gold> GOLD = Component.of(Gold.class);

    @Test
    void eachRowIsALineThatNamesItsColumns() {
        assertThat(Saves.small()).contains("""
                        CREATE TABLE k_position (
                          knowledge_id BIGINT NOT NULL,
                          x DOUBLE PRECISION DEFAULT 0.0 NOT NULL,
                          y DOUBLE PRECISION DEFAULT 2.5 NOT NULL,
                          PRIMARY KEY (knowledge_id)
                        );
                        """, """
                        BEGIN;

                        INSERT INTO world (format_version, tick, next_entity_id, seed, tick_rate, game, game_version, partial) \
                        VALUES (2, 0, 4, 0, 60.0, NULL, NULL, FALSE);
                        """, """
                        INSERT INTO k_position (knowledge_id, x, y) VALUES (1, 1.5, 2.5);
                        INSERT INTO k_position (knowledge_id, x, y) VALUES (2, 0.0, 2.5);
                        """).endsWith("\nCOMMIT;\n");
    }

    @Test
    void loadingGivesBackTheSameEntitiesDefinitionsAndBytes() {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            Saves.fillAwkwardly(world);
            String save = Saves.of(world);
            world.edit(tx -> tx.query(Query.all().includingInactive()).forEach(entity -> entity.remove("Glow")));

            LoadReport report = store.load("copy", new ByteArrayInputStream(Saves.bytes(save)));
            World copy = store.world("copy");

            assertThat(report.repairs()).isEmpty();
            assertThat(copy.view().definitions()).isEqualTo(world.view().definitions());
            assertThat(entities(copy)).hasSize(15).isEqualTo(entities(world));
            assertThat(Saves.of(copy)).isEqualTo(save);
        }
    }

    @Test
    void aSaveHoldsNothingOfOneCopyOfTheWorld() {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("elsewhere");
            Saves.fillAwkwardly(world);
            world.setHistory(5);

            assertThat(Saves.of(world)).isEqualTo(Saves.awkward()).doesNotContain("epoch", "running", "history");
        }
    }

    @Test
    void everyFloatAndDoubleComesBackBitForBit() {
        record Sample(float single, double real) {}
        Random random = new Random(4);
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            world.define(Component.of(Sample.class));
            world.edit(tx -> IntStream.range(0, 20_000)
                    .forEach(i -> tx.spawn(new Sample(
                            Float.intBitsToFloat(random.nextInt()), Double.longBitsToDouble(random.nextLong())))));

            store.load("copy", new ByteArrayInputStream(Saves.bytes(Saves.of(world))));

            assertThat(entities(store.world("copy"))).isEqualTo(entities(world));
        }
    }

    @Test
    void savesOfARunningWorldShowOneTickWhileTicksGoOn() {
        Game game = Game.named("bank")
                .components(GOLD)
                .populate(tick -> IntStream.range(0, 2_000).forEach(i -> tick.spawn(new Gold(100))))
                .system("pay", SaveWriterTest::pay)
                .system("rest", tick -> {})
                .build();
        try (Entable store = Entable.open(Options.inMemory().withGame(game))) {
            World world = store.world("main", game);
            world.setEnabled("rest", false);
            world.configure(true, 500.0, null);
            for (int i = 0; i < 5; i++) {
                ByteArrayOutputStream out = waitingForATick(world);
                world.save(world.view(), out);
                store.load("copy", new ByteArrayInputStream(out.toByteArray()));

                long total = 0;
                for (Entity entity : store.world("copy").view().query(GOLD)) {
                    total += entity.get(GOLD).coins();
                }
                assertThat(total).isEqualTo(200_000);
                assertThat(store.world("copy").systems())
                        .extracting(SystemStatus::enabled)
                        .containsExactly(true, false);
            }
        }
    }

    private static void pay(Tick tick) {
        for (int i = 0; i < 50; i++) {
            Entity payer = tick.entity(new EntityId(tick.random().nextInt(1, 2_001)));
            Entity payee = tick.entity(new EntityId(tick.random().nextInt(1, 2_001)));
            payer.set(new Gold(payer.get(GOLD).coins() - 7));
            payee.set(new Gold(payee.get(GOLD).coins() + 7));
        }
    }

    /** A stream that takes no bytes until the world has ticked again. */
    private static ByteArrayOutputStream waitingForATick(World world) {
        return new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                CompletableFuture<Long> ticked = new CompletableFuture<>();
                World.Subscription listener = world.onTick((view, events) -> ticked.complete(view.tick()));
                ticked.orTimeout(1, TimeUnit.MINUTES).join();
                listener.close();
                super.write(bytes, offset, length);
            }
        };
    }

    private static List<List<Object>> entities(World world) {
        List<List<Object>> entities = new ArrayList<>();
        for (Entity entity : world.view().query(Query.all().includingInactive())) {
            entities.add(
                    List.of(entity.id(), entity.label(), entity.active(), entity.assemblage(), entity.components()));
        }
        return entities;
    }
}
