package dev.entable.engine.scan;

import dev.entable.catalog.StoredComponent;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Roster;
import org.jspecify.annotations.Nullable;

/** Where a clause reads a state's values. */
public interface Pages {
    Roster roster();

    ComponentType typeOf(StoredComponent component);

    /** Null for 0, and for one that has been deleted. */
    @Nullable
    String assemblageName(int id);

    /** A component's page for a block, with all that a running loop has written so far. */
    @Nullable
    Page page(ComponentType type, int block);
}
