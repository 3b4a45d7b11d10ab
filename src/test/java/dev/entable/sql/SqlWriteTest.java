package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static dev.entable.sql.TestDatabase.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Merge;
import dev.entable.model.Reference;
import dev.entable.model.Transient;
import dev.entable.sql.TestDatabase.Kind;
import dev.entable.sql.crash.Await;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Transaction;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Kind.class)
class SqlWriteTest {
    record Wallet(long gold) {}

    record Player(int level) {}

    enum Mood {
        CALM,
        ANGRY
    }

    record Misc(
            float single,
            double real,
            boolean flag,
            String note,
            Mood mood,
            EntityId friend,
            @Reference List<EntityId> bag,
            @Merge Json extra,
            Integer spare) {}

    @Transient
    record Glow(int strength) {}

    private static final Component<Wallet> WALLET = Component.of(Wallet.class);
    private static final Component<Player> PLAYER = Component.of(Player.class);
    private static final Component<Misc> MISC = Component.of(Misc.class);
    private static final int PLAYERS = 20;
    private static final String BONUS = "UPDATE k_wallet SET gold = gold + 100"
            + " WHERE knowledge_id IN (SELECT knowledge_id FROM k_player WHERE level >= 10)";

    /** A player's level is its id, and each tick pays it one gold. */
    private static final Game GAME = Game.named("economy")
            .components(WALLET, PLAYER, MISC, Component.of(Glow.class))
            .system("wages", tick -> tick.update(WALLET, wallet -> new Wallet(wallet.gold() + 1)))
            .populate(tick -> {
                for (int level = 1; level <= PLAYERS; level++) {
                    tick.spawn(new Player(level), new Wallet(0)).add(MISC);
                }
            })
            .build();

    @Parameter
    Kind kind;

    @TempDir
    Path folder;

    private TestDatabase database;
    private Entable store;

    private World open(CommitMode mode, Limits limits) {
        database = kind.create(folder);
        store = Entable.open(
                Options.database(database.url()).withCommitMode(mode).withLimits(limits));
        return store.world("main", GAME);
    }

    private World open() {
        return open(CommitMode.TICK, Limits.DEFAULT);
    }

    @AfterEach
    void close() {
        if (store != null) {
            store.close();
        }
    }

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void anUpdateOfARunningWorldLosesNoChangeOfItsSystems(CommitMode mode) throws Exception {
        World world = open(mode, Limits.DEFAULT.with(Limit.SELECT_MILLIS, 60_000));
        world.configure(true, 500.0, null);
        int bonuses = 15;
        for (int i = 0; i < bonuses; i++) {
            long tick = world.view().tick();
            Await.until("a tick", () -> world.view().tick() > tick);
            assertThat(world.sqlWrite(BONUS)).isEqualTo(11);
        }
        store.close();

        long ticks = Long.parseLong(
                database.rows("SELECT tick FROM world_main.world").get(0));
        assertThat(database.rows("SELECT gold, count(*) FROM world_main.k_wallet GROUP BY gold ORDER BY gold"))
                .containsExactly(ticks + " 9", (ticks + 100 * bonuses) + " 11");
    }

    @Test
    void itIsAnOrdinaryWriteForHistoryFeedsAndReferences() {
        World world = open();
        world.setHistory(10);
        try (World.ChangeFeed feed = world.changes(Query.of(WALLET))) {
            feed.next(Duration.ZERO);
            world.sqlWrite(BONUS);
            assertThat(feed.next(Duration.ZERO).orElseThrow().changed()).hasSize(11);
        }
        assertThat(world.history(new EntityId(10))).last().satisfies(change -> {
            assertThat(change.by()).isEqualTo("api");
            assertThat(change.to()).hasToString("100");
        });

        world.sqlWrite("UPDATE k_misc SET friend = 2, bag = '[2, 3]' WHERE knowledge_id = 1");
        assertThat(world.sqlWrite("DELETE FROM entity e WHERE e.entity_id = 2")).isOne();
        assertThat(world.sqlWrite("DELETE FROM world_main.k_wallet WHERE gold > 0;"))
                .isEqualTo(11);

        assertThat(misc(world).friend()).isNull();
        assertThat(misc(world).bag()).containsExactly(new EntityId(3));
        assertThat(world.view().entityCount()).isEqualTo(PLAYERS - 1);
        assertThat(world.view().query(Query.of(WALLET)).count()).isEqualTo(8);
    }

