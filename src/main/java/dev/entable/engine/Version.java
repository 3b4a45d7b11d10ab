package dev.entable.engine;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.GameRecords;
import dev.entable.catalog.StoredComponent;
import dev.entable.engine.diff.DiffScope;
import dev.entable.engine.diff.Difference;
import dev.entable.engine.diff.EntityRows;
import dev.entable.engine.diff.KnowledgeRows;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Storage;
import dev.entable.model.Limits;
import dev.entable.store.Header;
import dev.entable.store.Rows;
import dev.entable.store.Snapshot;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One published state of a world. It never changes, so any thread may read it for as long as it likes. */
public final class Version extends WorldState implements Snapshot {
    Version(Header header, ComponentRegistry registry) {
        this(header, registry, Storage.empty(registry.types));
    }

    Version(Header header, ComponentRegistry registry, Storage frozen) {
        super(header, registry, frozen);
    }

    /** A world with no definitions and no entities. */
    public static Version empty(Header header, Limits limits) {
        return new Version(header, new ComponentRegistry(Catalog.EMPTY, limits));
    }

    /** The same entities and definitions under another header. */
    public Version with(Header changed) {
        return changed.equals(header) ? this : new Version(changed, registry, storage);
    }

    /** A writable copy of the rows, for a caller who sees to the model's rules itself. */
    public Storage editRows() {
        return storage.edit();
    }

    /** The same definitions with another header, and rows from {@link #editRows}. */
    public Version with(Header changed, Storage rows) {
        return new Version(changed, registry, rows.freeze());
    }

    /** The same world, with another value of what a save leaves out. */
    public Version withLocal(UnaryOperator<Header.Local> change) {
        return with(header.withLocal(change.apply(header.local())));
    }

    /** The same world, in which json values are checked against these records when they are written or defined. */
    public Version checkedBy(GameRecords records) {
        if (records.byName().isEmpty() && registry.records.byName().isEmpty()) {
            return this;
        }
        ComponentRegistry checked = new ComponentRegistry(registry.catalog, registry.limits, records);
        Storage rows = storage.edit();
        rows.changeTypes(checked.types, Set.of());
        return new Version(header, checked, rows.freeze());
    }

    /** The same world without the rows of its transient components. */
    public Version withoutTransientComponents() {
        Set<Integer> held = new HashSet<>();
        for (ComponentType type : registry.transients) {
            if (storage.count(type) > 0) {
                held.add(type.stored.id());
            }
        }
        if (held.isEmpty()) {
            return this;
        }
        Storage rows = storage.edit();
        rows.changeTypes(registry.types, held);
        return with(header, rows);
    }

    /** The same world as its tables hold it. */
    public Version withoutTransientState() {
        Version stored = withoutTransientComponents();
        if (storedEntityCount() == entityCount()) {
            return stored;
        }
        Storage rows = stored.editRows();
        rows.destroyTransientEntities();
        return with(header, rows);
    }

    /** The stored rows that differ from an earlier version. */
    public Difference since(Version before) {
        return new Difference(before, before.storage, this, storage, DiffScope.STORED);
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public Catalog catalog() {
        return registry.catalog;
    }

    long count(StoredComponent component) {
        return storage.count(registry.type(component.id()));
    }

    @Override
    public long storedEntityCount() {
        return storage.roster().storedEntityCount();
    }

    @Override
    public Rows.Entities entities() {
        return new EntityRows(null, storage, DiffScope.STORED);
    }

    @Override
    public Rows.Knowledge knowledge(StoredComponent component) {
        return new KnowledgeRows(null, storage, component.id(), DiffScope.STORED);
    }

    @Override
    void checkOpen() {}

    @Override
    Draft draft() {
        throw new IllegalStateException("This entity comes from a view, which only reads. To change it, look it up"
                + " by its id inside world.write or a system.");
    }

    @Override
    long @Nullable [] pendingDestroys(int block) {
        return null;
    }
}
