package dev.entable.engine.journal;

import dev.entable.model.FieldType;
import dev.entable.store.Delta;
import dev.entable.store.Rows;
import dev.entable.store.Snapshot;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Packs the frames of one segment, for {@link JournalReplay}. It writes values and not inputs, so a replay needs no
 * game. Rows go by entity id, because a world that was read from its tables has other blocks.
 */
public final class JournalEncoder {
    private final String world;
    private final long maxBytes;
    private final Map<Integer, Forecast> forecasts = new HashMap<>();

    /** What the forecasts leave of {@link #maxBytes}. */
    private long room;

    private int lastFrameBytes;

    /** {@code maxBytes} bounds a frame and the forecasts together. */
    public JournalEncoder(String world, long maxBytes) {
        this.world = world;
        this.maxBytes = maxBytes;
        room = maxBytes;
    }

    /** Whether a frame can take one state to another: it holds no definitions, and stays in one epoch. */
    @SuppressWarnings("ReferenceEquality") // The same instance means that no definition changed.
    public static boolean canEncode(Snapshot before, Snapshot after) {
        return before.catalog() == after.catalog()
                && before.header().local().epoch() == after.header().local().epoch();
    }

    /** The next frame; or null if it is too large, which also ends this encoder. */
    public byte @Nullable [] encode(Delta delta) {
        BitWriter out = new BitWriter((int) Math.min(lastFrameBytes * 5L / 4, maxBytes));
        if (lastFrameBytes == 0) {
            HeaderRecords.writeStart(out, world, delta.before().header());
        }
        HeaderRecords.writeChanges(out, delta.before().header(), delta.after().header());
        if (!writeEntities(out, delta.entities())) {
            return null;
        }
        for (int component : delta.touchedComponents()) {
            if (!writeKnowledge(out, component, delta)) {
                return null;
            }
        }
        RecordType.END.begin(out);
        byte[] frame = out.toBytes();
        lastFrameBytes = frame.length;
        return frame;
    }

    private boolean writeEntities(BitWriter out, Rows.Entities row) {
        RecordType.ENTITIES.begin(out);
        RowKeys keys = new RowKeys();
        while (row.next()) {
            keys.write(out, row.id(), row.change(), RowKeys.NONE_EXPECTED);
            if (keys.change != Rows.Change.DELETE) {
                out.text(row.label());
                out.flag(row.active());
                out.signed(row.assemblageId());
            }
            if (out.size() > room) {
                return false;
            }
        }
        RowKeys.end(out);
        return true;
    }

    private boolean writeKnowledge(BitWriter out, int component, Delta delta) {
        Forecast forecast = forecasts.computeIfAbsent(
                component,
                id -> new Forecast(
                        delta.after().catalog().findComponent(id).orElseThrow().fields()));
        room += forecast.bytes();
        RecordType.KNOWLEDGE.begin(out);
        out.signed(component);
        forecast.begin(delta.after().header().tick());
        RowKeys keys = new RowKeys();
        @Nullable Object[] lastTexts = new Object[forecast.types.length];
        for (Rows.Knowledge row = delta.knowledge(component); row.next(); ) {
            keys.write(out, row.id(), row.change(), forecast.expectedId());
            if (keys.change == Rows.Change.DELETE) {
                forecast.skip(keys.id);
            } else {
                forecast.row(keys.id);
                writeFields(out, row, forecast, lastTexts);
            }
            if (out.size() + forecast.bytes() > room) {
                return false;
            }
        }
        RowKeys.end(out);
        forecast.end(delta.after().header().tick() > delta.before().header().tick());
        room -= forecast.bytes();
        return true;
    }

    private static void writeFields(BitWriter out, Rows.Knowledge row, Forecast forecast, @Nullable Object[] lastTexts) {
        for (int field = 0; field < lastTexts.length; field++) {
            FieldType type = forecast.types[field];
            if (type == FieldType.TEXT || type == FieldType.JSON) {
                writeText(out, row, field, lastTexts);
            } else {
                long value = bits(row, field, type);
                out.signed(value - forecast.guess(field));
                forecast.note(field, value);
            }
        }
    }

    /** Only a text that has changed, and only once for neighbours that share it. */
    private static void writeText(BitWriter out, Rows.Knowledge row, int field, @Nullable Object[] lastTexts) {
        boolean changed = row.changed(field);
        out.flag(changed);
        if (changed) {
            Object text = row.getObject(field);
            out.text(text.equals(lastTexts[field]) ? null : text.toString());
            lastTexts[field] = text;
        }
    }

    private static long bits(Rows.Knowledge row, int field, FieldType type) {
        return switch (type) {
            case DOUBLE -> Double.doubleToLongBits(row.getDouble(field));
            case FLOAT -> Float.floatToIntBits(row.getFloat(field));
            case INT, ENUM -> row.getInt(field);
            case LONG, ENTITY -> row.getLong(field);
            case BOOL -> row.getBool(field) ? 1 : 0;
            case TEXT, JSON -> throw new IllegalArgumentException("A text has no bits.");
        };
    }
}
