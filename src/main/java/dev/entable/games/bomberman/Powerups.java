package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.BOMB_LAYER;
import static dev.entable.games.bomberman.Components.CELL_POSITION;
import static dev.entable.games.bomberman.Components.POWERUP_PLAYER;

import dev.entable.games.bomberman.Components.BombLayer;
import dev.entable.games.bomberman.Components.BombSupply;
import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Feature;
import dev.entable.games.bomberman.Components.PowerupPlayer;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.util.random.RandomGenerator;

/** What crates leave behind. */
final class Powerups {
    static final Query LYING = Query.of(POWERUP_PLAYER, CELL_POSITION);

    private static final double DROP_CHANCE = 0.3;
    private static final double DOUBLE_CHANCE = 0.2;

    private Powerups() {}

    static void maybeDrop(Tick tick, CellPosition cell) {
        RandomGenerator random = tick.random();
        if (random.nextDouble() < DROP_CHANCE) {
            Feature feature = random.nextBoolean() ? Feature.FLAME_LENGTH : Feature.BOMB_AMOUNT;
            tick.spawn(Kinds.POWERUP, cell, new PowerupPlayer(feature, random.nextDouble() < DOUBLE_CHANCE ? 2 : 1));
        }
    }

    static void collect(Tick tick) {
        Board board = new Board(tick.query(LYING));
        for (Entity bomber : tick.query(BOMB_LAYER, CELL_POSITION)) {
            for (Entity found : board.at(bomber.get(CELL_POSITION), POWERUP_PLAYER)) {
                improve(bomber, found.get(POWERUP_PLAYER));
                found.destroy();
            }
        }
    }

    private static void improve(Entity bomber, PowerupPlayer powerup) {
        BombLayer layer = bomber.get(BOMB_LAYER);
        bomber.set(
                switch (powerup.addsFeature()) {
                    case FLAME_LENGTH ->
                        new BombLayer(layer.spread(), layer.depth() + powerup.amount(), layer.damage());
                    case BOMB_AMOUNT -> new BombSupply(Bombs.supply(bomber) + powerup.amount());
                });
    }
}
