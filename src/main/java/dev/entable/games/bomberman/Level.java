package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.COLLIDEABLE;
import static dev.entable.games.bomberman.Components.DESTROYABLE;
import static dev.entable.games.bomberman.Components.REGROWTH;
import static dev.entable.games.bomberman.Components.WALKER;

import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Home;
import dev.entable.games.bomberman.Components.Regrowth;
import dev.entable.games.bomberman.Components.Teleporter;
import dev.entable.world.Entity;
import dev.entable.world.Tick;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The starting grid, and the crates that grow back on it. */
final class Level {
    /** Crates stand on dots only, which leaves each bomber room to dodge its first bomb. */
    private static final List<String> PLAN = """
            #######v#######
            #P  ... ...  B#
            # #.#.#.#.#.# #
            # ........... #
            #.#.#.#.#.#.#.#
            > ........... <
            #.#.#.#.#.#.#.#
            # ........... #
            # #.#.#.#.#.# #
            #F  ... ...  G#
            #######^#######
            """.lines().toList();

    private static final int COLUMNS = PLAN.get(0).length();
    private static final int ROWS = PLAN.size();

    private Level() {}

    static void build(Tick tick) {
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0; x < COLUMNS; x++) {
                place(tick, new CellPosition(x, y));
            }
        }
        tick.spawn(Kinds.GROWER).setLabel("regrowth");
    }

    private static void place(Tick tick, CellPosition cell) {
        Home home = new Home(cell.x(), cell.y());
        switch (planned(cell)) {
            case '#' -> tick.spawn(Kinds.WALL, cell);
            case '>' -> tick.spawn(Kinds.PORTAL, cell, new Teleporter(COLUMNS - 2, 0));
            case '<' -> tick.spawn(Kinds.PORTAL, cell, new Teleporter(2 - COLUMNS, 0));
            case 'v' -> tick.spawn(Kinds.PORTAL, cell, new Teleporter(0, ROWS - 2));
            case '^' -> tick.spawn(Kinds.PORTAL, cell, new Teleporter(0, 2 - ROWS));
            case 'P' -> tick.spawn(Kinds.PLAYER, cell, home).setLabel("player");
            case 'B' -> tick.spawn(Kinds.PLAIN_BOT, cell, home).setLabel("blaze");
            case 'F' -> tick.spawn(Kinds.FLOOD_BOT, cell, home).setLabel("flood");
            case 'G' -> tick.spawn(Kinds.GHOST_BOT, cell, home).setLabel("ghost");
            default -> {
                if (planned(cell) == '.' && tick.random().nextDouble() < 0.65) {
                    tick.spawn(Kinds.CRATE, cell);
                }
            }
        }
    }

    static void regrow(Tick tick) {
        RandomGenerator random = tick.random();
        for (Entity grower : tick.query(REGROWTH)) {
            Regrowth regrowth = grower.get(REGROWTH);
            if (random.nextDouble() < regrowth.cratesPerSecond() * tick.dt()
                    && tick.query(COLLIDEABLE, DESTROYABLE).count() < regrowth.maxCrates()) {
                growCrate(tick);
            }
        }
    }

    /** Picks a dot with nothing on it and nobody beside it, so as to wall nobody in. */
    private static void growCrate(Tick tick) {
        Board board = new Board(tick);
        List<CellPosition> free = IntStream.range(0, ROWS * COLUMNS)
                .mapToObj(i -> new CellPosition(i % COLUMNS, i / COLUMNS))
                .filter(cell -> planned(cell) == '.' && board.at(cell).isEmpty())
                .filter(cell -> Direction.ALL_FOUR.stream().noneMatch(way -> board.has(way.from(cell), WALKER)))
                .toList();
        if (!free.isEmpty()) {
            tick.spawn(Kinds.CRATE, free.get(tick.random().nextInt(free.size())));
        }
    }

    private static char planned(CellPosition cell) {
        return PLAN.get(cell.y()).charAt(cell.x());
    }
}
