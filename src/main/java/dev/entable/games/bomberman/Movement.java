package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.CELL_POSITION;
import static dev.entable.games.bomberman.Components.JUMPING;
import static dev.entable.games.bomberman.Components.SCREEN_POSITION;
import static dev.entable.games.bomberman.Components.TELEPORTER;
import static dev.entable.games.bomberman.Components.WALKER;

import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Jumping;
import dev.entable.games.bomberman.Components.ScreenPosition;
import dev.entable.games.bomberman.Components.Walker;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;

/** Steps, jumps and teleports. */
final class Movement {
    static final Query WALKING = Query.of(WALKER, CELL_POSITION);
    static final Query TELEPORTERS = Query.of(TELEPORTER, CELL_POSITION);

    private static final int CELL_PIXELS = 48;

    private Movement() {}

    static void walk(Tick tick) {
        Board board = new Board(tick);
        for (Entity entity : tick.query(WALKING)) {
            Walker walker = entity.get(WALKER);
            if (!walker.ready()) {
                entity.set(new Walker(walker.secondsPerStep(), Math.max(0, walker.rest() - tick.dt()), walker.next()));
            } else if (walker.next() != Direction.NONE) {
                step(board, entity, walker);
            }
        }
    }

    private static void step(Board board, Entity entity, Walker walker) {
        CellPosition ahead = walker.next().from(entity.get(CELL_POSITION));
        if (board.height(ahead) <= entity.find(JUMPING).map(Jumping::height).orElse(0)) {
            entity.set(ahead).set(new Walker(walker.secondsPerStep(), walker.secondsPerStep(), Direction.NONE));
        } else {
            entity.set(walker.towards(Direction.NONE));
        }
        entity.remove(JUMPING);
    }

    static void teleport(Tick tick) {
        Board board = new Board(tick.query(TELEPORTERS));
        tick.update(CELL_POSITION, WALKER, (cell, walker) -> board.landing(cell));
    }

    /** The record form of a system: one component as a function of another. */
    static void project(Tick tick) {
        tick.update(
                SCREEN_POSITION,
                CELL_POSITION,
                (screen, cell) -> new ScreenPosition(cell.x() * CELL_PIXELS, cell.y() * CELL_PIXELS));
    }
}
