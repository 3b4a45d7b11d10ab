package dev.entable.games.arena;

import dev.entable.games.arena.Components.Position;
import java.util.random.RandomGenerator;

/** The edges of the field. */
final class Bounds {
    static final double WIDTH = 900;
    static final double HEIGHT = 560;
    static final Position CENTRE = new Position(WIDTH / 2, HEIGHT / 2);

    private static final double MARGIN = 40;

    private Bounds() {}

    /** The nearest place at which a circle lies wholly in the field. */
    static Position confine(Position at, double radius) {
        return new Position(confineAxis(at.x(), radius, WIDTH), confineAxis(at.y(), radius, HEIGHT));
    }

    private static double confineAxis(double place, double radius, double size) {
        return Double.isNaN(place) || radius > size / 2 ? size / 2 : Math.max(radius, Math.min(size - radius, place));
    }

    static Position anywhere(RandomGenerator random) {
        return new Position(random.nextDouble(MARGIN, WIDTH - MARGIN), random.nextDouble(MARGIN, HEIGHT - MARGIN));
    }

    static Position onAnEdge(RandomGenerator random) {
        Position inside = anywhere(random);
        return switch (random.nextInt(4)) {
            case 0 -> new Position(0, inside.y());
            case 1 -> new Position(WIDTH, inside.y());
            case 2 -> new Position(inside.x(), 0);
            default -> new Position(inside.x(), HEIGHT);
        };
    }
}
