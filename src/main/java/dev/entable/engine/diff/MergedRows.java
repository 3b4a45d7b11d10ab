package dev.entable.engine.diff;

import dev.entable.store.Rows;

/** Merges the rows of two versions by id into inserts, updates and deletes. */
abstract class MergedRows implements Rows {
    final SlotCursor old;
    final SlotCursor now;
    private Change change = Change.UPDATE;

    MergedRows(SlotCursor old, SlotCursor now) {
        this.old = old;
        this.now = now;
    }

    /** Whether the row on which both cursors stand differs. */
    abstract boolean differs();

    /** Called when the newer cursor has moved. */
    abstract void arrive();

    @Override
    public final boolean next() {
        do {
            if (change != Change.INSERT) {
                old.advance();
            }
            if (change != Change.DELETE) {
                now.advance();
                if (now.id != SlotCursor.END) {
                    arrive();
                }
            }
            change = old.id == now.id ? Change.UPDATE : old.id < now.id ? Change.DELETE : Change.INSERT;
        } while (change == Change.UPDATE && now.id != SlotCursor.END && !differs());
        return id() != SlotCursor.END;
    }

    @Override
    public final long id() {
        return Math.min(old.id, now.id);
    }

    @Override
    public final Change change() {
        return change;
    }
}
