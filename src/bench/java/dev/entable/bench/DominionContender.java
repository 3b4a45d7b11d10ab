package dev.entable.bench;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Dominion, with a prepared composition for spawning and its query that skips the entities. */
final class DominionContender implements Contender {
    static final class Position {
        double x;
        double y;

        Position(double x) {
            this.x = x;
        }
    }

    record Velocity(double dx, double dy) {}

    record Health(int points) {}

    record Sprite(int image) {}

    static {
        System.setProperty("dominion.show-banner", "false");
    }

    private final Dominion dominion = Dominion.create();
    private final Composition.Of2<Position, Velocity> mover =
            dominion.composition().of(Position.class, Velocity.class);
    private final Entity[] entities;

    DominionContender(int places) {
        entities = new Entity[places];
    }

    @Override
    public void replace(int[] places, IntUnaryOperator kindOfPlace) {
        for (int place : places) {
            if (entities[place] != null) {
                dominion.deleteEntity(entities[place]);
            }
            entities[place] = spawn(place, kindOfPlace.applyAsInt(place));
        }
    }

    private Entity spawn(int place, int kind) {
        if (kind == MOVES) {
            return dominion.createPreparedEntity(
                    mover.withValue(new Position(place), new Velocity(Contender.speed(place), 1)));
        }
        return dominion.createEntity(Stream.of(
                        new Position(place),
                        (kind & MOVES) == 0 ? null : new Velocity(Contender.speed(place), 1),
                        (kind & HEALTH) == 0 ? null : new Health(100),
                        (kind & SPRITE) == 0 ? null : new Sprite(1))
                .filter(Objects::nonNull)
                .toArray());
    }

    @Override
    public void move() {
        for (Results.With2<Position, Velocity> found : dominion.findCompositionsWith(Position.class, Velocity.class)) {
            found.comp1().x += found.comp2().dx() * DT;
            found.comp1().y += found.comp2().dy() * DT;
        }
    }

    @Override
    public double[] positions() {
        return Stream.of(entities)
                .map(entity -> entity.get(Position.class))
                .flatMapToDouble(position -> Arrays.stream(new double[] {position.x, position.y}))
                .toArray();
    }
}
