package dev.entable.store;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;

/** One whole, consistent, unchanging state of a world. Any thread may open cursors on it. */
public interface Snapshot {
    Header header();

    Catalog catalog();

    long entityCount();

    Rows.Entities entities();

    /** The rows of one of this snapshot's components. */
    Rows.Knowledge knowledge(StoredComponent component);
}
