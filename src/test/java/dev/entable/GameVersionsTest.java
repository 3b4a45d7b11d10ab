package dev.entable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Default;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Named;
import dev.entable.model.RenamedFrom;
import dev.entable.model.Values;
import dev.entable.testing.Postgres;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Upgrade;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a stored world, or an old save, becomes when its game changes or is missing. */
class GameVersionsTest {
    @Named("Gun")
    record FirstGun(int power, int barrels) {}

    @Named("Gun")
    record SecondGun(
            @RenamedFrom("power") long damage,
            int barrels,
            @Default("5") int range) {}

    @Named("Gun")
    record ThirdGun(long salvo, @Default("5") int range) {}

    private static final Component<FirstGun> FIRST_GUN = Component.of(FirstGun.class);
    private static final Component<SecondGun> SECOND_GUN = Component.of(SecondGun.class);
    private static final Component<ThirdGun> THIRD_GUN = Component.of(ThirdGun.class);
    private static final EntityId TANK = new EntityId(1);

    private static final Game FIRST = tanks(1, FIRST_GUN)
            .populate(tick -> tick.spawn(new FirstGun(10, 3)))
            .build();
    private static final Game SECOND = tanks(2, SECOND_GUN).build();
    private static final Game THIRD = tanks(3, THIRD_GUN)
            .upgrade(2, upgrade -> upgrade.define(SECOND_GUN))
            .upgrade(3, GameVersionsTest::mergeBarrels)
            .build();

    /** Where an old world comes from. */
    enum Source {
        H2,
        POSTGRES,
        SAVE
    }

    @TempDir
    Path folder;

    private Options place;

    @BeforeEach
    void useH2() {
        place = Options.folder(folder);
    }

    @ParameterizedTest
    @EnumSource
    void aRenamedWidenedAndExtendedComponentNeedsNoStep(Source source) {
        store(source, FIRST);
        open(
                source,
                SECOND,
                world -> assertThat(world.view().entity(TANK).get(SECOND_GUN)).isEqualTo(new SecondGun(10, 3, 5)));
    }

    @ParameterizedTest
    @EnumSource
    void stepsRunInOrderAndOnlyOnce(Source source) {
        store(source, FIRST);
        open(
                source,
                THIRD,
                world -> assertThat(world.view().entity(TANK).get(THIRD_GUN)).isEqualTo(new ThirdGun(30, 5)));
        with(
                THIRD,
                world -> assertThat(world.view().entity(TANK).get(THIRD_GUN)).isEqualTo(new ThirdGun(30, 5)));
    }

    @ParameterizedTest
    @EnumSource
    void aFailingStepUndoesTheEarlierOnes(Source source) {
        Game failing = tanks(3, THIRD_GUN)
                .upgrade(2, upgrade -> upgrade.define(SECOND_GUN))
                .upgrade(3, upgrade -> {
                    throw new IllegalStateException("jammed");
                })
                .build();
        assertThat(refusal(source, FIRST, failing, ErrorCode.UPGRADE_FAILED))
                .hasMessageContainingAll("'tanks'", "version 3", "jammed");
    }

    @ParameterizedTest
    @EnumSource
    void onlyAStepMayDropValues(Source source) {
        assertThat(refusal(source, FIRST, tanks(2, THIRD_GUN).build(), ErrorCode.UPGRADE_FAILED))
                .hasMessageContainingAll("barrels", "upgrade step");
    }

    @ParameterizedTest
    @EnumSource
    void aNewerVersionIsRefused(Source source) {
        assertThat(refusal(source, SECOND, FIRST, ErrorCode.NEWER_VERSION))
                .hasMessageContaining("Install version 2 or newer");
    }

    @Test
    void withoutItsGameAWorldIsReadEditedAndSavedButNotTicked() {
        store(Source.H2, FIRST);
        try (Entable store = Entable.open(place)) {
            World world = store.existing("main");
            assertThat(world.view().entity(TANK).get("Gun").getInt("power")).isEqualTo(10);
            world.edit(tx -> tx.entity(TANK).patch("Gun", Values.of("power", 11)));
            world.save(slot());
            assertThat(code(world::step)).isEqualTo(ErrorCode.GAME_MISSING);
            assertThat(code(world::run)).isEqualTo(ErrorCode.GAME_MISSING);
        }
        for (Source source : List.of(Source.H2, Source.SAVE)) {
            open(source, THIRD, world -> {
                world.step();
                assertThat(world.view().entity(TANK).get(THIRD_GUN).salvo()).isEqualTo(33);
            });
        }
    }

