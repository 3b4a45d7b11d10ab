package dev.entable;

import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.ids;
import static dev.entable.Fixtures.refusal;
import static dev.entable.Fixtures.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Default;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Merge;
import dev.entable.model.OnDestroy;
import dev.entable.model.Reference;
import dev.entable.model.Values;
import dev.entable.world.Event;
import dev.entable.world.FieldChange;
import dev.entable.world.Query;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Optional fields, lists of entities, merging, and the Java types beyond the plain ones, as a game meets them. */
class FieldKindsTest {
    enum Key {
        RED,
        BLUE
    }

    record Door(
            Optional<Key> key, Integer code, @Default("3") Byte tries, Optional<String> sign, Boolean open) {}

    record Button(
            @Reference List<EntityId> targets, @Reference EntityId owner) {}

    record Stats(@Merge Map<String, Integer> values, Map<String, Integer> plain) {}

    record Tile(byte kind, short height) {}

    record Cell(int x, Set<Key> keys) {}

    record Memory(Set<Integer> seen, Set<Cell> cells, Map<EntityId, Short> trust, Map<Double, Key> byWeight) {}

    private static final Component<Door> DOOR = Component.of(Door.class);
    private static final Component<Button> BUTTON = Component.of(Button.class);
    private static final Component<Stats> STATS = Component.of(Stats.class);
    private static final Component<Tile> TILE = Component.of(Tile.class);
    private static final Component<Memory> MEMORY = Component.of(Memory.class);

    private final World world = Fixtures.inMemory(game().components(DOOR, BUTTON, STATS, TILE, MEMORY));

    @Test
    void aDoorWithNoKeyHasNone() {
        EntityId id = world.write(tx -> tx.spawn().add(DOOR).id());

        assertThat(world.view().entity(id).get(DOOR))
                .isEqualTo(new Door(Optional.empty(), null, (byte) 3, Optional.empty(), null));
        Values values = world.view().entity(id).get("Door");
        assertThat(values.isNull("key")).isTrue();
        assertThat(values.isNull("tries")).isFalse();
        assertThatThrownBy(() -> values.getInt("code")).hasMessageContainingAll("'code' is null", "isNull");
    }

    @Test
    void optionalFieldsShowInHistoryAndEventsButNotInChunks() {
        world.setHistory(5);
        Door locked = new Door(Optional.of(Key.BLUE), 0, null, Optional.of(""), false);
        EntityId id = spawn(world, locked);
        world.step();
        world.edit(tx -> tx.entity(id).patch(DOOR, Values.of("key", null)));

        List<FieldChange> history = world.history(id);
        assertThat(history.get(history.size() - 1))
                .isEqualTo(
                        new FieldChange(1, "api", Optional.of("Door"), Optional.of("key"), Json.of("BLUE"), Json.NULL));
        assertThat(Event.of("Door", Event.of(locked).data()).as(Door.class)).isEqualTo(locked);
        assertThatThrownBy(() -> world.edit(tx -> tx.chunks(Query.of(DOOR), c -> c.read(DOOR.intField("code")))))
                .hasMessageContainingAll("'Door.code' is optional", "Use update");
    }

    @Test
    void aDestroyedMemberLeavesEveryPlaceInAListAndHistorySaysWho() {
        world.setHistory(5);
        EntityId gate = spawn(world);
        EntityId lamp = spawn(world);
        EntityId button = spawn(world, new Button(List.of(lamp, gate, lamp), null));
        world.view().entity(button).get(BUTTON).targets().clear();
        assertThat(ids(world.view().entity(lamp).referrers(BUTTON))).containsExactly(button.value());

        world.stepWith(tick -> tick.entity(lamp).destroy());

        assertThat(world.view().entity(button).get("Button").getEntities("targets"))
                .containsExactly(gate);
        assertThat(world.history(button))
                .last()
                .extracting(FieldChange::by, change -> change.to().toString())
                .containsExactly("stepWith", "[1]");
        assertThat(refusal(ErrorCode.UNKNOWN_ENTITY, () -> spawn(world, new Button(List.of(gate, lamp), null))))
                .hasMessageContainingAll("'Button.targets' names entity 2", "Leave it out");
        refusal(ErrorCode.INVALID_VALUE, () -> spawn(world, new Button(null, null)));
    }

    @Test
    void aListIsHeldToTheLimitOfAValue() {
        World small = Entable.open(Options.inMemory().withLimits(Limits.DEFAULT.with(Limit.VALUE_BYTES, 101)))
                .world("main");
        small.define(BUTTON);
        EntityId one = spawn(small);

        spawn(small, new Button(Collections.nCopies(50, one), null));
        refusal(ErrorCode.OVER_LIMIT, () -> spawn(small, new Button(Collections.nCopies(51, one), null)));
    }

