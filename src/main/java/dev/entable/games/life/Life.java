package dev.entable.games.life;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Description;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.GameProvider;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Conway's rule, B3/S23, on an unbounded grid: one generation a tick. It starts from the R-pentomino. */
public final class Life implements GameProvider {
    @Description("A live cell.")
    record Cell(int x, int y) {}

    static final Component<Cell> CELL = Component.of(Cell.class);

    private static final Assemblage LIVE_CELL = Assemblage.named("LiveCell").with(CELL);
    private static final List<Cell> R_PENTOMINO =
            List.of(new Cell(1, 0), new Cell(2, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, 2));

    @Override
    public Game game() {
        return Game.named("life")
                .components(CELL)
                .assemblages(LIVE_CELL)
                .system("generation", Query.of(CELL), Life::generation)
                .populate(tick -> R_PENTOMINO.forEach(cell -> tick.spawn(LIVE_CELL, cell)))
                .build();
    }

    private static void generation(Tick tick) {
        Set<Cell> alive = new HashSet<>();
        // Births take their ids in this map's order, so it must be the same in every process.
        Map<Cell, Integer> neighbours = new LinkedHashMap<>();
        for (Entity entity : tick.query(CELL)) {
            Cell cell = entity.get(CELL);
            if (alive.add(cell)) {
                countAround(cell, neighbours);
            } else {
                entity.destroy(); // An older entity stands for this cell already.
            }
        }
        for (Entity entity : tick.query(CELL)) {
            int count = neighbours.getOrDefault(entity.get(CELL), 0);
            if (count != 2 && count != 3) {
                entity.destroy();
            }
        }
        neighbours.forEach((cell, count) -> {
            if (count == 3 && !alive.contains(cell)) {
                tick.spawn(LIVE_CELL, cell);
            }
        });
    }

    private static void countAround(Cell cell, Map<Cell, Integer> neighbours) {
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                if (dx != 0 || dy != 0) {
                    neighbours.merge(new Cell(cell.x() + dx, cell.y() + dy), 1, Integer::sum);
                }
            }
        }
    }
}
