package dev.entable.store;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;

/** One whole, consistent, unchanging state of a world, without what is transient. Any thread may open cursors on it. */
public interface Snapshot {
    Header header();

    Catalog catalog();

    /** How many rows {@link #entities} has. */
    long storedEntityCount();

    Rows.Entities entities();

    /** The rows of one of this snapshot's components. */
    Rows.Knowledge knowledge(StoredComponent component);
}
