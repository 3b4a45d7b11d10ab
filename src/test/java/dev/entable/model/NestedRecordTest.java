package dev.entable.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.world.Event;
import dev.entable.world.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Records inside a json field. */
class NestedRecordTest {
    enum Grade {
        PLAIN,
        RARE
    }

    record Slot(
            @Named("mod:item") @RenamedFrom({"thing", "item"})
            String kind,

            @Default("1") int count,
            @Default("RARE") Grade grade) {}

    record Bag(List<Slot> slots) {}

    @Test
    void aGameReadsWhatItsEarlierVersionStored(@TempDir Path folder) {
        record OldSlot(String thing) {}
        @Named("Bag")
        record OldBag(List<OldSlot> slots) {}
        Game first = Game.named("rpg").components(Component.of(OldBag.class)).build();
        Component<Bag> bag = Component.of(Bag.class);
        try (Entable store = Entable.open(folder)) {
            store.world("main", first).edit(tx -> tx.spawn(new OldBag(List.of(new OldSlot("gem")))));
        }

        try (Entable store = Entable.open(folder)) {
            World world = store.world(
                    "main", Game.named("rpg").version(2).components(bag).build());
            EntityId id = new EntityId(1);
            assertThat(world.view().entity(id).get(bag).slots()).containsExactly(new Slot("gem", 1, Grade.RARE));

            world.edit(tx -> tx.entity(id).set(tx.entity(id).get(bag)));
            assertThat(world.view().entity(id).get("Bag").getJson("slots"))
                    .hasToString("[{\"mod:item\":\"gem\",\"count\":1,\"grade\":\"RARE\"}]");
        }
    }

    @Test
    void anEventFollowsTheSameRules() {
        record Loot(Map<String, Slot> drops) {}
        Event sent = Event.of("Loot", Json.parse("{\"drops\": {\"boss\": {\"item\": \"axe\", \"count\": 0}}}"));

        assertThat(sent.as(Loot.class)).isEqualTo(new Loot(Map.of("boss", new Slot("axe", 0, Grade.RARE))));
    }

    @Test
    void anAbsentMemberTakesWhatAFieldOfItsTypeWould() {
        record Bare(int n, String text, Grade grade, List<Slot> list, Map<String, Long> map, Json any, EntityId id) {}
        record Given(
                @Default("007") String text,
                @Default("NaN") double odds,
                @Default("true") Boolean flag,
                @Default("[{}]") List<Slot> slots) {}

        assertThat(Json.parse("{}").as(Bare.class))
                .isEqualTo(new Bare(0, "", Grade.PLAIN, List.of(), Map.of(), Json.NULL, null));
        assertThat(Json.parse("{}").as(Given.class))
                .isEqualTo(new Given("007", Double.NaN, true, List.of(new Slot("", 1, Grade.RARE))));
    }

    @Test
    void nullsGenericsAndTreesComeBackEqual() {
        record Pair<A>(A first, A second) {}
        record Tree(@Default("leaf") String name, Pair<Slot> pair, List<Tree> branches) {}
        Tree leaf = new Tree(null, new Pair<>(new Slot("gem", 2, null), null), List.of());
        Tree tree = new Tree("root", null, List.of(leaf));

        assertThat(Json.of(tree).as(Tree.class)).isEqualTo(tree);
    }

    @Test
    void dataThatWouldBeLostIsRefused() {
        assertThatThrownBy(() -> Json.parse("{\"cuont\": 1}").as(Slot.class))
                .hasMessageContainingAll("Slot", "'cuont'", "Did you mean 'count'?");
        assertThatThrownBy(
                        () -> Json.parse("{\"thing\": \"a\", \"item\": \"b\"}").as(Slot.class))
                .hasMessageContainingAll("'item'", "'mod:item'");
        assertThatThrownBy(() -> Json.parse("[]").as(Slot.class)).hasMessageContaining("object");
    }

    @Test
    void anAnnotationThatCannotWorkIsRefusedWithTheComponent() {
        record Wrong(@Default("many") int count) {}
        record Unfit(@Default("[1]") List<Slot> slots) {}
        record Endless(@Default("{}") Endless next) {}
        record Tracked(
                @Reference(onDestroy = OnDestroy.DESTROY) EntityId host) {}
        record Clash(int a, @RenamedFrom("a") int b) {}
        record HoldsWrong(List<Wrong> all) {}
        record HoldsUnfit(Unfit one) {}
        record HoldsEndless(Endless one) {}
        record HoldsTracked(Map<String, List<Tracked>> all) {}
        record HoldsClash(Clash one) {}

        assertThatThrownBy(() -> Component.of(HoldsWrong.class)).hasMessageContainingAll("record Wrong", "many");
        assertThatThrownBy(() -> Component.of(HoldsUnfit.class)).hasMessageContainingAll("record Unfit", "[1]");
        assertThatThrownBy(() -> Component.of(HoldsEndless.class)).hasMessageContainingAll("'next'", "itself");
        assertThatThrownBy(() -> Component.of(HoldsTracked.class)).hasMessageContainingAll("'host'", "@Reference");
        assertThatThrownBy(() -> Component.of(HoldsClash.class)).hasMessageContainingAll("Clash", "'a'");
    }
}
