package dev.entable.engine;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Block;
import dev.entable.engine.storage.Roster;
import dev.entable.store.Heap;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Fills a draft that has no knowledge yet with entities, in any order. Blocks only append, so those that come after a
 * higher id wait, and are merged in by the batch.
 */
final class RosterImport {
    private static final long MAX_WAITING = Heap.STEP / 32;

    record Row(long id, @Nullable String label, boolean active, int assemblageId) {}

    private final Draft draft;
    private final NavigableMap<Long, Row> waiting = new TreeMap<>();
    private long highestId;

    RosterImport(Draft draft) {
        this.draft = draft;
    }

    long highestId() {
        return highestId;
    }

    long count() {
        return draft.storage.roster().entityCount() + waiting.size();
    }

    /** Returns false if the id has been added before. */
    boolean add(Row row) {
        if (row.id > highestId) {
            highestId = row.id;
            append(row);
        } else if (draft.handle(row.id) != null || waiting.put(row.id, row) != null) {
            return false;
        } else if (waiting.size() >= MAX_WAITING) {
            flush();
        }
        return true;
    }

    /** Puts all waiting entities in their places, which moves the others. */
    void flush() {
        if (waiting.isEmpty()) {
            return;
        }
        Roster former = draft.storage.roster();
        draft.storage.clearEntities();
        for (int index = 0; index < former.size(); index++) {
            Block block = former.block(index);
            for (int slot = 0; slot < block.liveCount(); slot++) {
                long id = block.id(slot);
                while (!waiting.isEmpty() && waiting.firstKey() < id) {
                    append(waiting.pollFirstEntry().getValue());
                }
                append(new Row(id, block.label(slot), Bits.get(block.active, slot), block.assemblage(slot)));
            }
        }
    }

    private void append(Row row) {
        EntityHandle entity = draft.append(row.id);
        Block block = draft.storage.writableBlock(entity.block);
        block.setActive(entity.slot, row.active);
        block.setLabel(entity.slot, row.label);
        block.setAssemblage(entity.slot, row.assemblageId);
    }
}
