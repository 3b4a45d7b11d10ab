package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.JUMPING;
import static dev.entable.games.bomberman.Components.PLAYER_INPUT;
import static dev.entable.games.bomberman.Components.SEAT;
import static dev.entable.games.bomberman.Components.WALKER;

import dev.entable.games.bomberman.Components.PlayerInput;
import dev.entable.games.bomberman.Components.Seat;
import dev.entable.games.bomberman.Components.Walker;
import dev.entable.games.bomberman.Events.Jump;
import dev.entable.games.bomberman.Events.LayBomb;
import dev.entable.games.bomberman.Events.Move;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns the players' keys into steps, jumps and bombs. */
final class Controls {
    static final Query PLAYERS = Query.of(PLAYER_INPUT, WALKER);

    private Controls() {}

    static void obey(Tick tick) {
        for (Entity player : tick.query(PLAYERS)) {
            for (Move move : keys(tick, player, Move.class)) {
                player.set(new PlayerInput(move.direction()));
                if (move.direction() != Direction.NONE) {
                    player.set(player.get(WALKER).towards(move.direction()));
                }
            }
            Walker walker = player.get(WALKER);
            if (walker.ready() && walker.next() == Direction.NONE) {
                player.set(walker.towards(player.get(PLAYER_INPUT).held()));
            }
            if (!keys(tick, player, Jump.class).isEmpty()) {
                player.add(JUMPING);
            }
            if (!keys(tick, player, LayBomb.class).isEmpty()) {
                Bombs.lay(tick, player);
            }
        }
    }

    /** The events from whoever steers this bomber: the player in its seat, or else the host, who has no subject. */
    private static <E extends Record> List<E> keys(Tick tick, Entity bomber, Class<E> type) {
        Optional<String> steerer = bomber.find(SEAT).flatMap(Seat::subject);
        List<E> keys = new ArrayList<>();
        tick.events(type, (sender, key) -> {
            if (sender.subject().equals(steerer)) {
                keys.add(key);
            }
        });
        return keys;
    }
}
