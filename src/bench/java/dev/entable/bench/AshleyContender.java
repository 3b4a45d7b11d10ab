package dev.entable.bench;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Ashley, with an iterating system and component mappers. */
final class AshleyContender implements Contender {
    static final class Position implements Component {
        double x;
        double y;
    }

    record Velocity(double dx, double dy) implements Component {}

    record Health(int points) implements Component {}

    record Sprite(int image) implements Component {}

    private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
    private static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);

    private final Engine engine = new Engine();
    private final Entity[] entities;

    AshleyContender(int places) {
        entities = new Entity[places];
        engine.addSystem(
                new IteratingSystem(Family.all(Position.class, Velocity.class).get()) {
                    @Override
                    protected void processEntity(Entity entity, float ignored) {
                        Position position = POSITIONS.get(entity);
                        Velocity velocity = VELOCITIES.get(entity);
                        position.x += velocity.dx() * DT;
                        position.y += velocity.dy() * DT;
                    }
                });
    }

    @Override
    public void replace(int[] places, IntUnaryOperator kindOfPlace) {
        for (int place : places) {
            if (entities[place] != null) {
                engine.removeEntity(entities[place]);
            }
            int kind = kindOfPlace.applyAsInt(place);
            Position position = new Position();
            position.x = place;
            Entity entity = new Entity().add(position);
            entity = (kind & MOVES) == 0 ? entity : entity.add(new Velocity(Contender.speed(place), 1));
            entity = (kind & HEALTH) == 0 ? entity : entity.add(new Health(100));
            entities[place] = (kind & SPRITE) == 0 ? entity : entity.add(new Sprite(1));
            engine.addEntity(entities[place]);
        }
    }

    @Override
    public void move() {
        engine.update((float) DT);
    }

    @Override
    public double[] positions() {
        return Stream.of(entities)
                .map(POSITIONS::get)
                .flatMapToDouble(position -> Arrays.stream(new double[] {position.x, position.y}))
                .toArray();
    }
}
