package dev.entable.save;

import static dev.entable.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.LoadOption;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Assemblage;
import dev.entable.model.ChildOf;
import dev.entable.model.Component;
import dev.entable.model.Definitions;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Partial saves, merges, and loads that keep the world's assemblages. */
class PartsTest {
    private static final Query ALL = Query.all().includingInactive();
    private static final Query ANN = ALL.labelled("ann");
    private static final Field HP = Field.of("hp", FieldType.INT);
    private static final Component<Values> STATS = Component.named(
            "Stats",
            HP,
            Field.of("title", FieldType.TEXT).withOptional(true),
            Field.of("perks", FieldType.JSON).withMerge(true).withDefault(Map.of("luck", 1)));
    private static final Component<Values> BAG = Component.named("Bag", Field.of("items", FieldType.ENTITIES));
    private static final Component<Values> OWNED = Component.named("Owned", Field.of("owner", FieldType.ENTITY));
    private static final Component<Values> AIM =
            Component.named("Aim", Field.of("target", FieldType.ENTITY), Field.of("seen", FieldType.ENTITIES));
    private static final Component<Values> GLOW =
            Component.named("Glow", Field.of("near", FieldType.ENTITY)).withTransient(true);
    private static final Component<Values> SKY = Component.named("Sky").withSingleton(true);
    private static final Definitions DEFINITIONS = new Definitions(
            List.of(SKY, STATS, BAG, OWNED, AIM, GLOW),
            List.of(
                    Assemblage.named("Ghost").with(SKY),
                    Assemblage.named("Mob").with(STATS, Values.of("hp", 10)),
                    Assemblage.named("Sword").with(OWNED, Values.of("owner", "@parent")),
                    Assemblage.named("Warrior")
                            .extending("Mob")
                            .with(BAG)
                            .withChild(Assemblage.named("sword").extending("Sword"))));

    private final Entable store = Entable.inMemory();
    private final World night = store.world("night");
    private final World today = store.world("today");

    @TempDir
    Path folder;