    @Test
    void annotationsThatCannotHoldAreRefused() {
        record Doomed(
                @Reference(onDestroy = OnDestroy.DESTROY) List<EntityId> all) {}
        record Counted(@Merge int count) {}
        record Deep(List<Stats> all) {}
        assertThatThrownBy(() -> Component.of(Doomed.class)).hasMessageContaining("always taken out");
        assertThatThrownBy(() -> Component.of(Counted.class)).hasMessageContaining("only json fields merge");
        assertThatThrownBy(() -> Component.of(Deep.class)).hasMessageContaining("Move the annotation to 'all'");
    }

    @Test
    void spawnsAndPatchesMergeWhereSetReplaces() {
        Map<String, Integer> base = Map.of("hp", 5, "speed", 1);
        world.define(
                Assemblage.named("Goblin").with(new Stats(base, base)).with(BUTTON, Values.of("owner", "@parent")));
        assertThat(world.view().resolve("Goblin").get(STATS)).isEqualTo(new Stats(base, base));
        assertThat(world.view().resolve("Goblin").get(BUTTON)).isEqualTo(new Button(List.of(), null));
        refusal(
                ErrorCode.MISSING_COMPONENT,
                () -> world.view().resolve("Goblin").get(HEALTH));

        Stats strong = new Stats(Map.of("hp", 9), Map.of("hp", 9));
        world.edit(tx -> {
            var goblin = tx.spawn("Goblin", strong);
            assertThat(goblin.get(STATS)).isEqualTo(new Stats(Map.of("hp", 9, "speed", 1), Map.of("hp", 9)));
            goblin.patch(STATS, Values.of("values", Json.parse("{\"hp\": null, \"luck\": 2}")));
            assertThat(goblin.get(STATS).values()).isEqualTo(Map.of("speed", 1, "luck", 2));
            assertThat(goblin.set(strong).get(STATS)).isEqualTo(strong);
        });
    }

    @Test
    void bytesAndShortsAreIntFieldsThatRefuseWhatTheyCannotHold() {
        EntityId id = spawn(world, new Tile((byte) -128, (short) 300));
        world.edit(tx -> tx.update(TILE, tile -> new Tile(tile.kind(), (short) (tile.height() + 1))));

        assertThat(world.view().entity(id).get("Tile"))
                .isEqualTo(Values.of("kind", -128).with("height", 301));
        assertThat(refusal(
                        ErrorCode.INVALID_VALUE,
                        () -> world.edit(tx -> tx.entity(id).patch(TILE, Values.of("kind", 128)))))
                .hasMessageContainingAll("'kind'", "from -128 to 127");
        refusal(
                ErrorCode.INVALID_VALUE,
                () -> world.define(Assemblage.named("Peak").with(TILE, Values.of("height", 40_000))));
    }

    @Test
    void setsAreStoredSortedAndMapsTakeNumbersAndIds() {
        Set<Integer> seen = new LinkedHashSet<>(List.of(10, -1, 9));
        Memory memory = new Memory(
                seen,
                Set.of(new Cell(2, Set.of()), new Cell(1, new LinkedHashSet<>(List.of(Key.BLUE, Key.RED)))),
                Map.of(new EntityId(77), (short) 4),
                Map.of(0.5, Key.RED));
        String json = "{\"seen\":[-1,9,10],\"cells\":[{\"x\":1,\"keys\":[\"RED\",\"BLUE\"]},{\"x\":2,\"keys\":[]}],"
                + "\"trust\":{\"77\":4},\"byWeight\":{\"0.5\":\"RED\"}}";
        EntityId direct = spawn(world, memory);
        EntityId parsed = world.write(tx ->
                tx.spawn().set(MEMORY, Values.of(Json.parse(json).members())).id());

        assertThat(Json.of(MEMORY.valuesOf(memory).asMap())).hasToString(json);
        for (EntityId id : List.of(direct, parsed)) {
            assertThat(Json.of(world.view().entity(id).get("Memory").asMap())).hasToString(json);
            world.view().entity(id).get(MEMORY).seen().clear();
            assertThat(world.view().entity(id).get(MEMORY)).isEqualTo(memory);
            assertThat(world.view().entity(id).get(MEMORY).seen()).containsExactly(-1, 9, 10);
        }
        assertThat(Json.of(seen)).as("outside a record, a set keeps its order").hasToString("[10,-1,9]");
        assertThat(refusal(
                        ErrorCode.INVALID_VALUE,
                        () -> world.edit(tx -> tx.entity(direct).patch(MEMORY, Values.of("trust", Map.of("ann", 1))))))
                .hasMessageContaining("'ann' is not the id of an entity");
    }
}
