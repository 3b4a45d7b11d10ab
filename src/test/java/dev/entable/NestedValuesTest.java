package dev.entable;

import static dev.entable.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Named;
import dev.entable.model.Problem;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values inside json fields must fit the records by which the game reads them. */
class NestedValuesTest {
    enum Item {
        COIN,
        GEM
    }

    record Drop(Item item, int weight) {}

    record Loot(List<Drop> drops, Map<Item, Boolean> seen, Json notes) {}

    private static final Component<Loot> LOOT = Component.of(Loot.class);
    private static final EntityId FIRST = new EntityId(1);
    private static final Loot COIN = new Loot(List.of(new Drop(Item.COIN, 9)), Map.of(), Json.NULL);
    private static final Values MISSPELT = Values.of("drops", Json.parse("[{\"wieght\": 9}]"));

    @TempDir
    Path folder;

    private static Game.Builder game(int version) {
        return Game.named("rpg").version(version).components(LOOT).populate(tick -> tick.spawn(COIN));
    }

    @Test
    void whatTheRecordCanReadIsAccepted() {
        World world = Fixtures.inMemory(game(1));

        world.edit(tx -> tx.entity(FIRST).patch(LOOT, Values.of("drops", Json.parse("[{\"weight\": null}]"))));

        assertThat(world.view().entity(FIRST).get(LOOT).drops()).containsExactly(new Drop(Item.COIN, 0));
    }

