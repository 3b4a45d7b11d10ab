package dev.entable.engine.part;

import dev.entable.model.EntityId;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The ids of a merge, which count up from the first. It takes a tenth of the memory of a hash map. */
final class NewIds extends AbstractMap<EntityId, EntityId> {
    private final long[] saved;
    private final long first;

    /** {@code saved} is in ascending order. */
    NewIds(long[] saved, long first) {
        this.saved = saved;
        this.first = first;
    }

    @Override
    public @Nullable EntityId get(@Nullable Object key) {
        int index = key instanceof EntityId id ? Arrays.binarySearch(saved, id.value()) : -1;
        return index < 0 ? null : new EntityId(first + index);
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public Set<Entry<EntityId, EntityId>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return saved.length;
            }

            @Override
            public Iterator<Entry<EntityId, EntityId>> iterator() {
                return IntStream.range(0, saved.length)
                        .mapToObj(index -> Map.entry(new EntityId(saved[index]), new EntityId(first + index)))
                        .iterator();
            }
        };
    }
}
