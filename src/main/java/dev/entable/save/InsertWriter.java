package dev.entable.save;

import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import java.io.IOException;
import java.util.stream.Collectors;

/** Frames the rows of one table as INSERT statements, each row on a new line. */
final class InsertWriter {
    /** Groups follow ranges of ids and not counts, so that one new row does not shift every later group in a diff. */
    private static final int IDS_IN_A_GROUP = 1_000;

    private static final int BYTES_IN_A_GROUP = 256 << 10;
    private static final String NEXT_ROW = "),\n(";
    private static final String END = ");\n";

    private final SqlOutput out;
    private final boolean grouped;
    private final String start;
    private boolean open;
    private long range;
    private long startedAt;

    /** Unless {@code grouped}, each row is a statement of its own. */
    InsertWriter(SqlOutput out, Table table, boolean grouped) {
        this.out = out;
        this.grouped = grouped;
        String columns = table.columns().stream()
                .filter(TableColumn::saved)
                .map(TableColumn::name)
                .collect(Collectors.joining(", "));
        start = "INSERT INTO " + table.name() + " (" + columns + ") VALUES" + (grouped ? "\n(" : " (");
    }

    /** Ends the last row and begins one, whose values the caller writes. */
    void row(long id) throws IOException {
        if (open && grouped && id / IDS_IN_A_GROUP == range && out.position() - startedAt < BYTES_IN_A_GROUP) {
            out.sql(NEXT_ROW);
            return;
        }
        out.sql(open ? END : "\n");
        open = true;
        range = id / IDS_IN_A_GROUP;
        startedAt = out.position();
        out.sql(start);
    }

    void end() throws IOException {
        if (open) {
            out.sql(END);
        }
    }
}
