package dev.entable.engine;

import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.catalog.change.CatalogChange;
import dev.entable.catalog.change.CatalogEditor;
import dev.entable.catalog.change.RowMigration;
import dev.entable.catalog.change.Usage;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.ComponentType;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Selection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Moves a draft to a new catalog, migrating the rows of the components that change shape. */
final class Redefinition implements Usage {
    private final Draft draft;

    /** The draft as it was, still readable while its directories are rebuilt. */
    private final Version before;

    Redefinition(Draft draft) {
        this.draft = draft;
        before = draft.current();
    }

    CatalogChange apply(CatalogEditor.Author author, Function<CatalogEditor, CatalogChange> plan) {
        ComponentRegistry old = before.registry;
        CatalogChange change =
                plan.apply(new CatalogEditor(old.catalog, this, old.limits, author, Map.of(), old.records));
        if (change.catalog() == old.catalog) {
            return change;
        }
        draft.registry = old.next(change.catalog());
        draft.storage.changeTypes(draft.registry.types, change.migrations().keySet());
        draft.storage
                .token()
                .allocated(400L * (old.types.size() + old.catalog.assemblages().size()));
        draft.mayHaveGrown = true;
        change.migrations().forEach(this::migrate);
        forgetDeletedAssemblages();
        return change;
    }

    private void migrate(int componentId, RowMigration migration) {
        ComponentType type = draft.registry.type(componentId);
        ComponentType former = before.registry.type(componentId);
        for (int block = 0; block < before.storage.roster().size(); block++) {
            long[] slots = Objects.requireNonNullElseGet(before.storage.present(former, block), Bits::empty);
            for (int slot = Bits.next(slots, 0); slot >= 0; slot = Bits.next(slots, slot + 1)) {
                List<@Nullable Object> row = read(before.handle(block, slot), former);
                draft.knowledge.discount(row);
                EntityHandle holder = draft.handle(block, slot);
                draft.knowledge.put(holder, type, migration.apply(holder.id(), row));
            }
            draft.storage.trim(type, block);
        }
    }

    private static List<@Nullable Object> read(EntityHandle entity, ComponentType type) {
        return type.read(Objects.requireNonNull(entity.pageOf(type)), entity.slot);
    }

    private void forgetDeletedAssemblages() {
        for (StoredAssemblage assemblage : before.catalog().assemblages()) {
            if (draft.registry.catalog.findAssemblage(assemblage.id()).isEmpty()) {
                for (Entity entity : spawnedFrom(assemblage)) {
                    EntityHandle handle = (EntityHandle) entity;
                    draft.storage.writableBlock(handle.block).setAssemblage(handle.slot, 0);
                }
            }
        }
    }

    private Selection spawnedFrom(StoredAssemblage assemblage) {
        return before.query(Query.all().includingInactive().from(assemblage.name()));
    }

    @Override
    public long entitiesWith(StoredComponent component) {
        return before.count(component);
    }

    @Override
    public long entitiesFrom(StoredAssemblage assemblage) {
        return spawnedFrom(assemblage).count();
    }

    @Override
    public void forEachRow(StoredComponent component, BiConsumer<EntityId, List<@Nullable Object>> visitor) {
        ComponentType type = before.registry.type(component.id());
        for (Entity entity : new Matches(before.entitiesWith(type), 0)) {
            visitor.accept(entity.id(), read((EntityHandle) entity, type));
        }
    }

    @Override
    public boolean exists(EntityId id) {
        return before.handle(id.value()) != null;
    }

    @Override
    public boolean isStored(EntityId id) {
        return before.storage.roster().hasStored(id.value());
    }
}
