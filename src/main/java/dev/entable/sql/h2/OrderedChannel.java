package dev.entable.sql.h2;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Pattern;
import org.h2.mvstore.DataUtils;
import org.h2.store.fs.FileBaseDefault;
import org.jspecify.annotations.Nullable;

/**
 * H2's file, written in an order that survives a power cut, which may keep any of the sectors written since the last
 * sync.
 *
 * <p>The file is two copies of a header, which names the newest chunk, and then chunks. H2 trusts a chunk whose first
 * and last sectors fit. If the header names no such chunk, it settles for an old one. Hence three rules:
 *
 * <ol>
 *   <li>A chunk is written once all before it is on disk, because it may replace what the chunk before it freed.
 *   <li>A chunk's first sector is written once the rest of it is on disk.
 *   <li>One copy of the header on disk always names a whole chunk, the newest or the one before it.
 * </ol>
 *
 * <p>That makes two syncs for a commit. Only positions are looked at, so the bytes may be encrypted.
 */
final class OrderedChannel extends FileBaseDefault {
    /** The entry of the header that says that the file was closed properly. */
    static final String CLEAN_MARK = "clean";

    private static final int SECTOR = 512;
    private static final int BLOCK = 4096;

    /** An encrypted file has a block of salt before its header, so no header starts this late, and no chunk earlier. */
    private static final int FIRST_CHUNK = 2 * BLOCK;

    /** A file whose header never reached the disk: all zeros, or salt and then blocks without their first sectors. */
    private static final Pattern UNFINISHED =
            Pattern.compile("\\x00*|H2encrypt\n.{4086}(\\x00{512}.{3584})*", Pattern.DOTALL);

    private final FileChannel file;

    /** True at first, because a killed process may have left writes in the cache. */
    private boolean unsynced = true;

    /** Starts above 1, because the copies of the header may be of any age. */
    private long chunksSinceHeader = 2;

    /** The header's second copy, which waits for the next sync. */
    private @Nullable ByteBuffer secondCopy;

    private long secondCopyAt;
    private volatile @Nullable Map<String, Object> header;

    OrderedChannel(FileChannel file) {
        this.file = file;
    }

    /** Given H2's header in memory, makes H2 write it after every chunk. Left alone, it skips up to 20. */
    void keepCurrent(Map<String, Object> storeHeader) {
        header = storeHeader;
    }

    boolean keepsHeaderCurrent() {
        return header != null;
    }

    @Override
    public synchronized int write(ByteBuffer source, long position) throws IOException {
        ByteBuffer bytes = source.slice();
        if (position >= FIRST_CHUNK) {
            writeChunk(bytes, position);
        } else {
            writeHeader(bytes, position);
        }
        unsynced = true;
        source.position(source.limit());
        return bytes.limit();
    }

    private void writeChunk(ByteBuffer chunk, long position) throws IOException {
        force(false);
        unsynced = true;
        putWithoutFirstSector(chunk, 0, position);
        put(chunk.slice(BLOCK, chunk.limit() - BLOCK), position + BLOCK);
        force(false);
        put(chunk.slice(0, BLOCK), position);
        chunksSinceHeader++;
        Map<String, Object> entries = header;
        if (entries != null) {
            // H2 looks for the mark next, and writes the header to be rid of it.
            entries.put(CLEAN_MARK, 0);
        }
    }

    private void writeHeader(ByteBuffer copies, long position) throws IOException {
        if (position >= file.size()) {
            // A new file is either UNFINISHED or has a whole copy of its header.
            unsynced = true;
            for (int block = 0; block < copies.limit(); block += BLOCK) {
                putWithoutFirstSector(copies, block, position);
            }
            force(false);
            put(copies, position);
        } else if (chunksSinceHeader == 1) {
            // The first copy shares a sync with the chunk's first sector, while the second names the chunk before.
            put(copies.slice(0, BLOCK), position);
            secondCopy = ByteBuffer.allocate(BLOCK).put(0, copies, BLOCK, BLOCK);
            secondCopyAt = position + BLOCK;
        } else {
            force(false);
            put(copies, position);
        }
        chunksSinceHeader = 0;
    }

    @Override
    public synchronized void force(boolean metaData) throws IOException {
        if (unsynced) {
            file.force(metaData);
            unsynced = false;
        }
        if (secondCopy != null) {
            // It is needed only once the first copy changes again, and the next chunk's own sync comes before that.
            put(secondCopy, secondCopyAt);
            secondCopy = null;
        }
    }

    @Override
    protected void implTruncate(long size) throws IOException {
        force(false);
        unsynced = true;
        file.truncate(size);
    }

    /** H2 locks the file before it reads it, and starts afresh only if it is empty. */
    @Override
    public @Nullable FileLock tryLock(long position, long size, boolean shared) throws IOException {
        FileLock lock = file.tryLock(position, size, shared);
        if (lock != null && file.size() > 0 && file.size() <= BLOCK + FIRST_CHUNK) {
            ByteBuffer all = ByteBuffer.allocate((int) file.size());
            DataUtils.readFully(file, 0, all);
            if (UNFINISHED.matcher(StandardCharsets.ISO_8859_1.decode(all)).matches()) {
                truncate(0);
            }
        }
        return lock;
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // A read must not wait for a sync.
    public int read(ByteBuffer target, long position) throws IOException {
        return file.read(target, position);
    }

    @Override
    public long size() throws IOException {
        return file.size();
    }

    @Override
    protected void implCloseChannel() throws IOException {
        file.close();
    }

    /** For H2's messages. */
    @Override
    public String toString() {
        return file.toString();
    }

    /** Writes the block at an offset of the bytes, with zeros for its first sector. */
    private void putWithoutFirstSector(ByteBuffer bytes, int offset, long position) throws IOException {
        put(ByteBuffer.allocate(BLOCK).put(SECTOR, bytes, offset + SECTOR, BLOCK - SECTOR), position + offset);
    }

    private void put(ByteBuffer bytes, long position) throws IOException {
        writeFully(file, bytes, position);
    }

    static void writeFully(FileChannel file, ByteBuffer bytes, long position) throws IOException {
        for (ByteBuffer rest = bytes.slice(); rest.hasRemaining(); ) {
            file.write(rest, position + rest.position());
        }
    }
}
