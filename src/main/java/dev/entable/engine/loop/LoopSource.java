package dev.entable.engine.loop;

import dev.entable.engine.record.RecordLayout;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Storage;
import dev.entable.world.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a loop needs of the transaction that runs it: its rows, and which of them match the loop's query. */
public interface LoopSource {
    Storage storage();

    /** The component of this name; throws if the world has none. */
    ComponentType type(String component);

    /** The components that every match has. */
    List<ComponentType> required();

    /** How a record class lies in its component's columns; null if it has too many fields. */
    @Nullable
    RecordLayout layout(Class<?> record);

    /** Puts the matching slots of a block in {@code slots}, and counts them. For 0 the bitmap is undefined. */
    int match(int block, long[] slots);

    Entity entity(int block, int slot);

    /** Grows whenever an entity may have stopped matching. */
    long structuralChanges();

    /** Throws once the transaction has ended, or on another thread. */
    void checkOpen();
}
