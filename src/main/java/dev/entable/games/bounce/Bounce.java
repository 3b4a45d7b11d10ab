package dev.entable.games.bounce;

import dev.entable.model.Assemblage;
import dev.entable.model.Column;
import dev.entable.model.Component;
import dev.entable.model.Default;
import dev.entable.model.Description;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.GameProvider;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.util.random.RandomGenerator;

/** Twelve balls turn at the walls of a field, forty stars stand still, and a comet leaves for good. */
public final class Bounce implements GameProvider {
    static final double WIDTH = 800;
    static final double HEIGHT = 450;

    @Description("A place in the field, in pixels from its top left corner.")
    record Position(double x, double y) {}

    @Description("Pixels a second.")
    record Velocity(double dx, double dy) {}

    @Description("A coloured circle.")
    record Sprite(
            @Default("8") double radius, @Default("#ffffff") String color) {}

    @Description("Turns at the walls.")
    record Bouncy() {}

    static final Component<Position> POSITION = Component.of(Position.class);
    static final Component<Velocity> VELOCITY = Component.of(Velocity.class);
    static final Component<Sprite> SPRITE = Component.of(Sprite.class);
    static final Component<Bouncy> BOUNCY = Component.of(Bouncy.class);

    private static final Column.OfDouble X = POSITION.doubleField("x");
    private static final Column.OfDouble Y = POSITION.doubleField("y");
    private static final Column.OfDouble DX = VELOCITY.doubleField("dx");
    private static final Column.OfDouble DY = VELOCITY.doubleField("dy");

    private static final Query MOVING = Query.of(POSITION, VELOCITY);
    private static final Query BOUNCING = MOVING.with(BOUNCY);

    private static final Assemblage STAR =
            Assemblage.named("Star").with(POSITION).with(new Sprite(1.5, "#e2e8f0"));
    private static final Assemblage COMET =
            Assemblage.named("Comet").with(POSITION).with(new Velocity(140, 45)).with(new Sprite(5, "#fbbf24"));
    private static final Assemblage BALL = Assemblage.named("Ball")
            .with(POSITION)
            .with(VELOCITY)
            .with(new Sprite(8, "#38bdf8"))
            .with(BOUNCY);

    @Override
    public Game game() {
        return Game.named("bounce")
                .components(POSITION, VELOCITY, SPRITE, BOUNCY)
                .assemblages(BALL, STAR, COMET)
                .system("movement", MOVING, Bounce::move)
                .system("bounce", BOUNCING, Bounce::bounce)
                .populate(Bounce::populate)
                .build();
    }

    /** The chunk form of a system: the fastest, for work on every entity. */
    private static void move(Tick tick) {
        double dt = tick.dt();
        tick.chunks(MOVING, chunk -> {
            Doubles.Writable x = chunk.write(X);
            Doubles.Writable y = chunk.write(Y);
            Doubles dx = chunk.read(DX);
            Doubles dy = chunk.read(DY);
            for (int i = 0; i < chunk.size(); i++) {
                x.set(i, x.get(i) + dx.get(i) * dt);
                y.set(i, y.get(i) + dy.get(i) * dt);
            }
        });
    }

    /** The loop form of a system: it may do anything to any entity. */
    private static void bounce(Tick tick) {
        for (Entity ball : tick.query(BOUNCING)) {
            Position at = ball.get(POSITION);
            Velocity v = ball.get(VELOCITY);
            if (leaves(at.x(), v.dx(), WIDTH) || leaves(at.y(), v.dy(), HEIGHT)) {
                ball.set(new Position(inside(at.x(), WIDTH), inside(at.y(), HEIGHT)));
                ball.set(new Velocity(turned(at.x(), v.dx(), WIDTH), turned(at.y(), v.dy(), HEIGHT)));
            }
        }
    }

    private static boolean leaves(double place, double speed, double size) {
        return (place <= 0 && speed < 0) || (place >= size && speed > 0);
    }

    private static double turned(double place, double speed, double size) {
        return leaves(place, speed, size) ? -speed : speed;
    }

    private static double inside(double place, double size) {
        return Math.max(0, Math.min(size, place));
    }

    private static void populate(Tick tick) {
        RandomGenerator random = tick.random();
        for (int i = 0; i < 12; i++) {
            double angle = random.nextDouble(0, 2 * Math.PI);
            double speed = random.nextDouble(80, 220);
            // Math.cos may differ in its last bit from one machine to the next; StrictMath never does.
            tick.spawn(
                    BALL, anywhere(random), new Velocity(speed * StrictMath.cos(angle), speed * StrictMath.sin(angle)));
        }
        for (int i = 0; i < 40; i++) {
            tick.spawn(STAR, anywhere(random));
        }
        tick.spawn(COMET, new Position(0, 60)).setLabel("comet");
    }

    private static Position anywhere(RandomGenerator random) {
        return new Position(random.nextDouble(0, WIDTH), random.nextDouble(0, HEIGHT));
    }
}