    /** Bob is 1 with his sword 2, Ann 3 with hers 4; then her potion 5, her pet 6 and its collar 7. */
    @BeforeEach
    void populate() {
        night.define(DEFINITIONS);
        night.edit(tx -> {
            Entity bob = tx.spawn("Warrior").setLabel("bob");
            Entity ann = tx.spawn("Warrior").setLabel("ann");
            Entity potion = tx.spawn().setLabel("potion").setActive(false);
            Entity pet = tx.spawn("Mob").set(OWNED, Values.of("owner", ann.id()));
            tx.spawn(new ChildOf(pet.id())).setLabel("collar");
            ann.set(BAG, Values.of("items", List.of(potion.id(), potion.id())))
                    .set(STATS, Values.of("hp", 7).with("perks", Map.of("rage", 2)))
                    .set(AIM, Values.of("target", bob.id()).with("seen", List.of(bob.id(), pet.id())))
                    .set(GLOW, Values.of("near", bob.id()));
            tx.spawnTransient(new ChildOf(ann.id())).set(OWNED, Values.of("owner", bob.id()));
        });
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void aPartHoldsWhatIsTiedToItsMatchesAndOnlyTheDefinitionsThatTheyNeed() {
        store.load("part", stream(hero()));
        World part = store.existing("part");

        assertThat(ids(part)).containsExactly(3L, 4L, 5L, 6L, 7L);
        assertThat(entity(part, 3).get(AIM)).isEqualTo(Values.of("target", null).with("seen", List.of(id(6))));
        assertThat(part.view().definitions().components())
                .extracting(Component::name)
                .containsExactly("Stats", "Bag", "Owned", "Aim", "ChildOf");
        assertThat(part.view().definitions().assemblages())
                .extracting(Assemblage::name)
                .containsExactly("Mob", "Sword", "Warrior");
        assertThat(ids(loaded(part(night, ANN)))).containsExactly(3L, 4L);
        assertThat(ids(loaded(part(night, ALL.labelled("potion"), "Bag.items"))))
                .containsExactly(3L, 4L, 5L);
        assertThat(entity(loaded(part(night, ALL.labelled("collar"))), 7).parent())
                .isEmpty();
        assertThat(ids(loaded(part(today, ALL, "ChildOf.parent")))).isEmpty();
    }

    @Test
    void aPartAgreesWithANaiveSearchAndMergesToTheSameShape() {
        Random random = new Random(17);
        today.define(DEFINITIONS);
        int count = 3_000;
        today.edit(tx -> {
            for (int i = 0; i < count; i++) {
                tx.spawn().set(STATS, Values.of("hp", i + 1));
            }
            for (int i = 2; i <= count; i++) {
                Entity entity = tx.entity(id(i));
                EntityId other = id(1 + random.nextInt(count));
                switch (random.nextInt(9)) {
                    case 0 -> entity.set(new ChildOf(id(1 + random.nextInt(i - 1))));
                    case 1, 2 -> entity.set(OWNED, Values.of("owner", other));
                    case 3 -> entity.set(BAG, Values.of("items", List.of(other, id(1 + random.nextInt(count)))));
                    default -> entity.set(AIM, Values.of("target", other));
                }
            }
        });
        for (int round = 0; round < 12; round++) {
            int from = 1 + random.nextInt(count - 10);
            Set<Long> expected = new TreeSet<>();
            for (long id = from; id < from + 10; id++) {
                expected.add(id);
            }
            for (int size = 0; size < expected.size(); ) {
                size = expected.size();
                today.view().query(ALL).forEach(entity -> addTied(entity, expected));
            }
            Query query = ALL.where("Stats.hp >= ? and Stats.hp < ?", from, from + 10);

            Map<EntityId, EntityId> ids = night.merge(stream(part(today, query, "Owned.owner", "Bag.items")))
                    .ids();

            assertThat(ids.keySet()).extracting(EntityId::value).containsExactlyElementsOf(expected);
            ids.forEach((old, now) -> {
                Entity copy = night.view().entity(now);
                assertThat(copy.get(STATS).getInt("hp")).isEqualTo(old.value());
                assertThat(ties(copy))
                        .isEqualTo(ties(today.view().entity(old)).stream()
                                .map(ids::get)
                                .toList());
            });
        }
    }

    private static void addTied(Entity entity, Set<Long> members) {
        long own = entity.id().value();
        if (entity.parent()
                .filter(parent -> members.contains(parent.id().value()))
                .isPresent()) {
            members.add(own);
        }
        for (EntityId other : ties(entity)) {
            if (members.contains(own) || members.contains(other.value())) {
                members.addAll(List.of(own, other.value()));
            }
        }
    }

    private static List<EntityId> ties(Entity entity) {
        List<EntityId> ties = new ArrayList<>();
        entity.find(OWNED).flatMap(owned -> owned.getEntity("owner")).ifPresent(ties::add);
        entity.find(BAG).ifPresent(bag -> ties.addAll(bag.getEntities("items")));
        return ties;
    }

    @Test
    void onlyStoredEntityFieldsCanBeFollowed() {
        assertThat(refusal(ErrorCode.INVALID_REQUEST, () -> part(night, ANN, "Bag")))
                .hasMessageContaining("such as Owned.owner");
        assertThat(refusal(ErrorCode.INVALID_REQUEST, () -> part(night, ANN, "Stats.hp")))
                .hasMessageContaining("type int");
        assertThat(refusal(ErrorCode.INVALID_REQUEST, () -> part(night, ANN, "Glow.near")))
                .hasMessageContaining("transient");
        assertThat(refusal(ErrorCode.UNKNOWN_FIELD, () -> part(night, ANN, "Bag.item")))
                .hasMessageContaining("Did you mean 'items'?");
        refusal(ErrorCode.UNKNOWN_COMPONENT, () -> part(night, ANN, "Sack.items"));
    }

    @Test
    void namesWithDotsCanBeFollowedUnlessTheyReadTwoWays() {
        night.define(Component.named("mod:tie.soul", Field.of("to.whom", FieldType.ENTITY)));
        night.edit(tx -> tx.entity(id(3)).set("mod:tie.soul", Values.of("to.whom", id(5))));
        assertThat(ids(loaded(part(night, ANN, "mod:tie.soul.to.whom")))).containsExactly(3L, 4L, 5L);

        night.define(Component.named("mod:tie", Field.of("soul.to.whom", FieldType.ENTITY)));
        assertThat(refusal(ErrorCode.INVALID_REQUEST, () -> part(night, ANN, "mod:tie.soul.to.whom")))
                .hasMessageContaining("a field of 'mod:tie' and one of 'mod:tie.soul'");
    }

    @ParameterizedTest
    @EnumSource
    void aPartStaysOneThroughADatabaseAndReplacesAWorldOnlyByForce(Tool tool) throws Exception {
        String dump = tool.dumpAfter(hero(), folder);

        assertThat(refusal(ErrorCode.WOULD_LOSE_DATA, () -> store.load("night", stream(dump))))
                .hasMessageContaining("only a part", "LoadOption.FORCE");
        refusal(ErrorCode.WOULD_LOSE_DATA, () -> store.check("night", stream(dump)));
        assertThat(ids(night)).hasSize(8);
        assertThat(today.merge(stream(dump)).ids()).hasSize(5);

        store.load("night", stream(dump), LoadOption.FORCE);
        assertThat(ids(night)).containsExactly(3L, 4L, 5L, 6L, 7L);
        assertThat(store.load("today", stream(whole(night))).entityCount()).isEqualTo(5);
    }

    @Test
    void aCharacterMovesIntoARunningWorldAndIsStillThereAfterARestart() {
        Path file = folder.resolve("ann.sql.gz");
        night.save(file, ANN, "Owned.owner", "Bag.items");
        String merged;
        try (Entable stored = Entable.open(folder)) {
            World world = stored.world("main");
            world.define(AIM, STATS);
            world.define(Assemblage.named("Mob").with(STATS, Values.of("hp", 99)));
            world.edit(tx -> tx.spawn("Mob"));
            world.run();

            assertThat(world.merge(file).ids())
                    .isEqualTo(Map.of(id(3), id(2), id(4), id(3), id(5), id(4), id(6), id(5), id(7), id(6)));

            assertThat(world.status().running()).isTrue();
            assertThat(world.view().epoch()).isOne();
            world.pause();
            Entity ann = entity(world, 2);
            assertThat(ann.label()).contains("ann");
            assertThat(ann.assemblage()).contains("Warrior");
            assertThat(ann.children()).extracting(Entity::id).containsExactly(id(3));
            assertThat(ann.get(BAG).getEntities("items")).containsExactly(id(4), id(4));
            assertThat(ann.get(STATS))
                    .isEqualTo(Values.of("hp", 7).with("title", null).with("perks", Json.parse("{\"rage\":2}")));
            assertThat(entity(world, 4).active()).isFalse();
            assertThat(entity(world, 5).get(OWNED).getEntity("owner")).contains(id(2));
            assertThat(entity(world, 6).parent().map(Entity::id)).contains(id(5));
            assertThat(world.view().resolve("Warrior").components().get("Stats").getInt("hp"))
                    .isEqualTo(99);
            merged = whole(world);
        }
        try (Entable stored = Entable.open(folder)) {
            assertThat(whole(stored.existing("main"))).isEqualTo(merged);
        }
    }

    @Test
    void aLevelMergesTwiceAndADryRunChangesNothing() {
        String level = whole(night);
        String before = whole(today);
        Map<EntityId, EntityId> foreseen =
                today.merge(stream(level), LoadOption.DRY_RUN).ids();
        assertThat(whole(today)).isEqualTo(before);

        assertThat(today.merge(stream(level)).ids()).isEqualTo(foreseen).hasSize(7);
        assertThat(today.merge(stream(level)).ids()).containsEntry(id(3), id(10));

        assertThat(ids(today)).hasSize(14);
        assertThat(entity(today, 10).get(AIM).getEntity("target")).contains(id(8));
        refusal(ErrorCode.INVALID_REQUEST, () -> today.merge(stream(level), LoadOption.FORCE));
    }

    @Test
    void valuesTakeTheWorldsTypesAndIdsAreRenumberedOnlyWhereTheyAreKnownToBeIds() {
        night.define(Component.named("Memo", Field.of("friends", FieldType.JSON), Field.of("raw", FieldType.JSON)));
        night.edit(tx ->
                tx.entity(id(3)).set("Memo", Values.of("friends", List.of(6)).with("raw", List.of(6))));
        today.define(
                Component.named("Memo", Field.of("friends", FieldType.ENTITIES), Field.of("raw", FieldType.JSON)),
                Component.named("Owned", Field.of("owner", FieldType.ENTITIES)),
                stats(
                        Field.of("hp", FieldType.DOUBLE),
                        Field.of("mana", FieldType.INT).withDefault(3)));

        today.merge(stream(hero()));

        assertThat(entity(today, 1).get("Memo"))
                .isEqualTo(Values.of("friends", List.of(id(4))).with("raw", Json.parse("[6]")));
        assertThat(entity(today, 1).get("Stats").asMap())
                .containsEntry("hp", 7.0)
                .containsEntry("mana", 3);
        assertThat(entity(today, 4).get("Owned").getEntities("owner")).containsExactly(id(1));
    }

    @Test
    void aClashLeavesNeitherEntitiesNorDefinitions() {
        assertClash("'Stats.title', a field that the world lacks", Component.named("Stats", HP));
        assertClash("Assemblage 'Mob' of the save has 10 in 'Stats.hp'", stats(Field.of("hp", FieldType.BOOL)));
        assertClash("Entity 3 of the save has 7 in 'Stats.hp'", stats(Field.ofEnum("hp", List.of("10"))));
        assertClash("in 'Bag.items'", Component.named("Bag", Field.of("items", FieldType.ENTITY)));

        night.edit(tx -> tx.entity(id(7)).add(SKY));
        today.define(SKY);
        today.edit(tx -> tx.spawn().add(SKY));
        String before = whole(today);
        assertThat(refusal(ErrorCode.SINGLETON_TAKEN, () -> today.merge(stream(hero()))))
                .hasMessageContaining("'Sky'", "entity 1 of the world");
        assertThat(whole(today)).isEqualTo(before);
    }

    @Test
    void aCycleIsRefusedByTheIdsOfTheSave() {
        String cyclic = hero().replace("(7, 6)", "(7, 7)");

        assertThat(refusal(ErrorCode.CYCLE, () -> today.merge(stream(cyclic))))
                .hasMessageContaining("Entity 7 is its own parent");
    }

    private void assertClash(String message, Component<Values> own) {
        World world = store.world("w" + store.worldNames().size());
        world.define(own);
        String before = whole(world);
        assertThat(refusal(ErrorCode.WOULD_LOSE_DATA, () -> world.merge(stream(hero()))))
                .hasMessageContaining(message);
        assertThat(whole(world)).isEqualTo(before);
    }

    record Stats(byte hp, Optional<String> title, Json perks) {}

    @Test
    void aGameRefusesOtherVersionsAndValuesThatItsRecordsCannotRead() {
        String old = whole(store.world("old", quest(1)));
        World world = store.world("new", quest(2));

        assertThat(refusal(ErrorCode.GAME_MISSING, () -> world.merge(stream(old))))
                .hasMessageContaining("version 1", "Upgrade the file first");
        assertThat(refusal(ErrorCode.GAME_MISSING, () -> store.existing("old").merge(stream(whole(world)))))
                .hasMessageContaining("Upgrade the world first");
        refusal(ErrorCode.GAME_MISSING, () -> world.merge(stream(old.replace("'quest', 1", "'chess', 2"))));
        assertThat(world.merge(stream(hero())).ids()).hasSize(5);

        night.edit(tx -> tx.entity(id(6)).patch(STATS, Values.of("hp", 300)));
        assertThat(refusal(ErrorCode.WOULD_LOSE_DATA, () -> world.merge(stream(hero()))))
                .hasMessageContaining("Entity 6 of the save", "300");
    }

    private static Game quest(int version) {
        return Game.named("quest")
                .version(version)
                .components(Component.of(Stats.class))
                .build();
    }

    @Test
    void aMergeIsOneRequest() {
        try (Entable small =
                Entable.open(Options.inMemory().withLimits(Limits.DEFAULT.with(Limit.REQUEST_ENTITIES, 4)))) {
            assertThat(refusal(ErrorCode.OVER_LIMIT, () -> small.world("main").merge(stream(hero()))))
                    .hasMessageContaining("REQUEST_ENTITIES");
        }
    }

    @Test
    void aSaveLoadsUnderThePresentAssemblagesAndKeepsThoseThatItsEntitiesCameFrom() {
        today.define(stats(Field.of("hp", FieldType.LONG), Field.of("mana", FieldType.INT)), Component.named("Fur"));
        today.define(
                Assemblage.named("Mob").with("Stats", Values.of("hp", 99).with("mana", 5)),
                Assemblage.named("Wolf").extending("Mob").with("Fur", Values.EMPTY));

        store.load("today", stream(whole(night)), LoadOption.KEEP_ASSEMBLAGES);

        assertThat(today.view().definitions().assemblages())
                .extracting(Assemblage::name)
                .containsExactly("Mob", "Sword", "Warrior", "Wolf");
        assertThat(entity(today, 6).assemblage()).contains("Mob");
        assertThat(entity(today, 6).get("Stats").asMap())
                .containsEntry("hp", 10L)
                .containsEntry("mana", 0);
        long spawned = today.write(tx -> tx.spawn("Wolf").get("Stats").getLong("hp"));
        assertThat(spawned).isEqualTo(99);
        assertThat(whole(loaded(whole(today)))).isEqualTo(whole(today));
    }

    @Test
    void keptAssemblagesLoseSavedValuesOnlyByForce() {
        today.define(Component.named("Stats", HP));
        today.define(Assemblage.named("Mob").with("Stats", Values.of("hp", 99)));
        String save = whole(night);

        assertThat(refusal(
                        ErrorCode.WOULD_LOSE_DATA,
                        () -> store.load("today", stream(save), LoadOption.KEEP_ASSEMBLAGES)))
                .hasMessageContaining("perks", "Load it without keeping them", "LoadOption.FORCE");
        assertThat(ids(today)).isEmpty();

        store.load("today", stream(save), LoadOption.KEEP_ASSEMBLAGES, LoadOption.FORCE);
        assertThat(entity(today, 3).get("Stats")).isEqualTo(Values.of("hp", 7));
    }

    @Test
    void aKeptAssemblageOfAGameStaysAsTunedAfterARestart() {
        Game game = Game.named("quest")
                .components(STATS)
                .assemblages(Assemblage.named("Mob").with(STATS, Values.of("hp", 10)))
                .build();
        Assemblage tuned = Assemblage.named("Mob").with(STATS, Values.of("hp", 99));
        String save;
        try (Entable stored = Entable.open(folder)) {
            World world = stored.world("main", game);
            save = whole(world);
            world.define(tuned);
        }
        try (Entable stored = Entable.open(Options.folder(folder).withGame(game))) {
            stored.load("main", stream(save), LoadOption.KEEP_ASSEMBLAGES);
        }
        try (Entable stored = Entable.open(folder)) {
            assertThat(stored.world("main", game).view().assemblage("Mob")).isEqualTo(tuned);
        }
    }

    /** {@link #STATS} with other fields in place of its first. */
    private static Component<Values> stats(Field... first) {
        List<Field> fields = new ArrayList<>(List.of(first));
        fields.addAll(STATS.fields().subList(1, 3));
        return Component.named("Stats", fields);
    }

    private String hero() {
        return part(night, ANN, "Owned.owner", "Bag.items");
    }

    private World loaded(String save) {
        store.load("scratch", stream(save), LoadOption.FORCE);
        return store.existing("scratch");
    }

    private static String part(World world, Query query, String... follow) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(world.view(), out, query, follow);
        return out.toString(StandardCharsets.UTF_8);
    }

    private static String whole(World world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(world.view(), out);
        return out.toString(StandardCharsets.UTF_8);
    }

    private static InputStream stream(String save) {
        return new ByteArrayInputStream(save.getBytes(StandardCharsets.UTF_8));
    }

    private static List<Long> ids(World world) {
        return world.view().query(ALL).stream()
                .map(entity -> entity.id().value())
                .toList();
    }

    private static Entity entity(World world, long id) {
        return world.view().entity(id(id));
    }

    private static EntityId id(long value) {
        return new EntityId(value);
    }
}
