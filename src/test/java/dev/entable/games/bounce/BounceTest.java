package dev.entable.games.bounce;

import static dev.entable.games.bounce.Bounce.BOUNCY;
import static dev.entable.games.bounce.Bounce.POSITION;
import static dev.entable.games.bounce.Bounce.SPRITE;
import static dev.entable.games.bounce.Bounce.VELOCITY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.SystemStatus;
import dev.entable.World;
import dev.entable.games.Playground;
import dev.entable.games.bounce.Bounce.Position;
import dev.entable.games.bounce.Bounce.Velocity;
import dev.entable.model.EntityId;
import dev.entable.world.Query;
import dev.entable.world.View;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BounceTest {
    @RegisterExtension
    final Playground playground = new Playground("bounce");

    @Test
    void itStartsWithTwelveBallsFortyStarsAndAComet() {
        World world = playground.populated(0);
        View view = world.view();
        assertThat(view.query(POSITION, VELOCITY, SPRITE, BOUNCY).count()).isEqualTo(12);
        assertThat(view.query(Query.of(POSITION, SPRITE).without(VELOCITY)).count())
                .isEqualTo(40);
        assertThat(view.query(Query.of(POSITION, VELOCITY).without(BOUNCY)).count())
                .isEqualTo(1);
        assertThat(world.systems()).extracting(SystemStatus::name).containsExactly("movement", "bounce");
    }

    @Test
    void movementAddsVelocityTimesDt() {
        World world = playground.empty();
        EntityId id = world.write(
                tx -> tx.spawn(new Position(10, 20), new Velocity(60, -120)).id());
        world.step();
        assertThat(world.view().entity(id).get(POSITION)).isEqualTo(new Position(11, 18));
    }

    @ParameterizedTest
    @CsvSource({
        "1,99,-120,60,120,60",
        "799,99,120,60,-120,60",
        "99,1,60,-120,60,120",
        "99,449,60,120,60,-120",
        "799,449,120,120,-120,-120",
        "-9,99,60,0,60,0"
    })
    void aBallTurnsWhenItHeadsOutOfTheField(
            double x, double y, double dx, double dy, double turnedDx, double turnedDy) {
        World world = playground.empty();
        EntityId id = world.write(
                tx -> tx.spawn("Ball", new Position(x, y), new Velocity(dx, dy)).id());
        world.step();
        assertThat(world.view().entity(id).get(VELOCITY)).isEqualTo(new Velocity(turnedDx, turnedDy));
    }

    @Test
    void ballsStayInStarsStandStillAndTheCometLeaves() {
        World world = playground.populated(3);
        View start = world.view();
        for (int round = 0; round < 100; round++) {
            world.step(11);
            assertThat(world.view().query(BOUNCY)).allSatisfy(ball -> {
                assertThat(ball.get(POSITION).x()).isBetween(0.0, 800.0);
                assertThat(ball.get(POSITION).y()).isBetween(0.0, 450.0);
            });
        }
        assertThat(world.view().query(Query.all().from("Star")))
                .hasSize(40)
                .allMatch(star ->
                        star.get(POSITION).equals(start.entity(star.id()).get(POSITION)));
        assertThat(world.view().labelled("comet").orElseThrow().get(POSITION).x())
                .isGreaterThan(2000);
    }
}
