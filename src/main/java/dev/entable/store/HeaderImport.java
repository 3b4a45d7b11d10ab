package dev.entable.store;

import dev.entable.model.EntityId;
import dev.entable.model.TickFailure;
import dev.entable.text.Decimals;
import java.util.List;
import java.util.Optional;

/** Reads the row of {@code world}. */
final class HeaderImport {
    private HeaderImport() {}

    static Header read(DefinitionRow row, List<String> disabledSystems) {
        Optional<String> game = row.find("game", String.class);
        TickFailure lastError = row.find("last_error_cause", String.class)
                .map(cause -> new TickFailure(
                        row.find("last_error_system", String.class).orElse(""),
                        row.find("last_error_tick", Long.class).orElse(0L),
                        cause))
                .orElse(null);
        return new Header(
                row.get("tick", Long.class),
                row.get("next_entity_id", Long.class),
                row.get("seed", Long.class),
                row.get("tick_rate", Double.class),
                game.orElse(null),
                game.flatMap(name -> row.find("game_version", Integer.class)).orElse(0),
                disabledSystems,
                new Header.Local(
                        row.get("epoch", Long.class),
                        row.flag("running"),
                        row.integer("history"),
                        row.flag("may_lose_ticks"),
                        lastError));
    }

    static void check(DefinitionRow row, Refusals refusals) {
        int format = row.integer("format_version");
        Import.requireKnownFormat(format, row.line());
        fault(format, read(row, List.of())).ifPresent(fault -> {
            throw refusals.of(row, fault);
        });
    }

    private static Optional<String> fault(int format, Header header) {
        if (format < 1) {
            return outside("format_version", format, "1 to " + Header.FORMAT_VERSION);
        }
        if (header.tick() < 0 || header.tick() > EntityId.MAX) {
            return outside("tick", header.tick(), "0 to " + EntityId.MAX);
        }
        if (header.nextEntityId() > EntityId.MAX + 1) {
            return outside("next_entity_id", header.nextEntityId(), "1 to " + EntityId.MAX);
        }
        if (!(header.tickRate() >= Header.SLOWEST_TICK_RATE && header.tickRate() <= Header.FASTEST_TICK_RATE)) {
            return outside("tick_rate", Decimals.of(header.tickRate()), "0.001 to 100000");
        }
        if (header.local().history() < 0) {
            return outside("history", header.local().history(), "0 up");
        }
        if (header.game() != null && header.gameVersion() < 1) {
            return Optional.of("It names a game without a version. Set game_version, from 1 up, or set game to NULL.");
        }
        return Optional.empty();
    }

    private static Optional<String> outside(String column, Object value, String range) {
        return Optional.of("Column " + column + " is " + value + ". Give a number from " + range + ".");
    }
}
