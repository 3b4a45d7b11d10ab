package dev.entable.store.journal;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * What precedes a frame, which is all that one sync adds to a journal. A header has a checksum of its own, which also
 * covers the journal's id. So a reader can find one among damaged bytes, and no user's text passes for one.
 *
 * @param position of the place after its frame
 * @param length of its frame; or {@link #SYNCED} or {@link #CONTINUED}, and then no frame follows
 * @param checksum of its frame
 */
public record FrameHeader(long position, int length, int checksum) {
    public static final int BYTES = 20;

    /** Written after a sync, where the next frame will go. It proves that the frame before it was not torn. */
    public static final int SYNCED = 0;

    /** As {@link #SYNCED}, and says that another segment follows. */
    public static final int CONTINUED = -1;

    private static final int CHECKED_BYTES = 16;

    /** The header of the frame that follows a place. */
    public static byte[] of(JournalMark after, byte[] frame) {
        return new FrameHeader(after.position() + 1, frame.length, checksum(frame)).bytes(after.journalId());
    }

    /** A header without a frame, for the end of a segment. */
    public static byte[] ending(JournalMark after, int kind) {
        return new FrameHeader(after.position() + 1, kind, 0).bytes(after.journalId());
    }

    /** Null unless the bytes are a header of this journal. */
    static @Nullable FrameHeader read(byte[] bytes, long journalId) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        return bytes.length == BYTES && in.getInt(CHECKED_BYTES) == ownChecksum(bytes, journalId)
                ? new FrameHeader(in.getLong(), in.getInt(), in.getInt())
                : null;
    }

    boolean fits(byte[] frame) {
        return frame.length == length && checksum(frame) == checksum;
    }

    private byte[] bytes(long journalId) {
        ByteBuffer out =
                ByteBuffer.allocate(BYTES).putLong(position).putInt(length).putInt(checksum);
        return out.putInt(ownChecksum(out.array(), journalId)).array();
    }

    private static int ownChecksum(byte[] header, long journalId) {
        CRC32C crc = new CRC32C();
        crc.update(header, 0, CHECKED_BYTES);
        return (int) crc.getValue() ^ Long.hashCode(journalId);
    }

    private static int checksum(byte[] frame) {
        CRC32C crc = new CRC32C();
        crc.update(frame);
        return (int) crc.getValue();
    }
}
