package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.BOMB;
import static dev.entable.games.bomberman.Components.BOMB_LAYER;
import static dev.entable.games.bomberman.Components.BOMB_SUPPLY;
import static dev.entable.games.bomberman.Components.BOT;
import static dev.entable.games.bomberman.Components.CELL_POSITION;
import static dev.entable.games.bomberman.Components.DAMAGER;
import static dev.entable.games.bomberman.Components.DESTROYABLE;
import static dev.entable.games.bomberman.Components.HOME;
import static dev.entable.games.bomberman.Components.PLAYER_INPUT;
import static dev.entable.games.bomberman.Components.POWERUP_PLAYER;
import static dev.entable.games.bomberman.Components.REGROWTH;
import static dev.entable.games.bomberman.Components.SCORE;
import static dev.entable.games.bomberman.Components.SCREEN_POSITION;
import static dev.entable.games.bomberman.Components.SPREADABLE;
import static dev.entable.games.bomberman.Components.SPRITE;
import static dev.entable.games.bomberman.Components.TELEPORTER;
import static dev.entable.games.bomberman.Components.WALKER;

import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Collideable;
import dev.entable.games.bomberman.Components.Effect;
import dev.entable.games.bomberman.Components.Shape;
import dev.entable.games.bomberman.Components.SpreadPattern;
import dev.entable.games.bomberman.Components.Spreadable;
import dev.entable.games.bomberman.Components.Sprite;
import dev.entable.games.bomberman.Components.TimedEffect;
import dev.entable.model.Assemblage;
import dev.entable.model.Values;

/** The kinds of entity. */
final class Kinds {
    private static final Assemblage PIECE = Assemblage.named("Piece")
            .withDescription("Anything on the grid.")
            .with(CELL_POSITION)
            .with(SCREEN_POSITION);

    static final Assemblage WALL = piece("Wall", Shape.WALL, "#475569").with(new Collideable(1000));

    static final Assemblage CRATE =
            piece("Crate", Shape.CRATE, "#c2853f").with(new Collideable(3)).with(DESTROYABLE);

    static final Assemblage PORTAL =
            piece("Portal", Shape.TELEPORTER, "#a78bfa").with(TELEPORTER);

    static final Assemblage POWERUP =
            piece("Powerup", Shape.POWERUP, "#22d3ee").with(POWERUP_PLAYER).with(new TimedEffect(15, Effect.VANISH));

    static final Assemblage LIT_BOMB = piece("Bomb", Shape.BOMB, "#111827")
            .with(BOMB)
            .with(new Collideable(1))
            .with(new TimedEffect(2, Effect.SPREAD))
            .with(new Spreadable(2, SpreadPattern.FLOW_CARTESIAN))
            .with(DAMAGER);

    static final Assemblage FLAME = piece("Flame", Shape.FLAME, "#f97316")
            .with(new TimedEffect(0.04f, Effect.SPREAD))
            .with(SPREADABLE)
            .with(DAMAGER);

    private static final Assemblage BOMBER = piece("Bomber", Shape.BOMBER, "#fb7185")
            .withDescription("What players and bots share.")
            .with(new CellPosition(1, 1))
            .with(HOME)
            .with(WALKER)
            .with(BOMB_LAYER)
            .with(BOMB_SUPPLY)
            .with(DESTROYABLE)
            .with(SCORE);

    static final Assemblage PLAYER = Assemblage.named("Player")
            .extending(BOMBER.name())
            .with(SPRITE, Values.of("color", "#38bdf8"))
            .with(PLAYER_INPUT);

    static final Assemblage PLAIN_BOT = Assemblage.named("Bot")
            .extending(BOMBER.name())
            .with(WALKER, Values.of("secondsPerStep", 0.22))
            .with(BOT);

    static final Assemblage FLOOD_BOT =
            bot("FloodBot", "#4ade80", 0).withDescription("Its flames flow around obstacles.");
    static final Assemblage GHOST_BOT =
            bot("GhostBot", "#e9d5ff", 2).withDescription("Its flames go through obstacles.");

    static final Assemblage GROWER = Assemblage.named("Regrowth").with(REGROWTH);

    private Kinds() {}

    static Assemblage[] all() {
        return new Assemblage[] {
            PIECE, WALL, CRATE, PORTAL, POWERUP, LIT_BOMB, FLAME, BOMBER, PLAYER, PLAIN_BOT, FLOOD_BOT, GHOST_BOT,
            GROWER
        };
    }

    private static Assemblage piece(String name, Shape shape, String color) {
        return Assemblage.named(name).extending(PIECE.name()).with(new Sprite(shape, color));
    }

    private static Assemblage bot(String name, String color, int spread) {
        return Assemblage.named(name)
                .extending(PLAIN_BOT.name())
                .with(SPRITE, Values.of("color", color))
                .with(BOMB_LAYER, Values.of("spread", spread));
    }
}