    @Test
    void aWorldOfAnotherGameIsNotTakenOver() {
        assertThat(refusal(Source.H2, FIRST, Game.named("ships").build(), ErrorCode.GAME_MISSING))
                .hasMessageContaining("'tanks'");
    }

    @Test
    void aGameOwnsItsComponentsEvenWhileItIsMissing() {
        Consumer<World> reshaping = world -> {
            assertThat(code(() -> world.define(Definitions.of(SECOND_GUN), DefineOption.FORCE)))
                    .isEqualTo(ErrorCode.OWNED_BY_GAME);
            assertThat(code(() -> world.deleteComponent("Gun", DefineOption.FORCE)))
                    .isEqualTo(ErrorCode.OWNED_BY_GAME);
            world.define(FIRST_GUN, Component.named("Painted"));
        };
        with(FIRST, reshaping);
        try (Entable store = Entable.open(place)) {
            reshaping.accept(store.existing("main"));
        }
    }

    @Test
    void assemblagesFollowTheGameUntilTheyAreChanged() {
        with(
                tanks(1, FIRST_GUN)
                        .assemblages(armed("Light", 1), armed("Heavy", 2))
                        .build(),
                world -> world.define(armed("Heavy", 99)));
        with(
                tanks(1, FIRST_GUN)
                        .assemblages(armed("Light", 5), armed("Heavy", 6), armed("Scout", 7))
                        .build(),
                world -> {
                    List<Integer> powers = world.write(tx -> Stream.of("Light", "Heavy", "Scout")
                            .map(name -> tx.spawn(name).get(FIRST_GUN).power())
                            .toList());
                    assertThat(powers).containsExactly(5, 99, 7);
                });
    }

    @Test
    void anAssemblageThatWasChangedKeepsItsValuesThroughARename() {
        with(FIRST, world -> world.define(armed("Custom", 99)));
        with(SECOND, world -> {
            SecondGun gun = world.write(tx -> tx.spawn("Custom").get(SECOND_GUN));
            assertThat(gun.damage()).isEqualTo(99);
        });
    }

    private static void mergeBarrels(Upgrade upgrade) {
        upgrade.define(THIRD_GUN);
        for (Entity old : upgrade.before().query(SECOND_GUN)) {
            SecondGun gun = old.get(SECOND_GUN);
            upgrade.entity(old.id()).patch(THIRD_GUN, Values.of("salvo", gun.damage() * gun.barrels()));
        }
    }

    private static Game.Builder tanks(int version, Component<?> gun) {
        return Game.named("tanks").version(version).components(gun);
    }

    private static Assemblage armed(String name, int power) {
        return Assemblage.named(name).with(FIRST_GUN, Values.of("power", power));
    }

    /** Why a world written by one game cannot be opened by another, having checked that the attempt changed nothing. */
    private EntableException refusal(Source source, Game writer, Game reader, ErrorCode code) {
        store(source, writer);
        if (source == Source.SAVE) {
            with(reader, World::step);
        }
        String before = stored();
        EntableException refusal =
                catchThrowableOfType(EntableException.class, () -> open(source, reader, World::step));
        assertThat(refusal.code()).isEqualTo(code);
        assertThat(stored()).isEqualTo(before);
        return refusal;
    }

    private void store(Source source, Game game) {
        if (source == Source.POSTGRES) {
            place = Options.database(Postgres.shared().newDatabase());
        }
        try (Entable store = source == Source.SAVE ? Entable.inMemory() : Entable.open(place)) {
            store.world("main", game).save(slot());
        }
    }

    private void open(Source source, Game game, Consumer<World> action) {
        with(game, world -> {
            if (source == Source.SAVE) {
                world.load(slot());
            }
            action.accept(world);
        });
    }

    private void with(Game game, Consumer<World> action) {
        try (Entable store = Entable.open(place)) {
            action.accept(store.world("main", game));
        }
    }

    private String stored() {
        try (Entable store = Entable.open(place)) {
            World world = store.existing("main");
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            world.save(world.view(), save);
            return save.toString(StandardCharsets.UTF_8);
        }
    }

    private Path slot() {
        return folder.resolve("slot.sql");
    }

    private static ErrorCode code(Runnable refused) {
        return catchThrowableOfType(EntableException.class, refused::run).code();
    }
}
