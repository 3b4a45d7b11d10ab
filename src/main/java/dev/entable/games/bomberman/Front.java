package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.BOMB_LAYER;
import static dev.entable.games.bomberman.Components.CELL_POSITION;
import static dev.entable.games.bomberman.Components.DESTROYABLE;
import static dev.entable.games.bomberman.Components.HEADING;
import static dev.entable.games.bomberman.Components.SPREADABLE;

import dev.entable.games.bomberman.Components.BombLayer;
import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Heading;
import dev.entable.games.bomberman.Components.SpreadPattern;
import dev.entable.games.bomberman.Components.Spreadable;
import dev.entable.world.Entity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The front of a fire in one cell: the rule by which flames spread, as a value. {@link Bombs} makes entities of it,
 * and {@link Bots} use it to see a blast coming.
 */
record Front(CellPosition cell, Direction heading, int depth, SpreadPattern pattern) {
    /** The front of an entity that has a cell and can spread. */
    static Front of(Entity entity) {
        Spreadable spreadable = entity.get(SPREADABLE);
        Direction heading = entity.find(HEADING).map(Heading::direction).orElse(Direction.NONE);
        return new Front(entity.get(CELL_POSITION), heading, spreadable.depth(), spreadable.spreadPattern());
    }

    /** The front of the bomb that a bomb layer with a cell would lay now. */
    static Front laidBy(Entity bomber) {
        BombLayer layer = bomber.get(BOMB_LAYER);
        return new Front(
                bomber.get(CELL_POSITION), Direction.NONE, layer.depth(), SpreadPattern.numbered(layer.spread()));
    }

    /** The fronts one square further on. */
    List<Front> advance(Board board) {
        if (depth <= 0) {
            return List.of();
        }
        List<Direction> ways = heading == Direction.NONE ? Direction.ALL_FOUR : List.of(heading);
        return ways.stream().flatMap(way -> advance(board, way).stream()).toList();
    }

    private List<Front> advance(Board board, Direction way) {
        CellPosition ahead = way.from(cell);
        if (passes(board, ahead)) {
            return List.of(new Front(ahead, way, depth - 1, pattern));
        }
        List<Front> fronts = new ArrayList<>();
        if (board.has(ahead, DESTROYABLE)) {
            fronts.add(new Front(ahead, way, 0, pattern)); // It burns the obstacle, and goes no further.
        }
        if (pattern == SpreadPattern.FLOW_AROUND_OBSTACLES) {
            way.sideways().stream()
                    .map(side -> side.from(cell))
                    .filter(beside -> passes(board, beside))
                    .forEach(beside -> fronts.add(new Front(beside, way, depth - 1, pattern)));
        }
        return fronts;
    }

    private boolean passes(Board board, CellPosition target) {
        return pattern == SpreadPattern.FLOW_IGNORE_OBSTACLES || board.height(target) <= depth;
    }

    /** The cells that it will burn, looking at most so many squares ahead. */
    Set<CellPosition> blast(Board board, int squares) {
        Set<CellPosition> cells = new HashSet<>();
        List<Front> fronts = List.of(this);
        for (int i = 0; i <= squares && !fronts.isEmpty(); i++) {
            fronts.forEach(front -> cells.add(front.cell));
            fronts = fronts.stream()
                    .flatMap(front -> front.advance(board).stream())
                    .distinct()
                    .toList();
        }
        return cells;
    }
}
