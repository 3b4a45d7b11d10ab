package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.CELL_POSITION;
import static dev.entable.games.bomberman.Components.COLLIDEABLE;
import static dev.entable.games.bomberman.Components.TELEPORTER;

import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.model.Component;
import dev.entable.world.Entity;
import dev.entable.world.Selection;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What stands in each cell. A system builds one and drops it, so it holds no state of the game. */
final class Board {
    private final Map<CellPosition, List<Entity>> cells = new HashMap<>();

    Board(View view) {
        this(view.query(CELL_POSITION));
    }

    /** A board with only these entities, which must have a cell. */
    Board(Selection entities) {
        entities.forEach(this::add);
    }

    /** Takes note of an entity that has just been put on the grid. */
    void add(Entity entity) {
        cells.computeIfAbsent(entity.get(CELL_POSITION), cell -> new ArrayList<>())
                .add(entity);
    }

    List<Entity> at(CellPosition cell) {
        return cells.getOrDefault(cell, List.of());
    }

    List<Entity> at(CellPosition cell, Component<?> component) {
        return at(cell).stream()
                .filter(entity -> entity.has(component) && !entity.destroyed())
                .toList();
    }

    boolean has(CellPosition cell, Component<?> component) {
        return !at(cell, component).isEmpty();
    }

    /** The height of the tallest obstacle; 0 for bare floor. */
    int height(CellPosition cell) {
        return at(cell, COLLIDEABLE).stream()
                .mapToInt(entity -> entity.get(COLLIDEABLE).height())
                .reduce(0, Math::max);
    }

    /** Where a walker that steps into a cell ends up. */
    CellPosition landing(CellPosition cell) {
        return at(cell, TELEPORTER).stream()
                .map(entity -> entity.get(TELEPORTER))
                .map(teleporter -> cell.plus(teleporter.cellsDeltaX(), teleporter.cellsDeltaY()))
                .findFirst()
                .orElse(cell);
    }
}
