package dev.entable.games.arena;

import static dev.entable.games.arena.Components.POSITION;

import dev.entable.games.arena.Components.Position;
import dev.entable.games.arena.Components.Sprite;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.util.List;

/** The entities of a query as circles. {@code within} measures between centres, so it is asked to reach further. */
final class Circles {
    private final View view;
    private final Query query;
    private final double largestRadius;

    Circles(View view, Query query) {
        this.view = view;
        this.query = query;
        largestRadius =
                view.query(query).stream().mapToDouble(Sprite::radiusOf).max().orElse(0);
    }

    /** Those that overlap the circle of an entity with a position, in ascending id. */
    List<Entity> touching(Entity entity) {
        return overlapping(entity.get(POSITION), Sprite.radiusOf(entity));
    }

    /** Those that overlap this circle, in ascending id. Anyone can write NaN into a component; it touches nothing. */
    List<Entity> overlapping(Position centre, double radius) {
        double reach = radius + largestRadius;
        if (!(reach > 0) || Double.isNaN(centre.x() + centre.y())) {
            return List.of();
        }
        return view.query(query.within(POSITION, centre.x(), centre.y(), reach)).stream()
                .filter(other -> other.get(POSITION).distanceTo(centre) < radius + Sprite.radiusOf(other))
                .toList();
    }
}
