package dev.entable.engine.diff;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Columns;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Roster;
import dev.entable.engine.storage.Storage;
import dev.entable.store.Rows;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One component's rows in a version: all of them, or those that differ from an earlier one. */
public final class KnowledgeRows extends MergedRows implements Rows.Knowledge {
    /** The component as one version has it. */
    private record Side(Storage storage, ComponentType type) {
        static @Nullable Side of(@Nullable Storage storage, int componentId, DiffScope scope) {
            ComponentType type = storage == null ? null : storage.find(componentId);
            return storage == null || type == null || (type.isTransient && scope == DiffScope.STORED)
                    ? null
                    : new Side(storage, type);
        }

        @Nullable
        Page page(int block) {
            return storage.page(type, block);
        }
    }

    private final @Nullable Side before;
    private final @Nullable Side after;
    private final boolean comparable;
    private final boolean codedAlike;
    private Object[] columns = {};
    private int row;
    private Object[] oldColumns = {};
    private int oldRow;

    public KnowledgeRows(@Nullable Storage before, Storage after, int componentId, DiffScope scope) {
        this(Side.of(before, componentId, scope), Side.of(after, componentId, scope), scope);
    }

    private KnowledgeRows(@Nullable Side before, @Nullable Side after, DiffScope scope) {
        super(cursor(before, after, scope), cursor(after, before, scope));
        this.before = before;
        this.after = after;
        comparable = scope != DiffScope.PRESENCE && comparable(before, after);
        codedAlike = codedAlike(before, after);
    }

    private static boolean comparable(@Nullable Side a, @Nullable Side b) {
        return a != null && b != null && (a.type == b.type || a.type.stored.sameTable(b.type.stored));
    }

    /** Whether equal values are equal in the columns too, which they are not once an enum's values have moved. */
    private static boolean codedAlike(@Nullable Side a, @Nullable Side b) {
        return a != null
                && b != null
                && comparable(a, b)
                && (a.type == b.type
                        || IntStream.range(0, a.type.fieldCount())
                                .allMatch(i -> a.type.field(i)
                                        .values()
                                        .equals(b.type.field(i).values())));
    }

    private static SlotCursor cursor(@Nullable Side own, @Nullable Side other, DiffScope scope) {
        if (own == null) {
            return SlotCursor.none();
        }
        Side peer = codedAlike(own, other) ? other : null;
        if (peer != null && own.storage.directory(own.type) == peer.storage.directory(peer.type)) {
            return SlotCursor.none();
        }
        return new SlotCursor(own.storage.roster(), scope, block -> candidates(own, block, peer, scope));
    }

    private static long @Nullable [] candidates(Side own, int block, @Nullable Side other, DiffScope scope) {
        Page page = own.page(block);
        if (page == null || other == null) {
            return page == null ? null : page.present();
        }
        Roster roster = own.storage.roster();
        if (other.storage.directory(other.type).page(roster.key(block)) == page) {
            return null;
        }
        int index = other.storage.roster().indexOfTwin(roster.block(block));
        Page twin = index < 0 ? null : other.page(index);
        if (twin == null) {
            return page.present();
        }
        if (scope == DiffScope.PRESENCE) {
            long[] gained = page.present().clone();
            Bits.andNot(gained, twin.present());
            return gained;
        }
        long[] slots = PageDiff.between(page, twin);
        Bits.and(slots, page.present());
        return slots;
    }

    @Override
    void arrive() {
        Page page = page(after, now);
        columns = page.columns();
        row = page.row(now.slot);
    }

    @Override
    boolean differs() {
        Page earlier = page(before, old);
        oldColumns = earlier.columns();
        oldRow = earlier.row(old.slot);
        for (int field = 0; comparable && field < columns.length; field++) {
            if (changed(field)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean changed(int field) {
        if (change() != Change.UPDATE) {
            return true;
        }
        return codedAlike
                ? !Columns.same(oldColumns[field], oldRow, columns[field], row)
                : !Objects.equals(value(before, field, oldColumns, oldRow), value(after, field, columns, row));
    }

    private static @Nullable Object value(@Nullable Side side, int field, Object[] columns, int row) {
        return Objects.requireNonNull(side).type.get(field, columns[field], row);
    }

    private static Page page(@Nullable Side side, SlotCursor cursor) {
        return Objects.requireNonNull(Objects.requireNonNull(side).page(cursor.block))
                .layer(cursor.slot);
    }

    @Override
    public int getInt(int field) {
        return ((int[]) columns[field])[row];
    }

    @Override
    public long getLong(int field) {
        return ((long[]) columns[field])[row];
    }

    @Override
    public float getFloat(int field) {
        return ((float[]) columns[field])[row];
    }

    @Override
    public double getDouble(int field) {
        return ((double[]) columns[field])[row];
    }

    @Override
    public boolean getBool(int field) {
        return ((boolean[]) columns[field])[row];
    }

    @Override
    public @Nullable Object getObject(int field) {
        return value(after, field, columns, row);
    }
}
