package dev.entable.engine.index;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Block;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Directory;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Roster;
import dev.entable.engine.storage.Storage;
import dev.entable.model.FieldType;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What an index is built from: some fields of one component, or the labels if there is no component. */
final class Source {
    static final Source LABELS = new Source(null);

    final @Nullable ComponentType type;
    private final int[] fields;

    Source(@Nullable ComponentType type, int... fields) {
        this.type = type;
        this.fields = fields;
    }

    long rows(Storage storage) {
        return type == null ? storage.roster().entityCount() : storage.count(type);
    }

    /** Whether it is a list of entities, whose rows are filed under each of their members. */
    boolean isList() {
        return type != null && type.fieldType(fields[0]) == FieldType.ENTITIES;
    }

    /** What holds the values of all blocks. */
    Object whole(Storage storage) {
        return type == null ? storage.roster() : storage.directory(type);
    }

    /** What holds the values of one block, if it has any. */
    @Nullable
    Object part(Storage storage, int block) {
        return type == null ? storage.roster().block(block) : storage.page(type, block);
    }

    /** The blocks with a part other than the one that an array has under their key. */
    BitSet blocksUnlike(@Nullable Object[] parts, Storage storage) {
        BitSet unlike = new BitSet();
        Roster roster = storage.roster();
        Directory directory = type == null ? null : storage.directory(type);
        for (int block = 0, end = roster.size(); block < end; block++) {
            int key = roster.key(block);
            Object part = directory == null ? roster.block(block) : directory.page(key);
            if ((key >= parts.length || part != parts[key]) && part != null) {
                unlike.set(block);
            }
        }
        return unlike;
    }

    /** The values of a part, in its own arrays where that is possible. */
    BlockValues read(Object part) {
        if (part instanceof Block block) {
            @Nullable String[] labels = block.labels();
            long[] slots = Bits.empty();
            for (int slot = 0; slot < labels.length; slot += Long.SIZE) {
                slots[slot / Long.SIZE] = -1L >>> -Math.min(Long.SIZE, labels.length - slot);
            }
            return new BlockValues(slots, new Object[] {labels});
        }
        Page page = (Page) part;
        Page layer = page.readableLayer(page.present(), page.count());
        return new BlockValues(layer.stored(), columns(layer));
    }

    /** Visits the buckets of an entity's current values; none if it has lost the component. */
    void forEachBucket(Storage storage, int block, int slot, Buckets buckets, IntConsumer visitor) {
        Page page = storage.page(Objects.requireNonNull(type), block);
        if (page != null && page.has(slot)) {
            Page layer = page.layer(slot);
            buckets.forEach(columns(layer), layer.row(slot), visitor);
        }
    }

    private Object[] columns(Page layer) {
        Object[] columns = new Object[fields.length];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = layer.columns()[fields[i]];
        }
        return columns;
    }
}
