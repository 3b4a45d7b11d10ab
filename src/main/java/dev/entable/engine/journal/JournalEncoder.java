package dev.entable.engine.journal;

import dev.entable.engine.diff.Difference;
import dev.entable.engine.storage.ComponentType;
import dev.entable.store.Attachment;
import dev.entable.store.Rows;
import dev.entable.store.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Packs the frames of one segment, for {@link JournalReplay}. It writes values and not inputs, so a replay needs no
 * game. Rows go by entity id, because a world that was read from its tables has other blocks.
 */
public final class JournalEncoder {
    private final String world;
    private final long maxBytes;
    private final Map<Integer, Forecast> forecasts = new HashMap<>();
    private final Batch batch = new Batch();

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
    public byte @Nullable [] encode(Difference delta, List<Attachment> attachments) {
        if (Attachment.bytes(attachments) > room && !attachments.isEmpty()) {
            return null;
        }
        BitWriter out = new BitWriter((int) Math.min(lastFrameBytes * 5L / 4, maxBytes));
        // First, so that they can be read without the rows that the other records follow.
        attachments.forEach(attachment -> AttachmentRecords.write(out, attachment));
        if (lastFrameBytes == 0) {
            HeaderRecords.writeStart(out, world, delta.before().header());
        }
        HeaderRecords.writeChanges(out, delta.before().header(), delta.after().header());
        if (!writeEntities(out, delta.entities())) {
            return null;
        }
        for (int component : delta.touchedComponents()) {
            if (!writeKnowledge(out, Objects.requireNonNull(delta.newRows().find(component)), delta)) {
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
        for (long last = 0; row.next() && out.size() <= room; last = row.id()) {
            out.number(row.id() - last);
            out.flag(row.change() == Rows.Change.DELETE);
            if (row.change() != Rows.Change.DELETE) {
                out.text(row.label());
                out.flag(row.active());
                out.signed(row.assemblageId());
            }
        }
        out.number(0);
        return out.size() <= room;
    }

    private boolean writeKnowledge(BitWriter out, ComponentType type, Difference delta) {
        Forecast forecast = forecasts.computeIfAbsent(type.stored.id(), id -> new Forecast(type));
        long tick = delta.after().header().tick();
        RecordType.KNOWLEDGE.begin(out);
        out.signed(type.stored.id());
        room += forecast.bytes();
        forecast.begin(tick);
        boolean fits = new KnowledgeEncoder(out, delta.oldRows(), delta.newRows(), type, forecast, batch).write(room);
        forecast.end(tick > delta.before().header().tick());
        room -= forecast.bytes();
        return fits;
    }
}
