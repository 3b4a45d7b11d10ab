package dev.entable.games.arena;

import static dev.entable.games.arena.Components.AI;
import static dev.entable.games.arena.Components.HEALTH;
import static dev.entable.games.arena.Components.PLAYER_INPUT;
import static dev.entable.games.arena.Components.STUNNED;
import static dev.entable.games.arena.Components.VELOCITY;

import dev.entable.games.arena.Components.PlayerInput;
import dev.entable.games.arena.Components.Velocity;
import dev.entable.games.arena.Events.Command;
import dev.entable.games.arena.Events.Move;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.util.Optional;

/** Turns the players' keys into velocities and deeds. */
final class Controls {
    static final Query STEERED = Query.of(PLAYER_INPUT, VELOCITY);

    private Controls() {}

    static void obey(Tick tick) {
        for (Move move : tick.events(Move.class)) {
            tick.update(
                    PLAYER_INPUT,
                    held -> new PlayerInput(held.speed(), Integer.signum(move.dx()), Integer.signum(move.dy())));
        }
        for (Entity player : tick.query(STEERED)) {
            PlayerInput held = player.get(PLAYER_INPUT);
            player.set(player.has(STUNNED) ? Velocity.STILL : Velocity.along(held.dx(), held.dy(), held.speed()));
        }
        for (Command command : tick.events(Command.class)) {
            switch (command.action()) {
                case SPAWN_ENEMY -> Enemies.enter(tick);
                case SPAWN_PARTICLES -> Particles.burst(tick, Bounds.anywhere(tick.random()), "#fde047", 24);
                case DAMAGE_ALL -> tick.query(HEALTH).forEach(entity -> Combat.queue(entity, 20));
                case TOGGLE_AI -> Enemies.newest(tick).ifPresent(enemy -> toggleAi(tick, enemy));
            }
        }
    }

    private static void toggleAi(Tick tick, Entity enemy) {
        if (enemy.has(AI)) {
            enemy.remove(AI);
        } else {
            Optional<Values> original = enemy.assemblage()
                    .map(kind -> tick.resolve(kind).components().get(AI.name()));
            Enemies.aim(tick, enemy.set(AI, original.orElse(Values.EMPTY)));
        }
    }
}
