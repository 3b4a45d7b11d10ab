package dev.entable.model;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A reader's own list, which shows a {@link Frozen} one until the reader changes it. */
@SuppressWarnings("serial") // It is written as a plain list.
final class BorrowedList extends AbstractList<@Nullable Object> implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1L;
    private static final Object[] NO_ITEMS = {};

    final Frozen origin;

    // The frozen list is in one of these two.
    private final int @Nullable [] numbers;
    private final @Nullable Object[] items;

    private final boolean immutableItems;

    /** The mutable items that were handed out. They are part of this list, so a change to one must show here. */
    private @Nullable Object @Nullable [] borrowed;

    private @Nullable List<@Nullable Object> copy;

    BorrowedList(Frozen origin, boolean immutableItems) {
        this.origin = origin;
        this.immutableItems = immutableItems;
        numbers = origin.content instanceof int[] ints ? ints : null;
        items = numbers == null ? (@Nullable Object[]) origin.content : NO_ITEMS;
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
        return copy != null ? copy.size() : numbers != null ? numbers.length : items.length;
    }

    @Override
    public @Nullable Object get(int index) {
        if (copy != null) {
            return copy.get(index);
        }
        if (numbers != null) {
            return numbers[index];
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
        if (numbers == null && immutableItems) {
            return items.clone();
        }
        @Nullable Object[] all = new Object[size()];
        for (int i = 0; i < all.length; i++) {
            all[i] = get(i);
        }
        return all;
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

    @Override
    public boolean addAll(Collection<?> more) {
        return addAll(size(), more);
    }

    @Override
    public boolean addAll(int index, Collection<?> more) {
        return changed(own().addAll(index, more));
    }

    @Override
    public boolean removeIf(Predicate<? super @Nullable Object> test) {
        return changed(own().removeIf(test));
    }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return removeIf(unwanted::contains);
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return removeIf(item -> !wanted.contains(item));
    }

    private boolean changed(boolean changed) {
        modCount += changed ? 1 : 0;
        return changed;
    }

    private Object writeReplace() {
        return new ArrayList<>(this);
    }

    private List<@Nullable Object> own() {
        if (copy == null) {
            copy = new ArrayList<>(Arrays.asList(toArray()));
        }
        return copy;
    }
}