    @Test
    void everyTypeIsSetAndAllValuesComeFromTheOldRow() {
        World world = open();
        world.sqlWrite(
                "UPDATE k_misc SET single = 0.1, real = 'NaN', flag = 1, note = ?, mood = ?, friend = ?, extra = ?,"
                        + " spare = 4 / 2.0",
                "'; DROP TABLE entity; -- \\ ? {0} $1",
                Mood.ANGRY,
                new EntityId(5),
                Json.parse("{\"a\":1}"));
        assertThat(misc(world))
                .isEqualTo(new Misc(
                        0.1f,
                        Double.NaN,
                        true,
                        "'; DROP TABLE entity; -- \\ ? {0} $1",
                        Mood.ANGRY,
                        new EntityId(5),
                        List.of(),
                        Json.parse("{\"a\":1}"),
                        2));

        world.sqlWrite("UPDATE k_misc SET spare = NULL, real = spare, extra = '{\"b\":2}'");
        assertThat(misc(world))
                .extracting(Misc::spare, Misc::real, Misc::extra)
                .containsExactly(null, 2.0, Json.parse("{\"b\":2}"));
    }

    @Test
    void itsExpressionsAreThoseOfASelect() {
        World world = open();
        assertThat(world.sqlWrite("""
                WITH k_wallet AS (SELECT knowledge_id AS id, level FROM k_player)
                UPDATE k_wallet AS w SET gold = (SELECT level FROM k_wallet WHERE id = w.knowledge_id) * 1000
                  + rank() OVER (ORDER BY knowledge_id DESC)
                WHERE knowledge_id <= 2""")).isEqualTo(2);
        assertThat(world.sql("SELECT gold FROM k_wallet ORDER BY knowledge_id LIMIT ?", 3)
                        .rows())
                .containsExactly(List.of(1002L), List.of(2001L), List.of(0L));
    }

    @Test
    void aParameterIsOnlyAValue() {
        World world = open();
        assertThat(world.sql("SELECT -level, -?, ? FROM k_player ORDER BY ?, level LIMIT 1", -5, true, 1)
                        .rows())
                .containsExactly(List.of(-1L, 5L, true));
        assertThat(world.sqlWrite("UPDATE k_misc SET flag = TRUE WHERE note = ?", "' OR TRUE --"))
                .isZero();
        assertThat(refusal(ErrorCode.INVALID_SQL, () -> world.sql("SELECT * FROM ?", "entity")))
                .contains("Expected a name");
        assertThat(refusal(ErrorCode.INVALID_SQL, () -> world.sql("SELECT ?, '?'", 1, 2)))
                .contains("1 question mark and 2 parameters");
        assertThat(refusal(ErrorCode.INVALID_SQL, () -> world.sql("SELECT ?", List.of())))
                .contains("Parameter 1 is a java.util");
        assertThat(refusal(ErrorCode.INVALID_SQL, () -> world.sql("SELECT ?", "a\0")))
                .contains("Parameter 1 has");
        assertThat(refusal(ErrorCode.INVALID_SQL, () -> world.sql("SELECT ?", "a".repeat(65_537))))
                .contains("65,536");
    }

    @Test
    void aLoneNullIsOneParameter() {
        World world = open();
        world.sqlWrite("UPDATE k_misc SET friend = 2");
        // This is what Java makes of sqlWrite(sql, null).
        Object[] lone = null;

        world.sqlWrite("UPDATE k_misc SET friend = ?", lone);
        assertThat(misc(world).friend()).isNull();
        assertThat(world.sql("SELECT coalesce(?, 7)", lone).rows()).containsExactly(List.of(7));
    }

