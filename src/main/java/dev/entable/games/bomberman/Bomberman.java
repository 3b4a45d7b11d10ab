package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.BOMB;
import static dev.entable.games.bomberman.Components.BOMB_LAYER;
import static dev.entable.games.bomberman.Components.BOMB_SUPPLY;
import static dev.entable.games.bomberman.Components.BOT;
import static dev.entable.games.bomberman.Components.CELL_POSITION;
import static dev.entable.games.bomberman.Components.COLLIDEABLE;
import static dev.entable.games.bomberman.Components.DAMAGER;
import static dev.entable.games.bomberman.Components.DESTROYABLE;
import static dev.entable.games.bomberman.Components.FALLEN;
import static dev.entable.games.bomberman.Components.HEADING;
import static dev.entable.games.bomberman.Components.HOME;
import static dev.entable.games.bomberman.Components.JUMPING;
import static dev.entable.games.bomberman.Components.OWNER;
import static dev.entable.games.bomberman.Components.PLAYER_INPUT;
import static dev.entable.games.bomberman.Components.POWERUP_PLAYER;
import static dev.entable.games.bomberman.Components.REGROWTH;
import static dev.entable.games.bomberman.Components.SCORE;
import static dev.entable.games.bomberman.Components.SCREEN_POSITION;
import static dev.entable.games.bomberman.Components.SEAT;
import static dev.entable.games.bomberman.Components.SHIELD;
import static dev.entable.games.bomberman.Components.SPREADABLE;
import static dev.entable.games.bomberman.Components.SPRITE;
import static dev.entable.games.bomberman.Components.TELEPORTER;
import static dev.entable.games.bomberman.Components.TIMED_EFFECT;
import static dev.entable.games.bomberman.Components.WALKER;

import dev.entable.games.bomberman.Events.Jump;
import dev.entable.games.bomberman.Events.LayBomb;
import dev.entable.games.bomberman.Events.Move;
import dev.entable.games.bomberman.Seats.Join;
import dev.entable.world.Game;
import dev.entable.world.GameProvider;
import dev.entable.world.Query;

/** The host, three bots and up to four players with tokens lay bombs among walls and crates. */
public final class Bomberman implements GameProvider {
    @Override
    public Game game() {
        return Game.named("bomberman")
                .components(CELL_POSITION, SCREEN_POSITION, SPRITE, COLLIDEABLE, TELEPORTER, POWERUP_PLAYER)
                .components(BOMB_LAYER, BOMB_SUPPLY, BOMB, OWNER, TIMED_EFFECT, SPREADABLE, HEADING, DAMAGER)
                .components(WALKER, JUMPING, PLAYER_INPUT, BOT, DESTROYABLE, SHIELD, SCORE, HOME, FALLEN, REGROWTH)
                .components(SEAT)
                .assemblages(Kinds.all())
                .input(Move.class)
                .input(Jump.class)
                .input(LayBomb.class)
                .command(Join.class, (tx, caller, join) -> Seats.join(tx, caller))
                .system("seats", Seats.TAKEN, Seats::vacate)
                .system("input", Controls.PLAYERS, Controls::obey)
                .system("bots", Bots.THINKING, Bots::think)
                .system("movement", Movement.WALKING, Movement::walk)
                .system("teleport", Movement.TELEPORTERS, Movement::teleport)
                .system("powerups", Powerups.LYING, Powerups::collect)
                .system("timed effects", Query.of(TIMED_EFFECT), Bombs::burn)
                .system("damage", Damage.HARMFUL, Damage::inflict)
                .system("respawn", Damage.WAITING, Damage::respawn)
                .system("regrowth", Query.of(REGROWTH), Level::regrow)
                .system("screen", Query.of(CELL_POSITION, SCREEN_POSITION), Movement::project)
                .populate(Level::build)
                .populate(Movement::project)
                .page(Bomberman.class, "page/index.html")
                .build();
    }
}
