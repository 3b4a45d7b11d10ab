package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Actor;
import dev.entable.model.AuditEntry;
import dev.entable.model.AuditQuery;
import dev.entable.model.Audited;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.sql.TestDatabase.Kind;
import dev.entable.store.Attachment;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AuditTest {
    @Audited
    record Wallet(long gold, Optional<String> note, EntityId heir) {}

    @Audited
    record Vip() {}

    @Audited
    record Gold(int coins) {}

    record Spot(double x) {}

    private static final Component<Wallet> WALLET = Component.of(Wallet.class);
    private static final Component<Vip> VIP = Component.of(Vip.class);
    private static final Component<Gold> GOLD = Component.of(Gold.class);
    private static final Component<Spot> SPOT = Component.of(Spot.class);
    private static final EntityId FIRST = new EntityId(1);
    private static final String AWKWARD = "'); DROP TABLE entity; --\t\\N\n\"é😀\" %s {0}";

    private static final Game BANK = Game.named("bank")
            .components(GOLD, SPOT)
            .populate(tick -> tick.spawn(new Gold(100), new Spot(0)))
            .system("wages", tick -> tick.update(GOLD, gold -> new Gold(gold.coins() + 5)))
            .system("move", tick -> tick.update(SPOT, spot -> new Spot(spot.x() + 1)))
            .system("tax", tick -> tick.update(GOLD, gold -> new Gold(gold.coins() - 5)))
            .system(
                    "reap",
                    tick -> tick.query(Query.of(SPOT).where("Spot.x >= 3")).forEach(Entity::destroy))
            .build();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"H2,TICK", "H2,BACKGROUND", "H2,JOURNAL", "POSTGRES,TICK", "POSTGRES,BACKGROUND", "POSTGRES,JOURNAL"})
    void theAuditAloneGivesEveryValue(Kind kind, CommitMode mode) {
        Options options = Options.database(kind.create(folder).url()).withCommitMode(mode);
        Random random = new Random(31L * kind.name().length() + mode.name().length());
        Game game = Game.named("random")
                .components(WALLET, VIP, SPOT)
                .system("one", tick -> change(tick, new Random(tick.tick())))
                .system("two", tick -> change(tick, new Random(-tick.tick())))
                .build();
        for (int run = 0; run < 2; run++) {
            try (Entable store = Entable.open(options)) {
                World world = store.world("main", game);
                String save = TestDatabase.save(world);
                for (int i = 0; i < 60; i++) {
                    switch (random.nextInt(20)) {
                        case 0 -> save = TestDatabase.save(world);
                        case 1 -> store.load("main", TestDatabase.stream(save));
                        case 2 -> world.rewind(world.status().oldestTick());
                        case 3 -> world.setHistory(random.nextInt(3) * 4);
                        case 4 -> assertThat(replayed(world)).isEqualTo(audited(world.view()));
                        case 5, 6, 7, 8, 9 -> world.step(1 + random.nextInt(5));
                        default -> world.edit(tx -> change(tx, random));
                    }
                }
                assertThat(replayed(world)).isEqualTo(audited(world.view()));
                assertThat(world.audit(AuditQuery.ALL).map(AuditEntry::changedBy))
                        .contains("one", "two", "api");
            }
        }
    }

    private static void change(Transaction tx, Random random) {
        List<Entity> all = new ArrayList<>();
        tx.query(Query.all()).forEach(all::add);
        Collections.shuffle(all, random);
        for (Entity entity : all.subList(0, Math.min(all.size(), 3))) {
            switch (random.nextInt(7)) {
                case 0 -> entity.destroy();
                case 1 -> entity.remove(WALLET);
                case 2 -> entity.set(new Vip());
                case 3 -> entity.remove(VIP);
                case 4 -> entity.set(new Spot(random.nextDouble()));
                default -> {
                    Entity heir = all.get(all.size() - 1);
                    entity.set(new Wallet(
                            random.nextInt(3),
                            Optional.of(AWKWARD).filter(note -> random.nextBoolean()),
                            heir.isTransient() || all.size() < 4 ? null : heir.id()));
                }
            }
        }
        Wallet wallet = new Wallet(random.nextLong(), Optional.empty(), null);
        if (random.nextInt(5) == 0) {
            tx.spawnTransient(wallet);
        } else {
            tx.spawn(wallet);
        }
    }

    /** Applies the entries in order. Each must start from the value that the one before left. */
    private static Map<String, Json> replayed(World world) {
        Map<String, Json> values = new TreeMap<>();
        for (AuditEntry entry : oldestFirst(world)) {
            String place = entry.entity() + " " + entry.component() + " "
                    + entry.field().orElse("");
            Optional<Json> absent = entry.field().isEmpty() ? Optional.of(Json.of(false)) : Optional.empty();
            assertThat(entry.from())
                    .as("%s", entry)
                    .isEqualTo(Optional.ofNullable(values.get(place)).or(() -> absent));
            values.compute(
                    place,
                    (key, old) -> entry.to().equals(absent) ? null : entry.to().orElseThrow());
        }
        return values;
    }

    private static Map<String, Json> audited(View view) {
        Map<String, Json> values = new TreeMap<>();
        for (Entity entity : view.query(Query.all())) {
            if (!entity.isTransient() && entity.has(VIP)) {
                values.put(entity.id() + " Vip ", Json.of(true));
            }
            if (!entity.isTransient() && entity.has(WALLET)) {
                entity.get("Wallet")
                        .asMap()
                        .forEach((field, value) -> values.put(entity.id() + " Wallet " + field, Json.of(value)));
            }
        }
        return values;
    }

    @ParameterizedTest
    @EnumSource(CommitMode.class)
    void eachSystemIsNamedForItsOwnChangeWithoutHistory(CommitMode mode) {
        try (Entable store =
                Entable.open(Options.database(Kind.H2.create(folder).url()).withCommitMode(mode))) {
            World world = store.world("main", BANK);
            world.setHistory(0);
            new Actor("ann", "testing").run(() -> world.step(3));

            assertThat(lines(world))
                    .containsExactly(
                            "0 api 1 Gold.coins - 100",
                            "1 wages 1 Gold.coins 100 105",
                            "1 tax 1 Gold.coins 105 100",
                            "2 wages 1 Gold.coins 100 105",
                            "2 tax 1 Gold.coins 105 100",
                            "3 wages 1 Gold.coins 100 105",
                            "3 tax 1 Gold.coins 105 100",
                            "3 reap 1 Gold.coins 100 -");
            assertThat(oldestFirst(world))
                    .allMatch(entry -> entry.actor().isEmpty() && entry.reason().isEmpty());
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void definitionsLoadsAndRewindsRecordTheValuesThatTheySet(Kind kind) {
        Component<Values> purse = Component.named("Purse", Field.of("gold", FieldType.INT));
        try (Entable store = kind.create(folder).open()) {
            World world = store.world("main");
            world.setHistory(5);
            world.define(purse);
            world.edit(tx -> tx.spawn().set("Purse", Values.of("gold", 7)));
            assertThat(lines(world)).isEmpty();

            world.define(Definitions.of(purse.withAudited(true)), DefineOption.DRY_RUN);
            world.define(purse.withAudited(true));
            world.define(purse.withAudited(true).withDescription("No value changes."));
            String save = TestDatabase.save(world);
            world.step();
            world.edit(tx -> tx.spawn().set("Purse", Values.of("gold", 8)));
            new Actor("ann", null).run(() -> world.rewind(0));
            new Actor("bob", null).run(() -> store.load("main", TestDatabase.stream(save)));
            Component<Values> bag = Component.named("Bag", Field.of("gold", FieldType.DOUBLE));
            world.define(bag.withAudited(true).renamedFrom("Purse"));
            world.define(bag);
            world.edit(tx -> tx.entity(FIRST).set("Bag", Values.of("gold", Double.NaN)));
            world.define(bag.withAudited(true));
            world.deleteComponent("Bag", DefineOption.FORCE);

            assertThat(lines(world))
                    .containsExactly(
                            "0 api 1 Purse.gold - 7",
                            "1 api 2 Purse.gold - 8",
                            "0 rewind 2 Purse.gold 8 -",
                            "0 rewind 1 Purse.gold 7 7",
                            "0 load 1 Purse.gold 7 7",
                            "0 api 1 Purse.gold 7 -",
                            "0 api 1 Bag.gold - 7.0",
                            "0 api 1 Bag.gold - \"NaN\"",
                            "0 api 1 Bag.gold \"NaN\" -");
            assertThat(world.audit(AuditQuery.ALL.withActor("ann")).map(AuditEntry::epoch))
                    .containsExactly(2L, 2L);
            assertThat(world.audit(AuditQuery.ALL.withActor("bob")).map(AuditEntry::epoch))
                    .containsExactly(3L);
            assertThat(save).doesNotContain("entable_audit");
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aLoadAfterACrashKeepsTheEntriesThatOnlyTheJournalHad(Kind kind) {
        TestDatabase database = kind.create(folder);
        String save;
        try (KilledWorld killed = new KilledWorld(database)) {
            long now = System.currentTimeMillis();
            killed.append(killed.nextFrame(
                    new Attachment.KeptAnswer(now * 1_000, UUID.randomUUID(), UUID.randomUUID(), "paid"),
                    new Attachment.AuditBatch(1, 1, now, "api", "thief", null, "Gold", "1\tcoins\t1\t999\n")));
            killed.append(killed.nextFrame(
                    new Attachment.AuditBatch(1, 2, now, "tax", null, null, "Gold", "1\tcoins\t999\t900\n")));
            byte[] damaged = killed.nextFrame(
                    new Attachment.AuditBatch(1, 3, now, "tax", null, null, "Gold", "1\tcoins\t900\t800\n"));
            killed.append(Arrays.copyOf(damaged, 12));
            save = killed.saves.get(0);
        }
        try (Entable store = database.open()) {
            store.load("main", TestDatabase.stream(save));

            assertThat(lines(store.existing("main")))
                    .containsExactly("1 api 1 Gold.coins 1 999", "2 tax 1 Gold.coins 999 900");
        }
        assertThat(database.rows("SELECT answer FROM world_main.entable_answer"))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void theManualsQueryGivesTheBalancesAfterALoadOverAWorldThatIsNotOpen(Kind kind) throws IOException {
        String query = Files.readString(Path.of("docs/economy.md"))
                .split("```sql\n")[1]
                .split("```")[0];
        TestDatabase database = kind.create(folder);
        String save;
        try (Entable store = database.open()) {
            World world = store.world("main");
            world.define(WALLET);
            world.edit(tx -> tx.spawn(new Wallet(7, Optional.empty(), null)));
            save = TestDatabase.save(world);
            world.edit(tx -> tx.spawn(new Wallet(8, Optional.empty(), null)));
            assertThat(world.sql(query).rows()).containsExactlyInAnyOrder(List.of(1L, 7L), List.of(2L, 8L));
        }
        try (Entable store = database.open()) {
            store.load("main", TestDatabase.stream(save));

            assertThat(store.existing("main").sql(query).rows()).containsExactly(List.of(1L, 7L));
        }
    }

    @Test
    void anUpgradeThatSwitchesItOnRecordsEachValue() {
        TestDatabase database = Kind.H2.create(folder);
        try (Entable store = database.open()) {
            store.world(
                            "main",
                            Game.named("bank")
                                    .components(GOLD.withAudited(false))
                                    .build())
                    .edit(tx -> tx.spawn(new Gold(3)));
        }
        try (Entable store = database.open()) {
            World world =
                    store.world("main", Game.named("bank").components(GOLD).build());
            assertThat(lines(world)).containsExactly("0 api 1 Gold.coins - 3");
            assertThat(lines(store.fork("copy", world.view()))).containsExactly("0 api 1 Gold.coins - 3");
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void itIsReadByFiltersAndBySqlAndTextStaysText(Kind kind) {
        TestDatabase database = kind.create(folder);
        try (Entable store = database.open()) {
            World world = store.world("main");
            world.define(WALLET, GOLD);
            Instant before = Instant.now().truncatedTo(ChronoUnit.MILLIS);
            new Actor(AWKWARD, AWKWARD)
                    .run(() -> world.edit(tx -> tx.spawn(new Wallet(1, Optional.of(AWKWARD), null))));
            world.edit(tx -> IntStream.range(0, 2_500).forEach(i -> tx.spawn(new Gold(i))));

            AuditEntry note =
                    world.audit(AuditQuery.ALL.withActor(AWKWARD)).toList().get(1);
            assertThat(note.changedAt()).isBetween(before, Instant.now());
            assertThat(note)
                    .isEqualTo(new AuditEntry(
                            2,
                            1,
                            0,
                            note.changedAt(),
                            "api",
                            Optional.of(AWKWARD),
                            Optional.of(AWKWARD),
                            FIRST,
                            "Wallet",
                            Optional.of("note"),
                            Optional.empty(),
                            Optional.of(Json.of(AWKWARD))));
            assertThat(world.audit(AuditQuery.ALL.withComponent("Gold")).map(AuditEntry::auditId))
                    .containsExactlyElementsOf(
                            IntStream.range(0, 2_500).mapToObj(i -> 2_503L - i).toList());
            assertThat(world.audit(AuditQuery.ALL.withEntity(FIRST).withSince(note.changedAt())))
                    .hasSize(3);
            assertThat(world.audit(AuditQuery.ALL
                            .withEntity(FIRST)
                            .withSince(note.changedAt().plusMillis(1))))
                    .isEmpty();
            assertThat(world.audit(AuditQuery.ALL.withSince(Instant.MAX))).isEmpty();
            assertThat(world.audit(AuditQuery.ALL.withSince(Instant.MIN).withBefore(3)))
                    .hasSize(2);
            assertThat(world.audit(AuditQuery.ALL.withActor("\0"))).isEmpty();

            List<Object> row = world.sql("SELECT changed_at, actor, new_value FROM entable_audit WHERE audit_id = 2")
                    .rows()
                    .get(0);
            assertThat(Instant.parse((String) row.get(0))).isEqualTo(note.changedAt());
            assertThat(row.subList(1, 3))
                    .containsExactly(AWKWARD, Json.of(AWKWARD).toString());
            assertThat(world.sql("""
                    SELECT sum(CAST(new_value AS bigint)), min(changed_at) > '2020-01-01' FROM entable_audit
                    WHERE component = 'Gold' AND changed_at < '2999'""").rows().get(0).toString()).isEqualTo("[3123750, true]");
            refusal(ErrorCode.INVALID_SQL, () -> world.sql("SELECT * FROM entable_answer"));
        }
        assertThat(database.rows("SELECT COUNT(*) FROM world_main.entable_audit"
                        + " WHERE changed_at > CURRENT_TIMESTAMP - INTERVAL '1' DAY"))
                .containsExactly("2503");
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void oldEntriesGoAndTheirIdsAreNotUsedAgain(Kind kind) {
        TestDatabase database = kind.create(folder);
        database.with(world -> {
            world.define(GOLD);
            world.edit(tx -> IntStream.range(0, 3).forEach(i -> tx.spawn(new Gold(i))));
        });
        database.execute(
                "UPDATE world_main.entable_audit SET changed_at = changed_at - INTERVAL '89' DAY",
                "UPDATE world_main.entable_audit SET changed_at = changed_at - INTERVAL '2' DAY WHERE audit_id = 1");
        database.with(world ->
                assertThat(oldestFirst(world)).extracting(AuditEntry::auditId).containsExactly(2L, 3L));
        try (Entable store =
                Entable.open(Options.database(database.url()).withLimits(Limits.DEFAULT.with(Limit.AUDIT_DAYS, 88)))) {
            assertThat(lines(store.world("main"))).isEmpty();
        }
        database.with(world -> {
            world.edit(tx -> tx.spawn(new Gold(9)));
            assertThat(oldestFirst(world)).extracting(AuditEntry::auditId).containsExactly(4L);
        });
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void tablesThatWereDroppedOrRenamedComeBackEmpty(Kind kind) {
        TestDatabase database = kind.create(folder);
        database.with(world -> world.define(GOLD));
        database.execute(
                "ALTER TABLE world_main.entable_audit RENAME TO archive", "DROP TABLE world_main.entable_answer");
        database.with(world -> {
            world.writeOnce("key", "", tx -> tx.spawn(new Gold(1)).toString());
            assertThat(lines(world)).containsExactly("0 api 1 Gold.coins - 1");
        });
    }

    @Test
    void whatCannotBeAuditedIsRefused() {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            assertThat(refusal(ErrorCode.INVALID_DEFINITION, () -> world.define(GOLD.withTransient(true))))
                    .contains("'Gold' is transient");
            assertThat(refusal(ErrorCode.INVALID_REQUEST, () -> world.audit(AuditQuery.ALL)))
                    .contains("keeps no audit");
            assertThat(refusal(ErrorCode.INVALID_REQUEST, () -> new Actor("a".repeat(201), null)))
                    .contains("200");
            assertThat(refusal(ErrorCode.INVALID_REQUEST, () -> new Actor(null, "a\0")))
                    .contains("NUL");
        }
    }

    private static List<AuditEntry> oldestFirst(World world) {
        List<AuditEntry> entries = new ArrayList<>(world.audit(AuditQuery.ALL).toList());
        Collections.reverse(entries);
        return entries;
    }

    private static List<String> lines(World world) {
        return oldestFirst(world).stream()
                .map(entry -> "%d %s %s %s.%s %s %s"
                        .formatted(
                                entry.tick(),
                                entry.changedBy(),
                                entry.entity(),
                                entry.component(),
                                entry.field().orElse(""),
                                entry.from().map(Json::toString).orElse("-"),
                                entry.to().map(Json::toString).orElse("-")))
                .toList();
    }
}
