package dev.entable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.entable.model.Component;
import dev.entable.model.Default;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.OnDestroy;
import dev.entable.model.Reference;
import dev.entable.model.Singleton;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** The components and the small game that the library's own tests share. */
public final class Fixtures {
    record Position(double x, double y) {}

    record Velocity(double dx, double dy) {}

    record Health(@Default("10") int points) {}

    record Frozen() {}

    record Follows(EntityId leader) {}

    record Needs(@Reference(onDestroy = OnDestroy.DESTROY) EntityId host) {}

    @Singleton
    record Weather(String sky) {}

    record Push(double dx) {}

    static final Component<Position> POSITION = Component.of(Position.class);
    static final Component<Velocity> VELOCITY = Component.of(Velocity.class);
    static final Component<Health> HEALTH = Component.of(Health.class);
    static final Component<Frozen> FROZEN = Component.of(Frozen.class);
    static final Component<Follows> FOLLOWS = Component.of(Follows.class);
    static final Component<Needs> NEEDS = Component.of(Needs.class);
    static final Component<Weather> WEATHER = Component.of(Weather.class);
    static final Query MOVING = Query.of(POSITION, VELOCITY);

    private Fixtures() {}

    /** A game with these components and no systems yet. */
    static Game.Builder game() {
        return Game.named("test").components(POSITION, VELOCITY, HEALTH, FROZEN, FOLLOWS, NEEDS, WEATHER);
    }

    static World inMemory(Game.Builder game) {
        return Entable.inMemory().world("main", game.build());
    }

    static void move(Tick tick) {
        tick.update(POSITION, VELOCITY, (p, v) -> new Position(p.x() + v.dx(), p.y() + v.dy()));
    }

    static EntityId spawn(World world, Record... components) {
        return world.write(tx -> tx.spawn(components).id());
    }

    static List<Long> ids(Iterable<Entity> entities) {
        List<Long> ids = new ArrayList<>();
        entities.forEach(entity -> ids.add(entity.id().value()));
        return ids;
    }

    static String save(World world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(world.view(), out);
        return out.toString(StandardCharsets.UTF_8);
    }

    public static EntableException refusal(ErrorCode code, Runnable action) {
        EntableException refusal = catchThrowableOfType(EntableException.class, action::run);
        assertThat(refusal).as("a refusal with the code %s", code).isNotNull();
        assertThat(refusal.code()).as(refusal.getMessage()).isEqualTo(code);
        return refusal;
    }

    public static void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + Duration.ofSeconds(60).toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline).as("waited a minute").isNegative();
            LockSupport.parkNanos(2_000_000);
        }
    }
}
