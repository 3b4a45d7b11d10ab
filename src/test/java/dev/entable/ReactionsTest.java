package dev.entable;

import static dev.entable.Fixtures.FROZEN;
import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.VELOCITY;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.ids;
import static dev.entable.Fixtures.refusal;
import static dev.entable.Fixtures.spawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Position;
import dev.entable.Fixtures.Velocity;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.world.Changes;
import dev.entable.world.Query;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The edges of asking what changed, which {@link ModelAgreementTest} does not reach, and feeds on some components. */
class ReactionsTest {
    private final World world = Fixtures.inMemory(game().system("move", Fixtures::move));

    @Test
    void aSystemSeesNeitherItsOwnWritesNorEqualOnesButDoesSeeItsOwnDestroys() {
        EntityId first = spawn(world, new Health(1));
        EntityId second = spawn(world, new Health(1));
        world.stepWith(tick -> {
            tick.added(HEALTH).forEach(entity -> entity.set(new Health(2)));
            tick.entity(second).destroy();
        });
        world.edit(tx -> tx.entity(first).remove(HEALTH).set(new Health(2)));

        world.stepWith(tick -> {
            assertThat(tick.added(HEALTH)).isEmpty();
            assertThat(tick.changed(HEALTH)).isEmpty();
            assertThat(tick.removed(HEALTH)).singleElement().satisfies(old -> {
                assertThat(old.id()).isEqualTo(second);
                assertThat(old.get(HEALTH)).isEqualTo(new Health(2));
            });
        });
    }

    @Test
    void aSystemThatFirstAsksLateIsToldOfAllButIsNotRestored() {
        spawn(world, new Health(1));
        world.stepWith(tick -> assertThat(tick.restored()).isTrue());
        world.stepWith(tick -> {
            assertThat(tick.restored()).isFalse();
            assertThat(tick.added(HEALTH)).hasSize(1);
        });
        world.stepWith(tick -> {});
        world.stepWith(tick -> assertThat(tick.added(HEALTH)).isEmpty());
    }

    @Test
    void aNewShapeIsAChangeForAllWhoKeepTheComponent() {
        Component<?> mana = Component.named("Mana", Field.of("points", FieldType.INT));
        world.define(mana);
        world.edit(tx -> tx.spawn().add(mana));
        world.stepWith(tick -> tick.added(mana));
        world.define(Component.named("Mana", Field.of("points", FieldType.DOUBLE)));
        world.edit(tx -> tx.spawn().add(mana));

        world.stepWith(tick -> assertThat(List.of(ids(tick.removed(mana)), ids(tick.changed(mana)), ids(tick.added(mana))))
                .containsExactly(List.of(), List.of(1L), List.of(2L)));
    }

    @Test
    void askingInsideALoopOverColumnsIsRefused() {
        spawn(world, new Health(1));
        assertThat(refusal(
                        ErrorCode.SYSTEM_FAILED,
                        () -> world.stepWith(tick -> tick.chunks(Query.of(HEALTH), chunk -> tick.changed(HEALTH)))))
                .hasMessageContaining("Ask for them before or afterwards");
    }

    @Test
    void aFeedOnChosenComponentsIgnoresTheOthersUnlessTheyDecideAMatch() {
        EntityId slow = spawn(world, new Position(0, 0), new Velocity(1, 0), new Health(5));
        EntityId fast = spawn(world, new Position(0, 0), new Velocity(6, 0), new Health(6));
        Query near = Query.of(VELOCITY).without(FROZEN).where("Position.x < 10");
        try (World.ChangeFeed feed = world.changes(near, HEALTH)) {
            assertThat(next(feed).entered()).hasSize(2);
            world.step();
            assertThat(next(feed).changed()).isEmpty();

            world.step();
            world.edit(tx -> tx.update(HEALTH, health -> new Health(0)));
            Changes changes = next(feed);
            assertThat(changes.left()).containsExactly(fast);
            assertThat(changes.before().entity(fast).get(HEALTH)).isEqualTo(new Health(6));
            assertThat(changes.changed())
                    .singleElement()
                    .satisfies(patch -> assertThat(patch.components()).containsOnlyKeys("Health"));

            world.edit(tx -> tx.entity(slow).set(new Velocity(0, 0)));
            assertThat(feed.next(Duration.ZERO)).isEmpty();
            world.edit(tx -> tx.entity(slow).add(FROZEN));
            assertThat(next(feed).left()).containsExactly(slow);
            world.edit(tx -> tx.entity(fast).add(POSITION).set(new Position(0, 0)));
            assertThat(ids(next(feed).entered())).containsExactly(fast.value());
        }
        refusal(ErrorCode.UNKNOWN_COMPONENT, () -> world.changes(near, Component.named("Helth")));
    }

    private static Changes next(World.ChangeFeed feed) {
        return feed.next(Duration.ZERO).orElseThrow();
    }
}
