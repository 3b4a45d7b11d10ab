package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.HOME;
import static dev.entable.games.bomberman.Components.SEAT;
import static dev.entable.games.bomberman.Components.SPRITE;

import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Home;
import dev.entable.games.bomberman.Components.Seat;
import dev.entable.games.bomberman.Components.Shield;
import dev.entable.model.EntityId;
import dev.entable.model.Values;
import dev.entable.world.Caller;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Refusal;
import dev.entable.world.Tick;
import dev.entable.world.Transaction;
import java.util.List;

/** Players with tokens join, each with a bomber of their own, and leave by falling silent. */
final class Seats {
    /** The command that gives its caller a bomber, or the one that they have. */
    record Join() {}

    /** Its result. */
    record Joined(String name, EntityId bomber) {}

    private record Start(Home home, String color) {}

    static final Query TAKEN = Query.of(SEAT);

    /** In front of the portals, where no crate grows, and a bomber can get away from its first bomb. */
    private static final List<Start> STARTS = List.of(
            new Start(new Home(1, 5), "#facc15"),
            new Start(new Home(13, 5), "#818cf8"),
            new Start(new Home(7, 1), "#2dd4bf"),
            new Start(new Home(7, 9), "#fb923c"));

    private static final int MAX_IDLE_SECONDS = 60;

    private Seats() {}

    static Joined join(Transaction tx, Caller caller) {
        String name = caller.subject()
                .orElseThrow(() -> new Refusal("Only a player can join. Call this with a token from POST tokens."));
        Entity bomber =
                tx.query(TAKEN.where("BombermanSeat.name = ?", name)).first().orElseGet(() -> spawn(tx));
        return new Joined(name, bomber.set(new Seat(name, 0)).id());
    }

    private static Entity spawn(Transaction tx) {
        List<Home> taken =
                tx.query(SEAT, HOME).stream().map(bomber -> bomber.get(HOME)).toList();
        Start start = STARTS.stream()
                .filter(each -> !taken.contains(each.home))
                .findFirst()
                .orElseThrow(() -> new Refusal("All " + STARTS.size() + " seats are taken. One comes free when its"
                        + " player has pressed no key for " + MAX_IDLE_SECONDS + " seconds."));
        return tx.spawn(Kinds.PLAYER, start.home, new CellPosition(start.home.x(), start.home.y()), new Shield(2))
                .patch(SPRITE, Values.of("color", start.color));
    }

    static void vacate(Tick tick) {
        tick.update(SEAT, seat -> {
            boolean heard = tick.events().stream()
                    .anyMatch(event -> event.sender().subject().equals(seat.subject()));
            return new Seat(seat.name(), heard ? 0 : seat.idleSeconds() + tick.dt());
        });
        tick.query(TAKEN.where("not BombermanSeat.idleSeconds < ?", MAX_IDLE_SECONDS))
                .forEach(Entity::destroy);
    }
}
