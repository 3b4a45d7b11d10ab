package dev.entable.engine;

import dev.entable.store.Rows;

/** Merges the rows of two versions by id into inserts, updates and deletes. */
abstract class MergedRows implements Rows {
    final Walker old;
    final Walker now;
    private Change change = Change.UPDATE;

    MergedRows(Walker old, Walker now) {
        this.old = old;
        this.now = now;
    }

    /** Whether the row on which both walkers stand differs. */
    abstract boolean differs();

    /** Called when the newer walker has moved. */
    abstract void arrive();

    @Override
    public final boolean next() {
        do {
            if (change != Change.INSERT) {
                old.advance();
            }
            if (change != Change.DELETE) {
                now.advance();
                if (now.id != Walker.END) {
                    arrive();
                }
            }
            change = old.id == now.id ? Change.UPDATE : old.id < now.id ? Change.DELETE : Change.INSERT;
        } while (change == Change.UPDATE && now.id != Walker.END && !differs());
        return id() != Walker.END;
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
