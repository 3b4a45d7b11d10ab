package dev.entable.store.rows;

import static dev.entable.store.rows.FixedTables.EPOCH;
import static dev.entable.store.rows.FixedTables.FORMAT_VERSION;
import static dev.entable.store.rows.FixedTables.GAME;
import static dev.entable.store.rows.FixedTables.GAME_VERSION;
import static dev.entable.store.rows.FixedTables.HISTORY;
import static dev.entable.store.rows.FixedTables.IDENTITY;
import static dev.entable.store.rows.FixedTables.LAST_ERROR_CAUSE;
import static dev.entable.store.rows.FixedTables.LAST_ERROR_SYSTEM;
import static dev.entable.store.rows.FixedTables.LAST_ERROR_TICK;
import static dev.entable.store.rows.FixedTables.MAY_LOSE_TICKS;
import static dev.entable.store.rows.FixedTables.NEXT_ENTITY_ID;
import static dev.entable.store.rows.FixedTables.RUNNING;
import static dev.entable.store.rows.FixedTables.SEED;
import static dev.entable.store.rows.FixedTables.SPEED;
import static dev.entable.store.rows.FixedTables.TICK;
import static dev.entable.store.rows.FixedTables.TICK_RATE;

import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.TickFailure;
import dev.entable.store.Header;
import dev.entable.text.Decimals;
import java.util.List;
import java.util.Optional;

/** Reads the row of {@code world}. */
final class HeaderImport {
    private HeaderImport() {}

    static Header read(DefinitionRow row, List<String> disabledSystems) {
        Optional<String> game = row.find(GAME);
        TickFailure lastError = row.find(LAST_ERROR_CAUSE)
                .map(cause -> new TickFailure(
                        row.find(LAST_ERROR_SYSTEM).orElse(""),
                        row.find(LAST_ERROR_TICK).orElse(0L),
                        cause))
                .orElse(null);
        return new Header(
                row.get(TICK),
                row.get(NEXT_ENTITY_ID),
                row.get(SEED),
                row.get(TICK_RATE),
                game.orElse(null),
                game.flatMap(name -> row.find(GAME_VERSION)).orElse(0),
                disabledSystems,
                new Header.Local(
                        row.get(EPOCH),
                        row.get(RUNNING),
                        row.get(SPEED),
                        row.get(HISTORY),
                        row.get(MAY_LOSE_TICKS),
                        lastError,
                        row.get(IDENTITY)));
    }

    static void check(DefinitionRow row) {
        int format = row.get(FORMAT_VERSION);
        WorldImport.requireKnownFormat(format, row.line());
        Header header = read(row, List.of());
        if (format < 1) {
            throw outside(row, "format_version", format, "1 to " + Header.FORMAT_VERSION);
        }
        if (header.tick() < 0 || header.tick() > EntityId.MAX) {
            throw outside(row, "tick", header.tick(), "0 to " + EntityId.MAX);
        }
        if (header.nextEntityId() > EntityId.MAX + 1) {
            throw outside(row, "next_entity_id", header.nextEntityId(), "1 to " + EntityId.MAX);
        }
        if (!(header.tickRate() >= Header.MIN_TICK_RATE && header.tickRate() <= Header.MAX_TICK_RATE)) {
            throw outside(row, "tick_rate", Decimals.of(header.tickRate()), "0.001 to 100000");
        }
        if (!(header.local().speed() >= Header.MIN_SPEED && header.local().speed() <= Header.MAX_SPEED)) {
            throw outside(row, "speed", Decimals.of(header.local().speed()), "0.001 to 1000");
        }
        if (header.local().history() < 0) {
            throw outside(row, "history", header.local().history(), "0 up");
        }
        if (header.game() != null && header.gameVersion() < 1) {
            throw row.refusal("It names a game without a version. Set game_version, from 1 up, or set game to NULL.");
        }
    }

    private static EntableException outside(DefinitionRow row, String column, Object value, String range) {
        return row.refusal("Column " + column + " is " + value + ". Give a number from " + range + ".");
    }
}