    @Test
    void applyNamesTheFileAndLineInsideTheValue() throws IOException {
        Path file = Files.writeString(folder.resolve("orcs.yaml"), """
                assemblages:
                  Orc:
                    components:
                      Loot:
                        drops:
                          - {item: GEM, weight: 1}
                          - item: COIN
                            wieght: 9
                    children:
                      pet:
                        components:
                          Loot:
                            drops:
                              - item: Coin
                """);
        World world = Fixtures.inMemory(game(1));

        List<Problem> problems = refusal(ErrorCode.INVALID_VALUE, () -> world.apply(List.of(file)))
                .problems();

        assertThat(problems).hasSize(2);
        assertThat(problems.get(0).toString()).contains("orcs.yaml:8:", "'Loot.drops'", "Did you mean 'weight'?");
        assertThat(problems.get(1).toString()).contains("orcs.yaml:14:", "Did you mean 'COIN'?");
        assertThat(world.view().definitions().assemblages()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drops | [{"weight": [1]}]    | /drops/0/weight | Give a whole number.
            drops | [{}, {"weight": 1.5}]| /drops/1/weight | Give a whole number.
            drops | [{"item": 1}]        | /drops/0/item   | Give one of COIN, GEM.
            drops | [{"item": "SWORD"}]  | /drops/0/item   | Its values are COIN, GEM.
            drops | [7]                  | /drops/0        | is written as an object
            drops | {"item": "GEM"}      | /drops          | Give a list.
            drops | "GEM"                | /drops          | Give a list.
            seen  | {"SWORD": true}      | /seen/SWORD     | Its values are COIN, GEM.
            seen  | {"GEM": "often"}     | /seen/GEM       | Give true or false.
            seen  | []                   | /seen           | Give an object.
            """)
    void aWriteByNameIsRefusedAtTheFaultyPlace(String field, String json, String pointer, String fix) {
        World world = Fixtures.inMemory(game(1));
        Values values = Values.of(field, Json.parse(json));

        EntableException set = refusal(
                ErrorCode.INVALID_VALUE, () -> world.edit(tx -> tx.spawn().set("Loot", values)));
        refusal(ErrorCode.INVALID_VALUE, () -> world.edit(tx -> tx.entity(FIRST).patch(LOOT, values)));

        assertThat(set.problems().get(0).pointer()).isEqualTo(pointer);
        assertThat(set).hasMessageContaining(fix);
        assertThat(world.view().entity(FIRST).get(LOOT)).isEqualTo(COIN);
    }

    @Test
    void theCheckOutlivesNewDefinitionsForksAndLoads() {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main", game(1).build());
            world.define(Component.named("Painted"));
            world.save(folder.resolve("slot.sql"));
            World loaded = store.world("loaded");
            loaded.load(folder.resolve("slot.sql"));
            for (World each : List.of(world, store.fork("copy", world.view()), loaded)) {
                refusal(
                        ErrorCode.INVALID_VALUE,
                        () -> each.edit(tx -> tx.entity(FIRST).patch("Loot", MISSPELT)));
            }
        }
    }

    @Test
    void anotherRecordOfTheSameNameIsChecked() {
        @Named("Loot")
        record Impostor(List<String> drops, Json seen, Json notes) {}
        World world = Fixtures.inMemory(game(1));

        refusal(ErrorCode.INVALID_VALUE, () -> Fixtures.spawn(world, new Impostor(List.of("x"), Json.NULL, Json.NULL)));
    }

    private static final AtomicInteger BUILT = new AtomicInteger();

    record Counted(int number) {
        Counted {
            BUILT.incrementAndGet();
        }
    }

    record Holder(Counted counted) {}

    @Test
    void theGamesOwnRecordsAreNotReadBackAndABulkWriteIsCheckedOnce() {
        World world = Fixtures.inMemory(Game.named("count").components(Component.of(Holder.class)));
        List<Holder> holders = List.of(new Holder(new Counted(1)), new Holder(new Counted(2)));
        int before = BUILT.get();

        world.edit(tx -> holders.forEach(holder -> tx.spawn(holder)));
        assertThat(BUILT).hasValue(before);

        Values values = Values.of("counted", Map.of("number", 3));
        world.edit(tx -> tx.query(Query.all()).forEach(entity -> entity.patch("Holder", values)));
        assertThat(BUILT).hasValue(before + 1);
    }

    @Test
    void aGameWhoseOwnAssemblageDoesNotFitIsRefused() {
        Game.Builder game = game(1).assemblages(Assemblage.named("Orc").with(LOOT, MISSPELT));

        assertThat(refusal(ErrorCode.INVALID_VALUE, () -> Fixtures.inMemory(game)))
                .hasMessageContaining("'Orc'");
    }

    /** Stores what a release without the check let in: a game without the record takes any JSON. */
    private Assemblage storeMisfits() {
        Assemblage orc = Assemblage.named("Orc").with(LOOT, MISSPELT);
        Game careless =
                Game.named("rpg").components(LOOT.untyped()).assemblages(orc).build();
        try (Entable store = Entable.open(folder)) {
            World world = store.world("main", careless);
            world.edit(tx -> tx.spawn("Orc").setActive(false));
            world.edit(tx -> tx.spawn("Orc"));
            world.save(folder.resolve("slot.sql"));
        }
        return orc;
    }

    @Test
    void aWorldThatHoldsMisfitsOpensAndLoadsAtItsOwnVersionToBeMended() {
        Game game = game(1).assemblages(storeMisfits()).build();
        try (Entable store = Entable.open(folder)) {
            World world = store.world("main", game);
            assertThat(world.view().entityCount()).isEqualTo(2);

            assertThat(world.load(folder.resolve("slot.sql")).repairs())
                    .satisfiesExactly(
                            note -> assertThat(note).contains("assemblage 'Orc'", "'wieght'"),
                            note -> assertThat(note).contains("entity 1", "'wieght'", "2 values"));

            world.edit(tx -> tx.entity(FIRST).patch("Loot", Values.of("notes", "beside a misfit")));
            world.edit(tx -> tx.entity(FIRST).set(COIN));
            assertThat(world.view().entity(FIRST).get(LOOT)).isEqualTo(COIN);
        }
    }

    @Test
    void anUpgradeThatLeavesMisfitsIsRefusedWholeAndAStepCanMendThem() {
        storeMisfits();
        try (Entable store = Entable.open(folder)) {
            assertThat(refusal(ErrorCode.UPGRADE_FAILED, () -> store.world("main", game(2).build())))
                    .hasMessageContainingAll("entity 1", "assemblage 'Orc'", "'wieght'", "upgrade step");

            World other = store.world("other", game(2).build());
            String before = Fixtures.save(other);
            refusal(ErrorCode.UPGRADE_FAILED, () -> other.load(folder.resolve("slot.sql")));
            assertThat(Fixtures.save(other)).isEqualTo(before);

            Game mending = game(2).assemblages(Assemblage.named("Orc").with(COIN))
                    .upgrade(2, upgrade -> {
                        for (Entity entity : upgrade.query(Query.of(LOOT).includingInactive())) {
                            entity.set(COIN);
                        }
                    })
                    .build();
            assertThat(store.world("main", mending).view().entity(FIRST).get(LOOT))
                    .isEqualTo(COIN);
        }
    }
}
