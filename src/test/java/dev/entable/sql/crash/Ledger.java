package dev.entable.sql.crash;

import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.GameProvider;
import dev.entable.world.Tick;
import dev.entable.world.Upgrade;
import java.util.stream.IntStream;

/**
 * A game in which half a tick or half an upgrade leaves a lasting trace. Every tick adds 1 to each row of two tables,
 * spawns a mark and destroys an old one; every upgrade renames a field and adds 1 to it.
 */
public final class Ledger implements GameProvider {
    public record Left(long ticks) {}

    public record Right(long ticks) {}

    public record Mark(long tick) {}

    /** Its bits are hard to guess, and depend on every tick before. */
    public record Wave(double height) {}

    /** The input that makes a tick last for ever. */
    public record Spin() {}

    static final String NAME = "ledger";
    static final String VERSION_PROPERTY = "ledger.version";
    static final String POPULATING = "The ledger is being populated.";
    static final String UPGRADING = "The ledger is being upgraded.";
    static final int ACCOUNTS = 100;
    static final int MARKS = 20;

    private static final Component<Left> LEFT = Component.of(Left.class);
    private static final Component<Right> RIGHT = Component.of(Right.class);
    private static final Component<Wave> WAVE = Component.of(Wave.class);
    private static final Component<Mark> MARK = Component.of(Mark.class);

    @Override
    public Game game() {
        int version = Integer.getInteger(VERSION_PROPERTY, 1);
        Game.Builder game = Game.named(NAME)
                .version(version)
                .components(LEFT, RIGHT, WAVE, MARK, stamp(version))
                .populate(tick -> populate(tick, version))
                .system("count", Ledger::count);
        IntStream.rangeClosed(2, version).forEach(to -> game.upgrade(to, step -> upgrade(step, to)));
        return game.build();
    }

    private static Component<Values> stamp(int version) {
        return Component.named("Stamp", Field.of("v" + version, FieldType.LONG).renamedFrom("v" + (version - 1)));
    }

    private static void populate(Tick tick, int version) {
        for (int i = 0; i < ACCOUNTS; i++) {
            tick.spawn(new Left(0), new Right(0), new Wave(0)).set("Stamp", Values.of("v" + version, version));
        }
        System.err.println(POPULATING);
    }

    private static void count(Tick tick) {
        while (!tick.events(Spin.class).isEmpty()) {
            Thread.onSpinWait();
        }
        tick.update(LEFT, left -> new Left(left.ticks() + 1));
        tick.update(RIGHT, right -> new Right(right.ticks() + 1));
        tick.update(WAVE, wave -> new Wave(wave.height() + StrictMath.sin(tick.tick())));
        tick.spawn(new Mark(tick.tick()));
        for (Entity mark : tick.query(MARK)) {
            if (mark.get(MARK).tick() == tick.tick() - MARKS) {
                mark.destroy();
            }
        }
    }

    private static void upgrade(Upgrade step, int to) {
        step.define(stamp(to));
        for (Entity account : step.query(LEFT)) {
            account.patch("Stamp", Values.of("v" + to, account.get("Stamp").getLong("v" + to) + 1));
        }
        System.err.println(UPGRADING);
    }
}
