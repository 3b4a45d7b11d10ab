package dev.entable.model;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A reader's own list, which shows a {@link Frozen} one until the reader changes it. */
final class BorrowedList extends AbstractList<@Nullable Object> implements RandomAccess {
    final Frozen origin;

    private final @Nullable Object[] items;
    private final boolean immutableItems;

    /** The mutable items that were handed out. They are part of this list, so a change to one must show here. */
    private @Nullable Object @Nullable [] borrowed;

    private @Nullable List<@Nullable Object> copy;

    BorrowedList(Frozen origin, boolean immutableItems) {
        this.origin = origin;
        this.immutableItems = immutableItems;
        items = (@Nullable Object[]) origin.content;
    }

    boolean isUnchanged() {
        for (int i = 0; borrowed != null && i < items.length; i++) {
            if (borrowed[i] != null && items[i] instanceof Frozen item && item.shape.origin(borrowed[i]) != item) {
                return false;
            }
        }
        return copy == null;
    }

    @Override
    public int size() {
        return copy == null ? items.length : copy.size();
    }

    @Override
    public @Nullable Object get(int index) {
        if (copy != null) {
            return copy.get(index);
        }
        return immutableItems ? items[index] : borrow(index);
    }

    private @Nullable Object borrow(int index) {
        @Nullable Object[] all = borrowed == null ? new Object[items.length] : borrowed;
        borrowed = all;
        Object item = all[index];
        if (item == null) {
            item = JsonShape.borrowPart(items[index]);
            all[index] = item;
        }
        return item;
    }

    @Override
    public @Nullable Object[] toArray() {
        if (copy != null) {
            return copy.toArray();
        }
        return immutableItems ? items.clone() : super.toArray();
    }

    @Override
    public @Nullable Object set(int index, @Nullable Object item) {
        return own().set(index, item);
    }

    @Override
    public void add(int index, @Nullable Object item) {
        own().add(index, item);
        modCount++;
    }

    @Override
    public @Nullable Object remove(int index) {
        modCount++;
        return own().remove(index);
    }

    @Override
    protected void removeRange(int from, int to) {
        modCount++;
        own().subList(from, to).clear();
    }

    private List<@Nullable Object> own() {
        if (copy == null) {
            copy = new ArrayList<>(Arrays.asList(toArray()));
        }
        return copy;
    }
}
