package dev.entable.store;

import java.util.List;

/**
 * The difference between two states of a world. If their catalogs are the same instance, no definition changed. The
 * newer state may have a lower tick, after a rewind.
 */
public interface Delta {
    Snapshot before();

    Snapshot after();

    /** The entity rows that differ. */
    Rows.Entities entities();

    /** The ids, in either catalog, of the components whose rows may differ, ascending. The others' rows do not. */
    List<Integer> touchedComponents();

    /**
     * The rows of a component that differ; inserts and deletes are also the changes to its links. If the component is
     * not {@link StoredComponent#sameTable the same table} in both states, its table must be written afresh from
     * {@link #after()}, and this cursor gives only the inserts and deletes, for the links.
     */
    Rows.Knowledge knowledge(int componentId);
}
