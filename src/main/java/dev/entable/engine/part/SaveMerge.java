package dev.entable.engine.part;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.catalog.change.CatalogEditor;
import dev.entable.catalog.change.MergePlan;
import dev.entable.engine.Draft;
import dev.entable.engine.Hierarchy;
import dev.entable.engine.Version;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.store.Header;
import dev.entable.store.Heap;
import dev.entable.store.Rows;
import dev.entable.text.Wording;
import dev.entable.world.ComponentStatus;
import dev.entable.world.Entity;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds the definitions and entities of a save to a draft. After a refusal, the draft must be dropped. */
public record SaveMerge(Version save, Draft draft, Limits limits) {
    /** Gives the entities' new ids by their saved ones. */
    public Map<EntityId, EntityId> apply() {
        checkGame(save.header(), draft.header);
        limits.check(Limit.REQUEST_ENTITIES, save.entityCount(), "The merge");
        limits.check(Limit.ENTITIES, draft.entityCount() + save.entityCount(), "The world with this save");
        // The draft would refuse it too, but by ids that neither the save nor the world has.
        Hierarchy.storedCycle(save).ifPresent(cycle -> {
            throw new EntableException(ErrorCode.CYCLE, "The save cannot be merged. " + cycle);
        });
        MergePlan plan = new MergePlan(save.catalog(), draft.registry.catalog, limits);
        define(plan.additions());
        save.components().forEach(this::checkSingleton);
        Map<EntityId, EntityId> ids = spawn();
        save.catalog().components().forEach(component -> copy(component, plan, ids));
        return ids;
    }

    /** A save or a world without a game, such as a level editor's, goes with any. */
    private static void checkGame(Header saved, Header world) {
        String game = saved.game();
        String running = world.game();
        if (game == null || running == null) {
            return;
        }
        if (!game.equals(running)) {
            throw new EntableException(
                    ErrorCode.GAME_MISSING,
                    "The save is of the game " + Wording.quote(game) + ", and the world runs " + Wording.quote(running)
                            + ". Merge it into a world of its own game.");
        }
        if (saved.gameVersion() != world.gameVersion()) {
            throw new EntableException(
                    ErrorCode.GAME_MISSING,
                    "The save is of version " + saved.gameVersion() + " of the game " + Wording.quote(game)
                            + ", and the world of version " + world.gameVersion() + ". "
                            + (saved.gameVersion() < world.gameVersion()
                                    ? "Upgrade the file first: load it as another world, and save that."
                                    : "Upgrade the world first."));
        }
    }

    private void define(Definitions additions) {
        if (additions.components().isEmpty() && additions.assemblages().isEmpty()) {
            return;
        }
        try {
            draft.redefine(
                    CatalogEditor.Author.USER,
                    editor -> editor.define(
                            additions, Set.of(), bytes -> Heap.require(bytes, "The world with this save")));
        } catch (EntableException e) {
            throw clash("The save's definitions do not fit the world's. ", e);
        }
    }

    private void checkSingleton(ComponentStatus saved) {
        ComponentStatus own = draft.component(saved.definition().name());
        if (!own.definition().singleton() || own.entityCount() + saved.entityCount() <= 1) {
            return;
        }
        Optional<Entity> holder = draft.holder(own.definition());
        throw new EntableException(
                ErrorCode.SINGLETON_TAKEN,
                "Component " + Wording.quote(own.definition().name()) + " is a singleton, and the save has it on "
                        + Wording.count(saved.entityCount(), "entity", "entities")
                        + holder.map(entity -> " while entity " + entity.id() + " of the world has it")
                                .orElse("")
                        + ". Leave it out of the save"
                        + (holder.isPresent() ? ", or remove it from that entity." : "."));
    }

    private Map<EntityId, EntityId> spawn() {
        Catalog world = draft.registry.catalog;
        long[] saved = new long[(int) save.entityCount()];
        long first = 0;
        Rows.Entities rows = save.entities();
        for (int i = 0; rows.next(); i++) {
            int assemblage = save.catalog()
                    .findAssemblage(rows.assemblageId())
                    .map(stored -> world.assemblage(stored.name()).id())
                    .orElse(0);
            Entity entity = draft.spawnEmpty(assemblage).setLabel(rows.label()).setActive(rows.active());
            first = i == 0 ? entity.id().value() : first;
            saved[i] = rows.id();
        }
        return new NewIds(saved, first);
    }

    private void copy(StoredComponent component, MergePlan plan, Map<EntityId, EntityId> ids) {
        for (Rows.Knowledge rows = save.knowledge(component); rows.next(); ) {
            EntityId id = new EntityId(rows.id());
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            for (int position = 0; position < component.fields().size(); position++) {
                String field = component.fields().get(position).name();
                values.put(field, plan.value(id, component, field, rows.getObject(position), ids));
            }
            try {
                draft.entity(Objects.requireNonNull(ids.get(id))).set(component.name(), Values.of(values));
            } catch (EntableException e) {
                throw clash("Entity " + id + " of the save does not fit the world. ", e);
            }
        }
    }

    /** What is bad input in a request is here a conflict between two states, each of which is valid. */
    private static EntableException clash(String context, EntableException refusal) {
        return refusal.code() == ErrorCode.OVER_LIMIT
                ? refusal
                : new EntableException(ErrorCode.WOULD_LOSE_DATA, context + refusal.getMessage(), refusal);
    }
}
