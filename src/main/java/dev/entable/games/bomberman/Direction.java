package dev.entable.games.bomberman;

import dev.entable.games.bomberman.Components.CellPosition;
import java.util.List;

/** A way to go on the grid, where y grows downwards. */
enum Direction {
    NONE(0, 0),
    UP(0, -1),
    RIGHT(1, 0),
    DOWN(0, 1),
    LEFT(-1, 0);

    static final List<Direction> ALL_FOUR = List.of(UP, RIGHT, DOWN, LEFT);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    CellPosition from(CellPosition cell) {
        return cell.plus(dx, dy);
    }

    List<Direction> sideways() {
        return dx == 0 ? List.of(LEFT, RIGHT) : List.of(UP, DOWN);
    }
}
