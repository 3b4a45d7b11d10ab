package dev.entable.save.read;

import dev.entable.store.Heap;
import dev.entable.store.Table;
import dev.entable.store.journal.JournalMark;
import dev.entable.store.journal.JournalReader;
import dev.entable.store.journal.Segments;
import dev.entable.store.journal.StoredJournal;
import dev.entable.store.rows.JournalTables;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The journal in a dump of a world that was running or had been killed. Its rows come in any order. */
final class DumpedJournal implements StoredJournal, Segments {
    private static final int BYTES_OF_A_PIECE = 160;

    private final Map<JournalMark, SortedMap<Long, byte[]>> segments = new HashMap<>();
    private @Nullable JournalMark mark;
    private long bytes;

    static boolean holds(String table) {
        return table.equals(JournalTables.MARK.name()) || table.equals(JournalTables.PIECES.name());
    }

    /** Where the rows of one of its tables go. */
    Table.Sink into(RowShape shape) {
        boolean isMark = shape.table().equals(JournalTables.MARK.name());
        Table table = isMark ? JournalTables.MARK : JournalTables.PIECES;
        return (literals, line) -> new RowBinding(
                        shape, table, isMark ? this::mark : this::piece, literals.size(), line)
                .row(literals, line);
    }

    private void mark(List<@Nullable Object> row, long line) {
        if (row.get(1) instanceof Long journalId && row.get(2) instanceof Long position) {
            mark = new JournalMark(journalId, position);
        }
    }

    private void piece(List<@Nullable Object> row, long line) {
        if (!(row.get(0) instanceof Long journalId
                && row.get(1) instanceof Long position
                && row.get(2) instanceof Long offset
                && row.get(3) instanceof String text
                && text.startsWith("\\x"))) {
            throw notAPiece(line);
        }
        bytes += BYTES_OF_A_PIECE + text.length() / 2;
        Heap.require(bytes, "The dump's journal");
        try {
            segments.computeIfAbsent(new JournalMark(journalId, position), absent -> new TreeMap<>())
                    .put(offset, HexFormat.of().parseHex(text.substring(2).strip()));
        } catch (IllegalArgumentException e) {
            throw notAPiece(line);
        }
    }

    private static RuntimeException notAPiece(long line) {
        return SaveRefusal.at(
                line,
                "This row of " + JournalTables.PIECES.name()
                        + " is not three numbers and bytes in hexadecimal. Dump the"
                        + " world again, with bytea_output = hex.");
    }

    @Override
    public Optional<JournalMark> read(Consumer<byte[]> frames) {
        try {
            return mark == null ? Optional.empty() : Optional.of(JournalReader.read(this, mark, frames));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<JournalMark> list() {
        return List.copyOf(segments.keySet());
    }

    @Override
    public InputStream read(JournalMark start) {
        return new SequenceInputStream(
                Collections.enumeration(segments.getOrDefault(start, new TreeMap<>()).values().stream()
                        .map(ByteArrayInputStream::new)
                        .toList()));
    }

    @Override
    public boolean canTear() {
        return false;
    }

    @Override
    public String place() {
        return "the dump";
    }
}
