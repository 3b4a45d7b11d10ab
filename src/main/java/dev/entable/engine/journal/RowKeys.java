package dev.entable.engine.journal;

import dev.entable.model.EntityId;
import dev.entable.store.Rows.Change;

/**
 * The ids of a record's rows, which ascend, and what happened to each. An update of the row that both sides expect next
 * takes one bit.
 */
final class RowKeys {
    /** For a list in which no row is expected. */
    static final long NONE_EXPECTED = Long.MAX_VALUE;

    private static final Change[] BY_CODE = {Change.INSERT, Change.UPDATE, Change.DELETE};
    private static final int END = 3;
    private static final int CODE_BITS = 2;

    /** The row that was last written or read. */
    long id;

    Change change = Change.UPDATE;

    void write(BitWriter out, long nextId, Change nextChange, long expected) {
        boolean surprise = nextId != expected || nextChange != Change.UPDATE;
        out.flag(surprise);
        if (surprise) {
            out.bits(nextChange == Change.INSERT ? 0 : nextChange == Change.UPDATE ? 1 : 2, CODE_BITS);
            out.number(nextId - id - 1);
        }
        id = nextId;
        change = nextChange;
    }

    static void end(BitWriter out) {
        out.flag(true);
        out.bits(END, CODE_BITS);
    }

    /** False at the end of the list. */
    boolean read(BitReader in, long expected) {
        if (!in.flag()) {
            id = expected;
            change = Change.UPDATE;
            return true;
        }
        int code = (int) in.bits(CODE_BITS);
        if (code != END) {
            change = BY_CODE[code];
            id += 1 + in.number(EntityId.MAX - id - 1);
        }
        return code != END;
    }
}
