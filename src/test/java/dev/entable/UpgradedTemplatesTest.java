package dev.entable;

import static dev.entable.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Named;
import dev.entable.model.RenamedFrom;
import dev.entable.model.Values;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Upgrade;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an upgrade does to the assemblages that were changed in a world, and to renamed enum constants. */
class UpgradedTemplatesTest {
    record Stats(int hp, int attack) {}

    record Health(int hp) {}

    record Attack(int power) {}

    private static final Component<Health> HEALTH = Component.of(Health.class);
    private static final Component<Attack> ATTACK = Component.of(Attack.class);

    private static final Game FIRST = Game.named("rpg")
            .components(Component.of(Stats.class))
            .assemblages(
                    Assemblage.named("Orc").with(new Stats(10, 2)),
                    Assemblage.named("Rat").with(new Stats(1, 1)))
            .build();

    @TempDir
    Path folder;

    private static Game second(Consumer<Upgrade> step) {
        return Game.named("rpg")
                .version(2)
                .components(HEALTH, ATTACK)
                .assemblages(
                        Assemblage.named("Orc").with(new Health(10)).with(new Attack(2)),
                        Assemblage.named("Rat").with(new Health(1)).with(new Attack(1)),
                        Assemblage.named("Bat").with(new Health(3)))
                .upgrade(2, step)
                .build();
    }

    /** Saves a world of one game after a change, and loads that into a world of another. */
    private void carry(Game from, Consumer<World> change, Game to, BiConsumer<World, List<String>> check) {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main", from);
            change.accept(world);
            world.save(folder.resolve("slot.sql"));
            World upgraded = store.world("other", to);
            check.accept(upgraded, upgraded.load(folder.resolve("slot.sql")).repairs());
        }
    }

    private static void retune(World world) {
        world.define(Assemblage.named("Orc").with(new Stats(50, 9)));
    }

    @Test
    void theReportNamesEachRetunedAssemblageWithWhatItLost() {
        carry(
                FIRST,
                UpgradedTemplatesTest::retune,
                second(step -> step.deleteComponent("Stats")),
                (world, notes) -> assertThat(notes)
                        .satisfiesExactly(
                                note -> assertThat(note).startsWith("Upgraded"),
                                note -> assertThat(note).contains("'Orc'", "Stats.hp = 50, Stats.attack = 9"),
                                note -> assertThat(note).contains("'Orc'", "does not get Health, Attack")));
    }

    @Test
    void aDroppedFieldIsNamedAlsoInAChildAndARenamedOneIsNot() {
        @Named("Stats")
        record Slim(@RenamedFrom("hp") int life) {}
        Component<Slim> slim = Component.of(Slim.class);
        Game slimmer = Game.named("rpg")
                .version(2)
                .components(slim)
                .upgrade(2, step -> step.define(slim))
                .build();
        Assemblage rider =
                Assemblage.named("Rider").withChild(Assemblage.named("wolf").with(new Stats(5, 7)));

        carry(
                FIRST,
                world -> world.define(rider),
                slimmer,
                (world, notes) -> assertThat(notes.subList(1, notes.size()))
                        .singleElement()
                        .asString()
                        .contains("'Rider'", "lost Stats.attack = 7 in"));
    }

    @Test
    void aDeletedAssemblageAndItsUsersAreNamed() {
        Consumer<World> change = world -> world.define(
                Assemblage.named("Boss").extending("Orc"),
                Assemblage.named("King").extending("Boss"));

        carry(
                FIRST,
                change,
                second(step -> step.deleteAssemblage("Boss")),
                (world, notes) -> assertThat(notes)
                        .anySatisfy(note -> assertThat(note).contains("'Boss'", "whole definition"))
                        .anySatisfy(note -> assertThat(note).contains("'King'", "from Boss")));
    }

    @Test
    void aStepCarriesRetunedValuesOverAndTheOthersStillFollowTheGame() {
        Game splitting = second(step -> {
            step.define(HEALTH, ATTACK);
            step.deleteComponent("Stats");
            step.define(Assemblage.named("Bat"));
            for (Assemblage old : step.before().definitions().assemblages()) {
                Values stats = step.before().resolve(old.name()).components().get("Stats");
                step.define(step.assemblage(old.name())
                        .with(new Health(stats.getInt("hp")))
                        .with(new Attack(2 * stats.getInt("attack"))));
            }
        });

        carry(FIRST, UpgradedTemplatesTest::retune, splitting, (world, notes) -> {
            assertThat(notes).singleElement().asString().startsWith("Upgraded");
            world.edit(tx -> {
                assertThat(tx.spawn("Orc").get(ATTACK)).isEqualTo(new Attack(18));
                assertThat(tx.spawn("Rat").get(ATTACK)).isEqualTo(new Attack(1));
                assertThat(tx.spawn("Bat").get(HEALTH)).isEqualTo(new Health(3));
            });
        });
    }

    enum OldUse {
        NONE,
        ONBLOCK
    }

    enum Use {
        NONE,
        @RenamedFrom("ONBLOCK")
        ON_BLOCK
    }

    @Named("Bag")
    record OldBag(OldUse main, List<OldUse> all, Map<OldUse, Integer> counts) {}

    record Bag(Use main, List<Use> all, Map<Use, Integer> counts) {}

    @Test
    void aRenamedConstantKeepsItsValuesInFieldsListsAndKeys() {
        OldBag old = new OldBag(OldUse.ONBLOCK, List.of(OldUse.ONBLOCK), Map.of(OldUse.ONBLOCK, 2));
        Bag expected = new Bag(Use.ON_BLOCK, List.of(Use.ON_BLOCK), Map.of(Use.ON_BLOCK, 2));
        Component<Bag> bag = Component.of(Bag.class);
        Game before = Game.named("bags")
                .components(Component.of(OldBag.class))
                .populate(tick -> tick.spawn(old))
                .build();
        Game after = Game.named("bags").version(2).components(bag).build();

        carry(before, world -> world.define(Assemblage.named("Sack").with(old)), after, (world, notes) -> {
            assertThat(notes).hasSize(1);
            assertThat(world.view().entity(new EntityId(1)).get(bag)).isEqualTo(expected);
            assertThat(world.view()
                            .query(Query.all().where("Bag.main = 'ON_BLOCK'"))
                            .count())
                    .isEqualTo(1);
            world.edit(tx -> assertThat(tx.spawn("Sack").get(bag)).isEqualTo(expected));
            refusal(
                    ErrorCode.INVALID_VALUE,
                    () -> world.edit(tx -> tx.spawn().set("Bag", Values.of("main", "ONBLOCK"))));
        });
    }

    enum Ambiguous {
        OLD,
        @RenamedFrom("OLD")
        NEW
    }

    @Test
    void aFormerNameThatIsStillInUseIsRefused() {
        record Plain(Ambiguous one) {}
        record Nested(List<Ambiguous> all) {}

        assertThat(refusal(ErrorCode.INVALID_DEFINITION, () -> Component.of(Plain.class)))
                .hasMessageContaining("'OLD'");
        assertThat(refusal(ErrorCode.INVALID_DEFINITION, () -> Component.of(Nested.class)))
                .hasMessageContaining("'OLD'");
    }
}
