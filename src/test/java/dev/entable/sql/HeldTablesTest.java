package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static dev.entable.sql.TestDatabase.save;
import static dev.entable.sql.TestDatabase.stream;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.sql.crash.Await;
import dev.entable.testing.Postgres;
import dev.entable.world.Game;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A reader's open transaction holds tables that a change would alter or drop. */
class HeldTablesTest {
    record Counter(long ticks) {}

    private static final Component<Counter> COUNTER = Component.of(Counter.class);
    private static final Field COINS = Field.of("coins", FieldType.INT);
    private static final Component<Values> WIDER = Component.named("Purse", COINS, Field.of("gems", FieldType.INT));
    private static final Game COUNTING = Game.named("counting")
            .components(COUNTER)
            .system("count", tick -> tick.update(COUNTER, counter -> new Counter(counter.ticks() + 1)))
            .build();

    private final TestDatabase database = new TestDatabase(Postgres.shared().newDatabase());

    @ParameterizedTest
    @EnumSource
    void onlyTheChangeFailsAndNoTickIsLost(CommitMode mode) throws Exception {
        AtomicLong heard = new AtomicLong();
        try (Entable store = Entable.open(Options.database(database.url()).withCommitMode(mode));
                Connection reader = database.connect();
                Statement statement = reader.createStatement()) {
            World world = store.world("main", COUNTING);
            world.define(Component.named("Purse", COINS));
            world.edit(tx -> tx.spawn(new Counter(0)).set("Purse", Values.of("coins", 5)));
            String earlier = save(world);
            long epoch = world.status().epoch();
            world.onTick((view, events) -> heard.incrementAndGet());
            world.configure(true, null, null);
            reader.setAutoCommit(false);
            statement.execute("SELECT * FROM world_main.k_purse");

            List<Runnable> changes = List.of(
                    () -> world.define(WIDER),
                    () -> world.deleteComponent("Purse", DefineOption.FORCE),
                    () -> store.load("main", stream(earlier)),
                    () -> store.delete("main"));
            for (Runnable change : changes) {
                assertThat(refusal(ErrorCode.BUSY, change))
                        .containsPattern("process id \\d+ holds the table world_main.k_purse.*nothing was changed");
                long tick = world.view().tick();
                Await.until("the world ticks on", () -> world.status().committedTick() > tick + 1);
                assertThat(world.view().entity(new EntityId(1)).get("Purse")).isEqualTo(Values.of("coins", 5));
                assertThat(database.runTimeTables()).containsExactly("world_main.k_counter", "world_main.k_purse");
            }

            assertThat(world.status().epoch()).isEqualTo(epoch);
            reader.commit();
            world.define(WIDER);
            world.configure(false, null, null);
            Await.until("every tick is heard", () -> heard.get() >= world.view().tick());
        }
        assertThat(database.rows(
                        "SELECT tick, ticks, gems FROM world_main.world, world_main.k_counter, world_main.k_purse"))
                .containsExactly(heard + " " + heard + " 0");
    }

    @Test
    void anUpgradeThatMeetsAReaderIsTriedAgainByItself() throws Exception {
        try (Entable store = database.open()) {
            store.world(
                    "main",
                    Game.named("g").components(Component.named("Purse", COINS)).build());
        }
        Game next = Game.named("g").version(2).components(WIDER).build();
        try (Entable store = Entable.open(Options.database(database.url()).withGame(next));
                Connection reader = database.connect();
                Statement statement = reader.createStatement()) {
            reader.setAutoCommit(false);
            statement.execute("SELECT * FROM world_main.k_purse");
            assertThat(store.openAll().get("main").code()).isEqualTo(ErrorCode.BUSY);
            assertThat(store.healthy()).isFalse();

            reader.commit();

            Await.until("the world has opened", store::healthy);
        }
    }

    @Test
    void aClosedWorldIsNeitherDeletedNorAlteredUnderTheReaderOfAView() throws Exception {
        database.with(world -> world.define(Component.named("Purse", COINS)));
        database.execute("CREATE VIEW rich AS SELECT coins FROM world_main.k_purse");
        try (Entable store = database.open();
                Connection reader = database.connect();
                Statement statement = reader.createStatement()) {
            reader.setAutoCommit(false);
            statement.execute("SELECT * FROM rich");

            refusal(ErrorCode.BUSY, () -> store.delete("main"));
            World world = store.existing("main");
            refusal(ErrorCode.BUSY, () -> world.define(WIDER));

            // A kept table whose shape stays needs no lock that a reader would hold up.
            store.load("main", stream(save(world)));
            world.step();
            assertThat(world.view().component("Purse").definition().fields()).containsExactly(COINS);
        }
    }
}
