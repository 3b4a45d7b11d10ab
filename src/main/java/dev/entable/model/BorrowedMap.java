package dev.entable.model;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A reader's own map, which shows a {@link Frozen} one until the reader changes it or asks for its entries. */
@SuppressWarnings("serial") // It is written as a plain map.
final class BorrowedMap extends AbstractMap<Object, @Nullable Object> implements Serializable {
    private static final long serialVersionUID = 1L;

    final Frozen origin;

    private final Map<?, ?> entries;

    // Reading fills these in, and a map that nobody changes may be read by several threads.
    private volatile @Nullable Map<Object, Object> borrowed;
    private volatile @Nullable Map<Object, @Nullable Object> copy;

    BorrowedMap(Frozen origin) {
        this.origin = origin;
        entries = (Map<?, ?>) origin.content;
    }

    boolean isUnchanged() {
        Map<Object, Object> parts = borrowed;
        return copy == null
                && (parts == null
                        || parts.entrySet().stream()
                                .allMatch(part -> entries.get(part.getKey()) instanceof Frozen frozen
                                        && frozen.shape.origin(part.getValue()) == frozen));
    }

    @Override
    public int size() {
        return current().size();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return current().containsKey(key);
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        Object value = current().get(key);
        return key != null && value instanceof Frozen frozen ? borrow(key, frozen) : value;
    }

    /** A mutable value stays part of this map, so that a change to it shows here. */
    private Object borrow(Object key, Frozen value) {
        Map<Object, Object> parts = borrowed;
        if (parts == null) {
            parts = new ConcurrentHashMap<>();
            borrowed = parts;
        }
        return parts.computeIfAbsent(key, same -> value.shape.borrow(value));
    }

    @Override
    public void forEach(BiConsumer<? super Object, ? super @Nullable Object> action) {
        current()
                .forEach(
                        (key, value) -> action.accept(key, copy != null || value instanceof Frozen ? get(key) : value));
    }

    @Override
    public @Nullable Object put(Object key, @Nullable Object value) {
        return own().put(key, value);
    }

    @Override
    public @Nullable Object remove(@Nullable Object key) {
        return own().remove(key);
    }

    @Override
    public Set<Entry<Object, @Nullable Object>> entrySet() {
        return own().entrySet();
    }

    private Object writeReplace() {
        return own();
    }

    private Map<?, ?> current() {
        Map<?, ?> own = copy;
        return own == null ? entries : own;
    }

    private Map<Object, @Nullable Object> own() {
        Map<Object, @Nullable Object> own = copy;
        if (own == null) {
            own = new LinkedHashMap<>();
            forEach(own::put);
            copy = own;
        }
        return own;
    }
}
