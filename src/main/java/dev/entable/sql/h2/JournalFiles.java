package dev.entable.sql.h2;

import dev.entable.sql.jdbc.SegmentStore;
import dev.entable.store.journal.FrameHeader;
import dev.entable.store.journal.JournalMark;
import dev.entable.text.LazyLogger;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.h2.message.DbException;
import org.h2.store.fs.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * A world's journal beside an H2 file: a file {@code journal/<database>.<world>.<journal id>.<position>} for each
 * segment. Paths go through H2's file system, so they mean what they do in its URL.
 */
final class JournalFiles implements SegmentStore {
    private static final System.Logger LOG = new LazyLogger(JournalFiles.class);

    private final String folder;
    private final String prefix;
    private @Nullable FileChannel file;
    private long length;

    /** {@code database} is the path of H2's file, without its ending. */
    JournalFiles(String database, String world) {
        folder = FileUtils.getParent(database) + "/journal";
        prefix = FileUtils.getName(database) + "." + world + ".";
    }

    @Override
    public List<JournalMark> list() throws IOException {
        List<JournalMark> starts = new ArrayList<>();
        try {
            if (FileUtils.isDirectory(folder)) {
                Pattern own = Pattern.compile(Pattern.quote(prefix) + "([0-9a-f]{16})\\.(\\d{1,18})");
                for (String path : FileUtils.newDirectoryStream(folder)) {
                    Matcher name = own.matcher(FileUtils.getName(path));
                    if (name.matches()) {
                        starts.add(new JournalMark(
                                HexFormat.fromHexDigitsToLong(name.group(1)), Long.parseLong(name.group(2))));
                    }
                }
            }
        } catch (DbException e) {
            throw new IOException(e);
        }
        return starts;
    }

    /** Syncs first: a killed process may have written a frame and not synced it, and it is about to be shown. */
    @Override
    public InputStream read(JournalMark start) throws IOException {
        try (FileChannel unsynced = FileUtils.open(path(start), "rw")) {
            unsynced.force(false);
        }
        return Channels.newInputStream(FileUtils.open(path(start), "r"));
    }

    @Override
    public boolean canTear() {
        return true;
    }

    @Override
    public String place() {
        return "'" + Wording.printable(folder, 1024) + "'";
    }

    @Override
    public void begin(JournalMark start) throws IOException, SQLException {
        try (FileChannel former = file) {
            if (former == null) {
                FileUtils.createDirectories(folder);
                syncFolder(FileUtils.getParent(folder));
            }
            file = FileUtils.open(path(start), "rw");
            file.truncate(0);
            file.force(true);
            syncFolder(folder);
            if (former != null && length > 0) {
                write(former, FrameHeader.ending(start, FrameHeader.CONTINUED), length);
            }
            length = 0;
        } catch (DbException e) {
            throw DbException.toSQLException(e);
        }
    }

    @Override
    public void append(JournalMark after, byte[] frame) throws IOException {
        FileChannel channel = Objects.requireNonNull(file);
        write(channel, FrameHeader.of(after, frame), length);
        write(channel, frame, length + FrameHeader.BYTES);
        channel.force(false);
        length += FrameHeader.BYTES + frame.length;
        write(channel, FrameHeader.ending(after.next(), FrameHeader.SYNCED), length);
    }

    @Override
    public void trim(@Nullable JournalMark kept) throws IOException, SQLException {
        if (kept == null) {
            close();
        }
        try {
            list().stream().filter(start -> !start.equals(kept)).map(this::path).forEach(FileUtils::delete);
        } catch (DbException e) {
            throw DbException.toSQLException(e);
        }
        if (kept == null) {
            // Files that came back would be taken for the journal of a new world with this name.
            syncFolder(folder);
        }
    }

    @Override
    public void close() {
        FileChannel closing = file;
        file = null;
        try {
            if (closing != null) {
                closing.close();
            }
        } catch (IOException e) {
            LOG.log(System.Logger.Level.DEBUG, "A file of a journal could not be closed.", e);
        }
    }

    private String path(JournalMark start) {
        return folder + "/" + prefix + HexFormat.of().toHexDigits(start.journalId()) + "." + start.position();
    }

    private static void write(FileChannel channel, byte[] bytes, long at) throws IOException {
        OrderedChannel.writeFully(channel, ByteBuffer.wrap(bytes), at);
    }

    /** Makes the names in a folder survive a power cut, where the system allows that; Windows does not. */
    static void syncFolder(String path) {
        try (FileChannel channel = FileUtils.open(path, "r")) {
            channel.force(true);
        } catch (IOException | DbException e) {
            LOG.log(System.Logger.Level.DEBUG, "A folder cannot be synced.", e);
        }
    }
}
