package dev.entable.games.arena;

import static dev.entable.games.arena.Components.AI;
import static dev.entable.games.arena.Components.AIMED;
import static dev.entable.games.arena.Components.CONTACT_DAMAGE;
import static dev.entable.games.arena.Components.DAMAGE;
import static dev.entable.games.arena.Components.FLYING;
import static dev.entable.games.arena.Components.GUN;
import static dev.entable.games.arena.Components.HEAL;
import static dev.entable.games.arena.Components.HEALTH;
import static dev.entable.games.arena.Components.LIFETIME;
import static dev.entable.games.arena.Components.PHYSICS;
import static dev.entable.games.arena.Components.PLAYER_INPUT;
import static dev.entable.games.arena.Components.POSITION;
import static dev.entable.games.arena.Components.POWER_UP;
import static dev.entable.games.arena.Components.SPRITE;
import static dev.entable.games.arena.Components.STUNNED;
import static dev.entable.games.arena.Components.TRACKED;
import static dev.entable.games.arena.Components.VELOCITY;
import static dev.entable.games.arena.Components.WAVES;

import dev.entable.games.arena.Events.Command;
import dev.entable.games.arena.Events.Move;
import dev.entable.world.Game;
import dev.entable.world.GameProvider;
import dev.entable.world.Query;

/** A player among enemies that patrol, guard and chase. Its assemblages are in {@code arena.yaml}. */
public final class Arena implements GameProvider {
    @Override
    public Game game() {
        return Game.named("arena")
                .components(POSITION, VELOCITY, SPRITE, PHYSICS, HEALTH, DAMAGE, CONTACT_DAMAGE, HEAL)
                .components(PLAYER_INPUT, AI, AIMED, STUNNED, FLYING, POWER_UP, LIFETIME, TRACKED, GUN, WAVES)
                .definitions(Arena.class, "arena.yaml")
                .input(Move.class)
                .input(Command.class)
                .system("input", Controls.STEERED, Controls::obey)
                .system("ai", Enemies.THINKING, Enemies::think)
                .system("movement", Movement.MOVING, Movement::move)
                .system("contact damage", Combat.HARMFUL, Combat::touch)
                .system("heal", Combat.HEALERS, Combat::heal)
                .system("combat", Query.of(HEALTH), Combat::resolve)
                .system("status", Statuses.POWER_UPS, Statuses::update)
                .system("lifetime", Query.of(LIFETIME), Population::turnOver)
                .populate(Population::start)
                .page(Arena.class, "page/index.html")
                .build();
    }
}
