package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.world.Game;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnershipTest {
    private static final Component<Values> GUN = Component.named("Gun", Field.of("damage", FieldType.INT));
    private static final Component<Values> RADIO = Component.named("Radio");

    @TempDir
    Path folder;

    @Test
    void aUserCannotReshapeRenameOrDeleteTheGamesComponent() {
        open(game(1, tank(10)), world -> {
            Definitions renamed =
                    Definitions.of(Component.named("Cannon", GUN.fields()).renamedFrom("Gun"));
            Definitions inferred = Definitions.of(Assemblage.named("A").with(GUN, Values.of("range", 1)));

            assertOwned(() -> world.define(Definitions.of(Component.named("Gun")), DefineOption.FORCE));
            assertOwned(() -> world.define(renamed));
            assertOwned(() -> world.define(inferred, DefineOption.INFER));
            assertOwned(() -> world.deleteComponent("Gun", DefineOption.FORCE));
        });
    }

    @Test
    void anIdenticalDefinitionFromAUserAltersNoOwnership() {
        open(
                game(1, tank(10)),
                world -> assertThat(world.define(world.view().definitions()).changed())
                        .isFalse());

        open(game(2, tank(20)), world -> {
            assertThat(world.view().component("Gun").ownedByGame()).isTrue();
            assertThat(world.view().assemblage("Tank")).isEqualTo(tank(20));
        });
    }

    @Test
    void anAssemblageThatAUserChangedStaysAsChangedButFollowsRenames() {
        open(game(1, tank(10)), world -> world.define(tank(11)));
        open(
                game(2, tank(20)),
                world -> assertThat(world.view().assemblage("Tank")).isEqualTo(tank(11)));

        Game renamed = Game.named("war")
                .version(3)
                .components(
                        Component.named("Gun", Field.of("power", FieldType.INT).renamedFrom("damage")))
                .assemblages(Assemblage.named("Panzer").renamedFrom("Tank"))
                .build();
        open(
                renamed,
                world -> assertThat(world.view().definitions().assemblages())
                        .containsExactly(Assemblage.named("Panzer").with("Gun", Values.of("power", 11))));
    }

    @Test
    void aUserCannotDeleteOrRenameTheGamesAssemblageEvenAfterChangingIt() {
        Definitions renamed = Definitions.of(Assemblage.named("Panzer").renamedFrom("Tank"));
        open(game(1, tank(10)), world -> {
            world.edit(tx -> tx.spawn("Tank"));
            for (int damage : new int[] {10, 11}) {
                world.define(tank(damage));
                assertOwned(() -> world.deleteAssemblage("Tank"));
                assertOwned(() -> world.deleteAssemblage("Tank", DefineOption.FORCE));
                assertOwned(() -> world.define(renamed, DefineOption.FORCE));
            }
        });
    }

    @Test
    void anAssemblageFromAGamesFileIsTheGamesToo() {
        try (Entable store = Entable.inMemory()) {
            World world = store.create("main", WorldOptions.DEFAULT.withGame("arena"));
            world.define(world.view().assemblage("Player").withDescription("Mine."));

            assertOwned(() -> world.deleteAssemblage("Player", DefineOption.FORCE));
        }
    }

    @Test
    void aWorldWithoutItsGameKeepsTheAssemblagesThatFollowIt() {
        open(game(1, tank(10)), World::view);

        try (Entable store = Entable.open(folder)) {
            assertOwned(() -> store.existing("main").deleteAssemblage("Tank", DefineOption.FORCE));
        }
    }

    @Test
    void anAssemblageThatIsChangedBackFollowsTheGameAgain() {
        open(game(1, tank(10)), world -> {
            world.define(tank(11));
            world.define(tank(10));
        });

        open(
                game(2, tank(20)),
                world -> assertThat(world.view().assemblage("Tank")).isEqualTo(tank(20)));
    }

    @Test
    void whatTheGameNoLongerGivesStaysAndBecomesTheUsers() {
        open(game(1, tank(10)), world -> world.define(RADIO));

        open(Game.named("war").version(2).components(RADIO).build(), world -> {
            assertThat(world.view().component("Radio").ownedByGame()).isTrue();
            world.deleteAssemblage("Tank");
            world.deleteComponent("Gun");
            assertThat(world.view().definitions()).isEqualTo(Definitions.of(RADIO));
        });
    }

    @Test
    void anUpgradeStepMayDropDataAndLeavesOwnershipAsItIs() {
        open(game(1, tank(10)), world -> world.edit(tx -> tx.spawn("Tank")));
        Component<Values> tag = Component.named("Gun");
        Assemblage tank = Assemblage.named("Tank").with(tag).withDescription("New.");
        Game.Builder next = Game.named("war").version(2).components(tag).assemblages(tank);

        assertThatThrownBy(() -> open(next.build(), World::view)).hasMessageContaining("'Gun.damage'");
        open(next.upgrade(2, upgrade -> upgrade.define(tag)).build(), world -> {
            assertThat(world.view().component("Gun").entityCount()).isEqualTo(1);
            assertThat(world.view().assemblage("Tank")).isEqualTo(tank);
        });
    }

    private void open(Game game, Consumer<World> session) {
        try (Entable store = Entable.open(folder)) {
            session.accept(store.world("main", game));
        }
    }

    private static Game game(int version, Assemblage assemblage) {
        return Game.named("war")
                .version(version)
                .components(GUN)
                .assemblages(assemblage)
                .build();
    }

    private static Assemblage tank(int damage) {
        return Assemblage.named("Tank").with(GUN, Values.of("damage", damage));
    }

    private static void assertOwned(Runnable change) {
        assertThat(catchThrowableOfType(EntableException.class, change::run).code())
                .isEqualTo(ErrorCode.OWNED_BY_GAME);
    }
}
