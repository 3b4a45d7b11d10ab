package dev.entable.games.arena;

import static dev.entable.games.arena.Components.POSITION;

import dev.entable.games.arena.Components.Position;
import dev.entable.games.arena.Components.Sprite;
import dev.entable.world.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds neighbours without trying all pairs. A system builds one and drops it, so it holds no state of the game. */
final class Grid {
    private static final double CELL = 64;
    private static final int COLUMNS = (int) Math.ceil(Bounds.WIDTH / CELL);
    private static final int ROWS = (int) Math.ceil(Bounds.HEIGHT / CELL);

    private record Circle(Entity entity, Position centre, double radius) {}

    private final Map<Integer, List<Circle>> cells = new HashMap<>();
    private double largestRadius;

    /** Files entities, which must have a position, under the cells of their centres. */
    Grid(Iterable<Entity> entities) {
        for (Entity entity : entities) {
            Circle circle = new Circle(entity, entity.get(POSITION), Sprite.radiusOf(entity));
            int cell = index(circle.centre().y(), ROWS) * COLUMNS
                    + index(circle.centre().x(), COLUMNS);
            cells.computeIfAbsent(cell, key -> new ArrayList<>()).add(circle);
            largestRadius = Math.max(largestRadius, circle.radius());
        }
    }

    /** The entities whose circles overlap that of an entity with a position. */
    List<Entity> touching(Entity entity) {
        return overlapping(entity.get(POSITION), Sprite.radiusOf(entity));
    }

    /** The entities whose circles overlap this one. */
    List<Entity> overlapping(Position centre, double radius) {
        double reach = radius + largestRadius;
        List<Entity> found = new ArrayList<>();
        for (int row = index(centre.y() - reach, ROWS); row <= index(centre.y() + reach, ROWS); row++) {
            for (int column = index(centre.x() - reach, COLUMNS);
                    column <= index(centre.x() + reach, COLUMNS);
                    column++) {
                for (Circle circle : cells.getOrDefault(row * COLUMNS + column, List.of())) {
                    if (circle.centre().distanceTo(centre) < radius + circle.radius()) {
                        found.add(circle.entity());
                    }
                }
            }
        }
        return found;
    }

    /** The outermost cells also take whatever lies beyond them. */
    private static int index(double place, int count) {
        return Math.max(0, Math.min(count - 1, (int) (place / CELL)));
    }
}
