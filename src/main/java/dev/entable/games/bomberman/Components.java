package dev.entable.games.bomberman;

import dev.entable.model.Component;
import dev.entable.model.Default;
import dev.entable.model.Description;
import dev.entable.model.EntityId;
import dev.entable.model.Named;
import dev.entable.model.Singleton;
import java.util.Optional;

/** All the state of a game of bomberman. Times are seconds. */
final class Components {
    static final Component<CellPosition> CELL_POSITION = Component.of(CellPosition.class);
    static final Component<ScreenPosition> SCREEN_POSITION = Component.of(ScreenPosition.class);
    static final Component<Sprite> SPRITE = Component.of(Sprite.class);
    static final Component<Collideable> COLLIDEABLE = Component.of(Collideable.class);
    static final Component<Teleporter> TELEPORTER = Component.of(Teleporter.class);
    static final Component<PowerupPlayer> POWERUP_PLAYER = Component.of(PowerupPlayer.class);
    static final Component<BombLayer> BOMB_LAYER = Component.of(BombLayer.class);
    static final Component<BombSupply> BOMB_SUPPLY = Component.of(BombSupply.class);
    static final Component<Bomb> BOMB = Component.of(Bomb.class);
    static final Component<Owner> OWNER = Component.of(Owner.class);
    static final Component<TimedEffect> TIMED_EFFECT = Component.of(TimedEffect.class);
    static final Component<Spreadable> SPREADABLE = Component.of(Spreadable.class);
    static final Component<Heading> HEADING = Component.of(Heading.class);
    static final Component<Damager> DAMAGER = Component.of(Damager.class);
    static final Component<Walker> WALKER = Component.of(Walker.class);
    static final Component<Jumping> JUMPING = Component.of(Jumping.class);
    static final Component<PlayerInput> PLAYER_INPUT = Component.of(PlayerInput.class);
    static final Component<Bot> BOT = Component.of(Bot.class);
    static final Component<Destroyable> DESTROYABLE = Component.of(Destroyable.class);
    static final Component<Shield> SHIELD = Component.of(Shield.class);
    static final Component<Score> SCORE = Component.of(Score.class);
    static final Component<Home> HOME = Component.of(Home.class);
    static final Component<Fallen> FALLEN = Component.of(Fallen.class);
    static final Component<Regrowth> REGROWTH = Component.of(Regrowth.class);
    static final Component<Seat> SEAT = Component.of(Seat.class);

    private Components() {}

    @Description("A place on the grid.")
    record CellPosition(int x, int y) {
        CellPosition plus(int dx, int dy) {
            return new CellPosition(x + dx, y + dy);
        }
    }

    @Description("The top left corner of the cell, in pixels.")
    record ScreenPosition(int x, int y) {}

    @Description("What the page draws.")
    record Sprite(Shape shape, @Default("#e2e8f0") String color) {}

    enum Shape {
        WALL,
        CRATE,
        TELEPORTER,
        POWERUP,
        BOMB,
        FLAME,
        BOMBER
    }

    @Description("In the way of walkers, and of flames whose depth is less than its height.")
    record Collideable(@Default("1") int height) {}

    @Description("Moves a walker that stands on it; +1 is right, and down.")
    record Teleporter(int cellsDeltaX, int cellsDeltaY) {}

    @Description("Improves the bomb layer that steps on it.")
    record PowerupPlayer(Feature addsFeature, @Default("1") int amount) {}

    enum Feature {
        FLAME_LENGTH,
        BOMB_AMOUNT
    }

    @Description("The bombs that its holder lays.")
    record BombLayer(
            @Description("Their pattern: 0 flows around obstacles, 1 stops at them, 2 ignores them.") @Default("1")
            int spread,

            @Default("2") int depth,
            @Default("1") int damage) {}

    @Description("How many of its holder's bombs may lie at once.")
    record BombSupply(@Default("1") int amount) {}

    @Description("Harmless until it turns into a flame.")
    record Bomb() {}

    @Description("Who laid a bomb, and scores with its flames.")
    record Owner(Optional<EntityId> bomber) {}

    @Description("What happens when the time is up.")
    record TimedEffect(float timeRemaining, Effect effectType) {}

    enum Effect {
        SPREAD,
        VANISH
    }

    @Description("How a flame spreads. Its depth falls by 1 a square, and it ends at 0.")
    record Spreadable(int depth, SpreadPattern spreadPattern) {}

    enum SpreadPattern {
        FLOW_AROUND_OBSTACLES,
        FLOW_CARTESIAN,
        FLOW_IGNORE_OBSTACLES;

        static SpreadPattern numbered(int number) {
            return values()[Math.floorMod(number, values().length)];
        }
    }

    @Description("The way a flame travels. Without one, it spreads all four ways.")
    record Heading(Direction direction) {}

    @Description("Hurts what can be destroyed in its cell.")
    record Damager(@Default("1") int inflictDamage) {}

    @Description("Moves from cell to cell.")
    record Walker(
            @Default("0.16") double secondsPerStep,

            @Description("The time until it can take a step.")
            double rest,

            @Description("The step that it will take.") Direction next) {
        boolean ready() {
            return rest <= 0 || Double.isNaN(rest);
        }

        Walker towards(Direction direction) {
            return new Walker(secondsPerStep, rest, direction);
        }
    }

    @Description("The height that the next step can cross.")
    record Jumping(@Default("3") int height) {}

    @Description("Makes a player: the direction held.")
    record PlayerInput(Direction held) {}

    // A world from the first release may have a Seat of its user's, and would not open if the game claimed that name.
    @Named("BombermanSeat")
    @Description("Gives a bomber to the player whose token has this subject. The host steers those without one.")
    record Seat(
            String name,

            @Description("The time since that player's last key.")
            double idleSeconds) {
        Optional<String> subject() {
            return Optional.of(name);
        }
    }

    @Description("Plays by itself.")
    record Bot(
            @Description("The chance that it wastes a step.") @Default("0.3")
            double clumsiness) {}

    @Description("Destroyed when its hit points reach 0.")
    record Destroyable(@Default("1") int hitPoints) {}

    @Description("Cannot be hurt until the time runs out.")
    record Shield(@Default("1") double seconds) {}

    @Description("Counts the rivals that it has killed, and its own deaths.")
    record Score(int kills, int deaths) {
        Score plus(int moreKills, int moreDeaths) {
            return new Score(kills + moreKills, deaths + moreDeaths);
        }
    }

    @Description("The cell in which it comes back after a death.")
    record Home(@Default("1") int x, @Default("1") int y) {}

    @Description("Dead, and off the grid until the time runs out.")
    record Fallen(@Default("2") double seconds) {}

    @Singleton
    @Description("Grows new crates. Without it, none come back.")
    record Regrowth(
            @Default("1.2") double cratesPerSecond,
            @Default("45") int maxCrates) {}
}
