package dev.entable.store;

import dev.entable.catalog.Catalog;

/** Where the entities, links and knowledge of a world that is being read go, once its definitions are known. */
public interface ImportTarget {
    /** Takes those rows, which are too many to be held in any form but their last. */
    interface Contents {
        Table.Sink into(Table table);

        Imported finish();
    }

    Contents start(Header header, Catalog catalog, RowRefusals refusals);
}
