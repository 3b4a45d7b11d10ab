package dev.entable.catalog;

import dev.entable.catalog.resolve.Footprint;
import dev.entable.model.Component;
import dev.entable.model.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** The components of a catalog. Immutable; a change shares the rest, so it costs the same among few and many. */
final class StoredComponents {
    static final StoredComponents NONE = new StoredComponents(List.of(), HashTreePMap.empty(), HashTreePMap.empty(), 0);

    private final List<StoredComponent> byId;
    private final PMap<String, StoredComponent> byName;
    private final PMap<String, StoredComponent> byTable;
    private final long bytes;

    private StoredComponents(
            List<StoredComponent> byId,
            PMap<String, StoredComponent> byName,
            PMap<String, StoredComponent> byTable,
            long bytes) {
        this.byId = byId;
        this.byName = byName;
        this.byTable = byTable;
        this.bytes = bytes;
    }

    /** In ascending id. */
    List<StoredComponent> list() {
        return Collections.unmodifiableList(byId);
    }

    @Nullable
    StoredComponent find(String name) {
        return byName.get(name);
    }

    @Nullable
    Component<Values> definition(String name) {
        StoredComponent component = find(name);
        return component == null ? null : component.definition();
    }

    @Nullable
    StoredComponent find(int id) {
        int place = place(byId, id);
        return place < 0 ? null : byId.get(place);
    }

    @SuppressWarnings("ReferenceEquality") // A component that stays is the same instance.
    int leading(StoredComponents other) {
        int same = 0;
        for (int most = Math.min(byId.size(), other.byId.size()); same < most; same++) {
            if (byId.get(same) != other.byId.get(same)) {
                break;
            }
        }
        return same;
    }

    int indexOf(int id) {
        return place(byId, id);
    }

    @Nullable
    StoredComponent inTable(String table) {
        return byTable.get(table);
    }

    /** Their {@link Footprint}. */
    long bytes() {
        return bytes;
    }

    /** These components, without some of them and then with others. */
    StoredComponents change(List<StoredComponent> gone, List<StoredComponent> come) {
        if (gone.isEmpty() && come.isEmpty()) {
            return this;
        }
        List<StoredComponent> ids = new ArrayList<>(byId.size() + come.size());
        ids.addAll(byId);
        PMap<String, StoredComponent> names = byName;
        PMap<String, StoredComponent> tables = byTable;
        long total = bytes;
        for (StoredComponent component : gone) {
            ids.remove(place(ids, component.id()));
            names = names.minus(component.name());
            tables = tables.minus(component.table());
            total -= Footprint.of(component.definition());
        }
        for (StoredComponent component : come) {
            int place = place(ids, component.id());
            // An id that is there already has been noted as a problem.
            ids.add(place < 0 ? -1 - place : place, component);
            names = names.plus(component.name(), component);
            tables = tables.plus(component.table(), component);
            total += Footprint.of(component.definition());
        }
        return new StoredComponents(ids, names, tables, total);
    }

    /** The place of an id, or else -1 less the place that it would take. */
    private static int place(List<StoredComponent> components, int id) {
        int low = 0;
        for (int high = components.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (components.get(middle).id() == id) {
                return middle;
            } else if (components.get(middle).id() < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return -1 - low;
    }
}
