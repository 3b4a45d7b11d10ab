package dev.entable.engine.journal;

import dev.entable.model.EntityId;
import dev.entable.model.TickFailure;
import dev.entable.store.Header;
import dev.entable.store.journal.BadJournal;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Writes and reads the records that come from a {@link Header}. */
final class HeaderRecords {
    private HeaderRecords() {}

    static void writeStart(BitWriter out, String world, Header followed) {
        RecordType.START.begin(out);
        out.text(world);
        out.signed(followed.local().epoch());
        out.number(followed.tick());
        out.number(followed.nextEntityId());
    }

    /** The name is not compared, since a dump may be loaded or restored under another. */
    static void checkStart(BitReader in, Header tables) {
        in.text();
        String followed = describe(in.signed(), in.number(), in.number());
        String found = describe(tables.local().epoch(), tables.tick(), tables.nextEntityId());
        if (!followed.equals(found)) {
            throw BadJournal.misfit("it follows " + followed + ", not " + found);
        }
    }

    private static String describe(long epoch, long tick, long nextEntityId) {
        return "tick " + tick + " of epoch " + epoch + " with next_entity_id " + nextEntityId;
    }

    static void writeChanges(BitWriter out, Header old, Header now) {
        RecordType.PROGRESS.begin(out);
        out.number(now.tick() - old.tick());
        out.number(now.nextEntityId() - old.nextEntityId());
        if (!old.withProgress(now.tick(), now.nextEntityId()).equals(now)) {
            writeSettings(out, now);
        }
    }

    static Header readProgress(BitReader in, Header old) {
        long tick = old.tick() + in.number(EntityId.MAX - old.tick());
        return old.withProgress(tick, old.nextEntityId() + in.number(EntityId.MAX + 1 - old.nextEntityId()));
    }

    private static void writeSettings(BitWriter out, Header header) {
        RecordType.SETTINGS.begin(out);
        out.signed(header.seed());
        out.number(Double.doubleToLongBits(header.tickRate()));
        out.text(header.game());
        out.number(header.gameVersion());
        out.number(header.disabledSystems().size());
        header.disabledSystems().forEach(out::text);
        Header.Local local = header.local();
        out.flag(local.running());
        out.number(local.history());
        out.number(Double.doubleToLongBits(local.speed()));
        TickFailure error = local.lastError();
        out.flag(error != null);
        if (error != null) {
            out.text(error.system());
            out.signed(error.tick());
            out.text(error.cause());
        }
    }

    static Header readSettings(BitReader in, Header old) {
        long seed = in.signed();
        double tickRate = readBetween(in, Header.MIN_TICK_RATE, Header.MAX_TICK_RATE);
        String game = in.textOrNull();
        int gameVersion = in.smallNumber();
        if ((game == null) != (gameVersion == 0)) {
            throw BitReader.malformed();
        }
        Set<String> disabled = new TreeSet<>();
        for (int left = in.smallNumber(); left > 0; left--) {
            disabled.add(in.text());
        }
        Header.Local local = old.local()
                .withRunning(in.flag())
                .withHistory(in.smallNumber())
                .withSpeed(readBetween(in, Header.MIN_SPEED, Header.MAX_SPEED))
                .withLastError(in.flag() ? new TickFailure(in.text(), in.signed(), in.text()) : null);
        return new Header(
                old.tick(), old.nextEntityId(), seed, tickRate, game, gameVersion, List.copyOf(disabled), local);
    }

    private static double readBetween(BitReader in, double least, double most) {
        double value = Double.longBitsToDouble(in.number());
        if (!(value >= least && value <= most)) {
            throw BitReader.malformed();
        }
        return value;
    }
}