    @Test
    void allElseIsRefusedWithItsReasonAndChangesNothing() {
        World world = open();
        String before = save(world);
        """
        DROP TABLE k_wallet | invalid_sql | change their definitions
        INSERT INTO k_wallet VALUES (1, 2) | invalid_sql | spawn entities
        TRUNCATE k_wallet | invalid_sql | Use DELETE FROM
        SELECT 1 | invalid_sql | World.sql
        DELETE FROM k_wallet; DELETE FROM entity | invalid_sql | A second statement
        DELETE FROM k_wallet RETURNING gold | invalid_sql | cannot have RETURNING
        DELETE FROM k_wallet LIMIT 1 | invalid_sql | cannot have LIMIT
        DELETE FROM k_wallet WERE gold = 1 | invalid_sql | Expected the end
        UPDATE k_wallet SET gold = 1 FROM k_player | invalid_sql | subqueries
        UPDATE k_wallet SET knowledge_id = 99 | invalid_sql | is the key
        UPDATE k_wallet SET gold = 1, gold = 2 | invalid_sql | set twice
        UPDATE k_wallet SET glod = 1 | invalid_sql | Did you mean 'gold'?
        UPDATE k_wallet w SET w.gold = 1 | invalid_sql | Leave out 'w'
        UPDATE k_wallet SET gold = sum(gold) | invalid_sql | Put it in a subquery
        UPDATE world_other.k_wallet SET gold = 1 | invalid_sql | not this world's
        UPDATE component SET debug_label = 'x' | invalid_sql | holds definitions
        DELETE FROM assemblage | invalid_sql | holds definitions
        DELETE FROM entity_component_knowledge | invalid_sql | follows the k_ tables
        UPDATE entity SET active = FALSE | invalid_sql | only a DELETE
        UPDATE world SET tick = 0 | invalid_sql | kept by Entable
        DELETE FROM entable_audit | invalid_sql | Table 'entable_audit' is
        DELETE FROM k_glow | invalid_sql | transient
        UPDATE k_wallet SET gold = 'many' WHERE FALSE | invalid_sql | mixes bigint and text
        UPDATE k_misc SET note = 5 | invalid_sql | mixes text and integer
        UPDATE k_misc SET flag = 2 | invalid_sql | mixes boolean and integer
        UPDATE k_wallet SET gold = 1 / (knowledge_id - 20) | invalid_sql | divides by zero
        UPDATE k_player SET level = level * 110000000 | invalid_value | Entity 20: Field 'Player.level'
        UPDATE k_wallet SET gold = knowledge_id / 2.0 + 0.5 | invalid_value | Entity 2:
        UPDATE k_wallet SET gold = 9007199254740993 * 1.0 | invalid_value | may have been rounded
        UPDATE k_wallet SET gold = NULL | invalid_value | cannot hold null
        UPDATE k_misc SET single = 16777217 | invalid_value | would be rounded
        UPDATE k_misc SET real = 9007199254740993 | invalid_value | would be rounded
        UPDATE k_misc SET single = 1e39 | invalid_value | A float ends
        UPDATE k_misc SET mood = 'SAD' | invalid_value | CALM, ANGRY
        UPDATE k_misc SET extra = '{' | invalid_value | Misc.extra
        UPDATE k_misc SET friend = knowledge_id + 1 | unknown_entity | names entity 21
        UPDATE k_misc SET bag = '[99]' | unknown_entity | names entity 99
        """.lines().map(line -> line.split(" \\| ")).forEach(parts -> {
            ErrorCode code = Stream.of(ErrorCode.values())
                    .filter(known -> known.code().equals(parts[1]))
                    .findAny()
                    .orElseThrow();
            assertThat(refusal(code, () -> world.sqlWrite(parts[0])))
                    .as(parts[0])
                    .contains(parts[2]);
        });
        assertThat(refusal(ErrorCode.INVALID_SQL, () -> world.sql(BONUS))).contains("World.sqlWrite");
        assertThat(world.dryRun(world.sqlWriter(BONUS))).isEqualTo(11);
        assertThat(save(world)).isEqualTo(before);
    }

    @Test
    void itIsNeverTruncated() {
        Limits limits = Limits.DEFAULT
                .with(Limit.SELECT_ROWS, 2)
                .with(Limit.BODY_BYTES, 100)
                .with(Limit.REQUEST_ENTITIES, PLAYERS - 1);
        World world = open(CommitMode.TICK, limits);
        String update = "UPDATE k_misc SET note = repeat('ab', 200)";

        assertThat(refusal(ErrorCode.OVER_LIMIT, () -> world.sqlWrite(update))).contains("REQUEST_ENTITIES");
        assertThat(misc(world).note()).isEmpty();
        assertThat(world.sqlWrite(update + " WHERE knowledge_id < ?", PLAYERS)).isEqualTo(PLAYERS - 1);
        assertThat(world.view().query(Query.of(MISC).where("Misc.note != ''")).count())
                .isEqualTo(PLAYERS - 1);
    }

    @Test
    void aSlowStatementIsGivenUp() {
        World world = open(CommitMode.TICK, Limits.DEFAULT.with(Limit.SELECT_MILLIS, 200));
        String slow =
                "UPDATE k_wallet SET gold = (SELECT sum(a.level * b.level * c.level % (d.level + e.level + f.level"
                        + " + g.level + h.level)) FROM k_player a, k_player b, k_player c, k_player d, k_player e, k_player f,"
                        + " k_player g, k_player h)";

        assertThat(refusal(ErrorCode.OVER_LIMIT, () -> world.sqlWrite(slow))).contains("200 milliseconds");
        world.step();
        assertThat(world.view().entity(new EntityId(1)).get(WALLET).gold()).isOne();
    }

    @Test
    void ticksDoNotWaitForTablesThatCannotCatchUp() throws Exception {
        Assumptions.assumeTrue(kind == Kind.POSTGRES, "Only PostgreSQL lets another session hold a commit up.");
        World world = open(CommitMode.JOURNAL, Limits.DEFAULT.with(Limit.SELECT_MILLIS, 200));
        world.step();
        Function<Transaction, Long> bonus = world.sqlWriter(BONUS);
        try (Connection other = database.connect();
                Statement statement = other.createStatement()) {
            other.setAutoCommit(false);
            statement.execute("LOCK TABLE world_main.k_wallet IN SHARE MODE");
            world.step();

            assertThat(refusal(ErrorCode.BUSY, () -> world.write(bonus))).contains("did not catch up within 200 ms");
            world.step();
        }
        assertThat(world.view().entity(new EntityId(10)).get(WALLET).gold()).isEqualTo(3);
    }

    private static Misc misc(World world) {
        return world.view().entity(new EntityId(1)).get(MISC);
    }
}
