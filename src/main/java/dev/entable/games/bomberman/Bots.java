package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.BOT;
import static dev.entable.games.bomberman.Components.CELL_POSITION;
import static dev.entable.games.bomberman.Components.DESTROYABLE;
import static dev.entable.games.bomberman.Components.POWERUP_PLAYER;
import static dev.entable.games.bomberman.Components.SPREADABLE;
import static dev.entable.games.bomberman.Components.WALKER;

import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Walker;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Bots run from blasts, bomb crates and rivals when they see a way out, and otherwise look for something to do. */
final class Bots {
    static final Query THINKING = Query.of(BOT, WALKER, CELL_POSITION);

    /** How far a bot looks, in squares. The grid has no edge, so a search needs an end. */
    private static final int SIGHT = 16;
    /** How far it trusts itself to run before its own bomb goes off. */
    private static final int ESCAPE = 5;

    private record Route(CellPosition end, Direction firstStep, int length) {}

    private final Board board;
    private final Entity bot;
    private final Set<CellPosition> burning = new HashSet<>();
    private final Set<CellPosition> threatened = new HashSet<>();
    private final List<Direction> ways = new ArrayList<>(Direction.ALL_FOUR);

    private Bots(Tick tick, Entity bot) {
        this.board = new Board(tick);
        this.bot = bot;
        tick.query(Damage.HARMFUL).forEach(flame -> burning.add(flame.get(CELL_POSITION)));
        tick.query(SPREADABLE, CELL_POSITION)
                .forEach(fire -> threatened.addAll(Front.of(fire).blast(board, SIGHT)));
        threatened.addAll(burning);
        Collections.rotate(ways, tick.random().nextInt(ways.size()));
    }

    static void think(Tick tick) {
        for (Entity bot : tick.query(THINKING)) {
            Walker walker = bot.get(WALKER);
            if (walker.ready()) {
                boolean dawdles = tick.random().nextDouble() < bot.get(BOT).clumsiness();
                Direction step = dawdles ? Direction.NONE : new Bots(tick, bot).decide(tick);
                double rest = step == Direction.NONE ? walker.secondsPerStep() : 0;
                bot.set(new Walker(walker.secondsPerStep(), rest, step));
            }
        }
    }

    private Direction decide(Tick tick) {
        if (threatened.contains(bot.get(CELL_POSITION))) {
            return search(cell -> !threatened.contains(cell), burning, SIGHT).orElse(Direction.NONE);
        }
        return attack(tick)
                .or(() -> search(cell -> board.has(cell, POWERUP_PLAYER), threatened, ESCAPE))
                .or(() -> search(this::isBesidePrey, threatened, SIGHT))
                .or(() -> search(cell -> true, threatened, 1))
                .orElse(Direction.NONE);
    }

    /** Lays a bomb if it would hit something and there is a way out, and gives the first step of that way. */
    private Optional<Direction> attack(Tick tick) {
        if (!Bombs.canLay(tick, bot)) {
            return Optional.empty();
        }
        Set<CellPosition> blast = Front.laidBy(bot).blast(board, SIGHT);
        if (blast.stream().noneMatch(this::holdsPrey)) {
            return Optional.empty();
        }
        Optional<Direction> escape = search(cell -> !blast.contains(cell), threatened, ESCAPE);
        escape.ifPresent(way -> Bombs.lay(tick, bot));
        return escape;
    }

    private boolean isBesidePrey(CellPosition cell) {
        return ways.stream().anyMatch(way -> holdsPrey(way.from(cell)));
    }

    private boolean holdsPrey(CellPosition cell) {
        return board.at(cell, DESTROYABLE).stream()
                .anyMatch(entity -> !entity.id().equals(bot.id()));
    }

    /** The first step of the shortest walk to another cell that is a goal. */
    private Optional<Direction> search(Predicate<CellPosition> goal, Set<CellPosition> avoided, int maxLength) {
        Set<CellPosition> seen = new HashSet<>(List.of(bot.get(CELL_POSITION)));
        Deque<Route> routes = new ArrayDeque<>(List.of(new Route(bot.get(CELL_POSITION), Direction.NONE, 0)));
        while (!routes.isEmpty() && routes.getFirst().length() < maxLength) {
            Route route = routes.removeFirst();
            for (Direction way : ways) {
                CellPosition ahead = way.from(route.end());
                CellPosition end = board.landing(ahead);
                if (board.height(ahead) == 0 && !avoided.contains(end) && seen.add(end)) {
                    Direction firstStep = route.length() == 0 ? way : route.firstStep();
                    if (goal.test(end)) {
                        return Optional.of(firstStep);
                    }
                    routes.addLast(new Route(end, firstStep, route.length() + 1));
                }
            }
        }
        return Optional.empty();
    }
}
