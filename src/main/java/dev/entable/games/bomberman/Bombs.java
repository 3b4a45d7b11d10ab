package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.BOMB;
import static dev.entable.games.bomberman.Components.BOMB_LAYER;
import static dev.entable.games.bomberman.Components.BOMB_SUPPLY;
import static dev.entable.games.bomberman.Components.CELL_POSITION;
import static dev.entable.games.bomberman.Components.DAMAGER;
import static dev.entable.games.bomberman.Components.OWNER;
import static dev.entable.games.bomberman.Components.SPREADABLE;
import static dev.entable.games.bomberman.Components.TIMED_EFFECT;

import dev.entable.games.bomberman.Components.BombSupply;
import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Damager;
import dev.entable.games.bomberman.Components.Effect;
import dev.entable.games.bomberman.Components.Heading;
import dev.entable.games.bomberman.Components.Owner;
import dev.entable.games.bomberman.Components.Spreadable;
import dev.entable.games.bomberman.Components.TimedEffect;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import dev.entable.world.View;
import java.util.Optional;

/** Bombs are laid, turn into flames, spread and vanish. */
final class Bombs {
    private static final Query LAID = Query.of(BOMB, CELL_POSITION);
    private static final TimedEffect DYING_DOWN = new TimedEffect(0.4f, Effect.VANISH);

    private Bombs() {}

    static int supply(Entity bomber) {
        return bomber.find(BOMB_SUPPLY).map(BombSupply::amount).orElse(1);
    }

    static boolean canLay(View view, Entity bomber) {
        if (!bomber.has(BOMB_LAYER) || !bomber.has(CELL_POSITION)) {
            return false;
        }
        CellPosition cell = bomber.get(CELL_POSITION);
        Query here = LAID.where("CellPosition.x = ? and CellPosition.y = ?", cell.x(), cell.y());
        Query own = LAID.where("Owner.bomber = ?", bomber.id());
        return view.query(here).count() == 0 && view.query(own).count() < supply(bomber);
    }

    static void lay(Tick tick, Entity bomber) {
        if (canLay(tick, bomber)) {
            Front front = Front.laidBy(bomber);
            tick.spawn(Kinds.LIT_BOMB, front.cell(), new Spreadable(front.depth(), front.pattern()))
                    .set(new Damager(bomber.get(BOMB_LAYER).damage()))
                    .set(new Owner(Optional.of(bomber.id())));
        }
    }

    static void burn(Tick tick) {
        tick.update(
                TIMED_EFFECT, timed -> new TimedEffect(timed.timeRemaining() - (float) tick.dt(), timed.effectType()));
        Board board = new Board(tick);
        for (Entity entity : tick.query(Query.of(TIMED_EFFECT).where("not TimedEffect.timeRemaining > 0"))) {
            switch (entity.get(TIMED_EFFECT).effectType()) {
                case VANISH -> entity.destroy();
                case SPREAD -> spread(tick, board, entity.set(DYING_DOWN));
            }
        }
    }

    private static void spread(Tick tick, Board board, Entity source) {
        if (source.has(SPREADABLE) && source.has(CELL_POSITION)) {
            Front front = Front.of(source);
            if (source.has(BOMB)) {
                ignite(tick, source, front).set(DYING_DOWN);
                source.destroy();
            }
            for (Front next : front.advance(board)) {
                if (!isBurning(board, source, next)) {
                    board.add(ignite(tick, source, next));
                }
            }
        }
    }

    /** Flames that flow around obstacles meet again. Unless they merged, their number would double at each meeting. */
    private static boolean isBurning(Board board, Entity source, Front front) {
        return board.at(front.cell(), SPREADABLE).stream()
                .anyMatch(flame -> Front.of(flame).equals(front)
                        && flame.find(DAMAGER).equals(source.find(DAMAGER))
                        && flame.find(TIMED_EFFECT)
                                .filter(timed -> timed.effectType() == Effect.SPREAD)
                                .isPresent());
    }

    private static Entity ignite(Tick tick, Entity source, Front front) {
        Entity flame = tick.spawn(
                Kinds.FLAME,
                front.cell(),
                new Heading(front.heading()),
                new Spreadable(front.depth(), front.pattern()));
        source.find(DAMAGER).ifPresentOrElse(flame::set, () -> flame.remove(DAMAGER));
        source.find(OWNER).ifPresent(flame::set);
        return flame;
    }
}
