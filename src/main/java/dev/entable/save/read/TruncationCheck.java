package dev.entable.save.read;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses a file that is cut off, by how its format ends: COMMIT, pg_dump's last comment, or H2's count of rows. */
final class TruncationCheck {
    private static final Pattern H2_HEADER = Pattern.compile("H2 \\d+\\.\\d+\\.\\d+.*");
    private static final Pattern H2_COUNT = Pattern.compile("(\\d{1,18}) \\+/- SELECT COUNT\\(\\*\\) FROM .*;");
    private static final long UNKNOWN = -1;

    private boolean inTransaction;
    private boolean committed;
    private boolean dumped;
    private boolean postgresOpen;
    private boolean h2;
    private long promisedRows = UNKNOWN;
    private long rows;

    void comment(String text) {
        Matcher count = H2_COUNT.matcher(text);
        if (count.matches()) {
            promisedRows = Long.parseLong(count.group(1));
        } else if (H2_HEADER.matcher(text).matches()) {
            h2 = true;
        } else if (text.equals("PostgreSQL database dump")) {
            postgresOpen = true;
        } else if (text.equals("PostgreSQL database dump complete")) {
            postgresOpen = false;
            dumped = true;
        }
    }

    void begin() {
        inTransaction = true;
    }

    void commit() {
        inTransaction = false;
        committed = true;
    }

    /** Notes a statement that only pg_dump or H2 writes. Their dumps have no COMMIT. */
    void dump() {
        dumped = true;
    }

    void table() {
        promisedRows = UNKNOWN;
        rows = 0;
    }

    void row() {
        rows++;
    }

    /** Whether this is H2's dump, which has no closing line, so that only a missing table shows a cut between two. */
    boolean restsOnTables() {
        return h2;
    }

    void requireWhole(long line) {
        if (postgresOpen) {
            throw SaveRefusal.cutOff(line, "it lacks pg_dump's last comment, 'PostgreSQL database dump complete'");
        }
        if (inTransaction || !(committed || dumped)) {
            throw SaveRefusal.cutOff(line, "its last statement is not COMMIT");
        }
        if (h2 && promisedRows == UNKNOWN) {
            throw SaveRefusal.cutOff(line, "H2's comment that counts the rows of the last table is missing");
        }
        if (h2 && rows < promisedRows) {
            throw SaveRefusal.at(
                    line,
                    "The dump is cut off: its last table has " + rows + " of the " + promisedRows + " rows that H2's"
                            + " comment counts. Dump it again, or if you deleted rows, correct that comment.");
        }
    }
}
