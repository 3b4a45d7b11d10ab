package dev.entable.definitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Assemblage;
import dev.entable.model.AssemblagePatch;
import dev.entable.model.Component;
import dev.entable.model.Definitions;
import dev.entable.model.Values;
import dev.entable.world.Game;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game that bundles a sheet, in a world whose users patch it too. */
class GamePatchesTest {
    record Stats(int hp, int speed) {}

    private static final Component<Stats> STATS = Component.of(Stats.class);

    @TempDir
    Path folder;

    private void open(int speed, Consumer<World> work) {
        Game game = Game.named("cave")
                .components(STATS)
                .assemblages(Assemblage.named("Goblin").with(new Stats(1, speed)))
                .definitions(GamePatchesTest.class, "goblins.csv")
                .build();
        try (Entable store = Entable.open(Options.folder(folder))) {
            work.accept(store.world("main", game));
        }
    }

    private static boolean patch(World world, int hp) {
        return world.define(Definitions.of(
                        AssemblagePatch.of(Assemblage.named("Goblin").with(STATS, Values.of("hp", hp)))))
                .changed();
    }

    private static Stats stats(World world, String assemblage) {
        return world.view().resolve(assemblage).get(STATS);
    }

    @Test
    void anAssemblageFollowsItsGameUnlessAPatchLeavesItDifferent() {
        open(1, world -> {
            assertThat(stats(world, "Chief")).isEqualTo(new Stats(40, 1));
            assertThat(patch(world, 12)).isFalse();
        });
        open(2, world -> {
            assertThat(stats(world, "Goblin")).isEqualTo(new Stats(12, 2));
            assertThat(patch(world, 99)).isTrue();
            assertThat(patch(world, 12)).isTrue();
        });
        open(3, world -> {
            assertThat(stats(world, "Goblin")).isEqualTo(new Stats(12, 3));
            assertThat(patch(world, 99)).isTrue();
        });
        open(4, world -> {
            assertThat(stats(world, "Goblin")).isEqualTo(new Stats(99, 3));
            assertThatThrownBy(() -> world.deleteAssemblage("Chief")).hasMessageContaining("game");
        });
    }
}
