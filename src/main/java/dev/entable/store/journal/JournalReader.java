package dev.entable.store.journal;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads the frames that follow a place, and tells a torn end from damage.
 *
 * <p>A frame is synced before anything is written after it. So a bad frame was torn by a crash, and never acknowledged,
 * exactly if no later header or segment exists.
 */
public final class JournalReader {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Segments segments;
    private final Consumer<byte[]> frames;
    private JournalMark end;

    private JournalReader(Segments segments, JournalMark from, Consumer<byte[]> frames) {
        this.segments = segments;
        this.frames = frames;
        end = from;
    }

    /** Returns the place after the last whole frame, or throws {@link BadJournal}. */
    public static JournalMark read(Segments segments, JournalMark from, Consumer<byte[]> frames) throws IOException {
        List<JournalMark> starts = segments.list().stream()
                .filter(start -> start.journalId() == from.journalId() && start.position() >= from.position())
                .sorted(Comparator.comparingLong(JournalMark::position))
                .toList();
        if (!starts.contains(from)) {
            throw new BadJournal("is missing from " + segments.place());
        }
        JournalReader reader = new JournalReader(segments, from, frames);
        boolean continued = false;
        for (JournalMark start : starts) {
            if (!start.equals(reader.end)) {
                throw reader.damaged();
            }
            try (InputStream in = new BufferedInputStream(segments.read(start), BUFFER_BYTES)) {
                continued = reader.readSegment(in);
            }
        }
        if (continued) {
            throw new BadJournal("lacks its newest part in " + segments.place());
        }
        return reader.end;
    }

    /** Returns whether the segment says that another follows. */
    private boolean readSegment(InputStream in) throws IOException {
        while (true) {
            byte[] bytes = in.readNBytes(FrameHeader.BYTES);
            FrameHeader header = FrameHeader.read(bytes, end.journalId());
            if (header != null && header.position() != end.position() + 1) {
                throw damaged();
            }
            if (header != null && header.length() <= 0) {
                return header.length() == FrameHeader.CONTINUED;
            }
            // This allocates only as much as there is to read.
            byte[] frame = header == null ? bytes : in.readNBytes(header.length());
            if (header == null || !header.fits(frame)) {
                if (bytes.length > 0 && (!segments.canTear() || hasLaterHeader(in))) {
                    throw damaged();
                }
                return false;
            }
            frames.accept(frame);
            end = end.next();
        }
    }

    private boolean hasLaterHeader(InputStream in) throws IOException {
        byte[] window = in.readNBytes(FrameHeader.BYTES);
        ByteBuffer numbers = ByteBuffer.wrap(window);
        for (int next = 0; window.length == FrameHeader.BYTES && next >= 0; ) {
            long ahead = numbers.getLong(0) - end.position();
            if (ahead > 1 && ahead <= Integer.MAX_VALUE && FrameHeader.read(window, end.journalId()) != null) {
                return true;
            }
            next = in.read();
            System.arraycopy(window, 1, window, 0, window.length - 1);
            window[window.length - 1] = (byte) next;
        }
        return false;
    }

    private BadJournal damaged() {
        return new BadJournal("in " + segments.place() + " is damaged at its frame " + (end.position() + 1));
    }
}
