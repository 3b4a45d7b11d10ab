package dev.entable.store.rows;

import dev.entable.store.Table;
import dev.entable.store.Table.SqlType;
import dev.entable.store.Table.TableColumn;
import java.util.List;

/** The tables that a world gets when it first uses a journal. */
public final class JournalTables {
    /**
     * One row: the place up to which the other tables hold the journal. Its position is NULL while the journal is closed.
     * {@code writer} is a random number by which each owner shuts out those before it.
     */
    public static final Table MARK = new Table(
            "entable_journal_mark",
            List.of(number("writer", false), number("journal_id", false), number("position", true)),
            1);

    /** On PostgreSQL, the segments, in pieces that start at their {@code byte_offset}. A dump spells the bytes as text. */
    public static final Table PIECES = new Table(
            "entable_journal",
            List.of(
                    number("journal_id", false),
                    number("position", false),
                    number("byte_offset", false),
                    new TableColumn("bytes", SqlType.TEXT, false, null, true)),
            3);

    private JournalTables() {}

    private static TableColumn number(String name, boolean nullable) {
        return new TableColumn(name, SqlType.BIGINT, nullable, null, true);
    }
}
