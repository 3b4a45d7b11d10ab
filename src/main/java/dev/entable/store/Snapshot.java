package dev.entable.store;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;

/** One whole, consistent, unchanging state of a world, without what is transient. Any thread may open cursors on it. */
public interface Snapshot {
    Header header();

    Catalog catalog();

    /** Whether this is only a part of a world. Only a save can be. */
    default boolean isPartial() {
        return false;
    }

    /** How many rows {@link #entities} has. */
    long storedEntityCount();

    Rows.Entities entities();

    /** The rows of one of this snapshot's components. */
    Rows.Knowledge knowledge(StoredComponent component);
}
