package dev.entable.engine;

import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.ReferenceEntry;
import dev.entable.model.EntityId;
import dev.entable.model.OnDestroy;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Notes the entities that a draft destroys, and removes them all at its end. */
final class PendingDestroys {
    private final Draft draft;
    private long[] @Nullable [] doomed = new long[0][];
    private @Nullable String system;

    /** Kept only for history: the system behind each entity's destruction, or behind the clearing of its field. */
    private Map<Long, String> culprits = Map.of();

    PendingDestroys(Draft draft) {
        this.draft = draft;
    }

    /** Notes this system's name with each entity that is destroyed from now on. */
    void blame(String name) {
        if (system == null) {
            culprits = new HashMap<>();
        }
        system = name;
    }

    long @Nullable [] doomed(int block) {
        return block < doomed.length ? doomed[block] : null;
    }

    /** Returns false if the entity was doomed already. */
    boolean doom(EntityHandle entity) {
        if (entity.block >= doomed.length) {
            doomed = Arrays.copyOf(doomed, draft.storage.roster().size());
        }
        long[] slots = doomed[entity.block];
        if (slots == null) {
            slots = Bits.empty();
            doomed[entity.block] = slots;
        } else if (Bits.get(slots, entity.slot)) {
            return false;
        }
        Bits.set(slots, entity.slot);
        draft.structuralChanges++;
        if (system != null) {
            culprits.put(entity.id, system);
        }
        return true;
    }

    /** Whether an entity is doomed, or depends through {@code onDestroy} on one that is. */
    boolean willDestroy(EntityHandle entity) {
        Set<Long> seen = new HashSet<>();
        for (Deque<EntityHandle> pending = new ArrayDeque<>(List.of(entity)); !pending.isEmpty(); ) {
            EntityHandle next = pending.remove();
            if (next.destroyed()) {
                return true;
            }
            for (ComponentType type : draft.schema.types) {
                for (int field : type.references) {
                    EntityId host =
                            type.field(field).onDestroy() == OnDestroy.DESTROY ? next.target(type, field) : null;
                    if (host != null && seen.add(host.value())) {
                        pending.add(Objects.requireNonNull(draft.handle(host.value())));
                    }
                }
            }
        }
        return false;
    }

    /** Applies {@code onDestroy}, removes the doomed, and merges blocks. No handle may be used afterwards. */
    Map<Long, String> reap() {
        if (doomed.length == 0) {
            return Map.of();
        }
        if (!draft.storage.references().isEmpty()) {
            followReferences();
        }
        draft.storage.destroy(doomed);
        doomed = new long[0][];
        draft.structuralChanges++;
        draft.storage.token().allocated(64L * culprits.size());
        return culprits;
    }

    /** A queue instead of recursion, because chains of references can be as long as the world. */
    private void followReferences() {
        Deque<Long> pending = new ArrayDeque<>();
        for (int block = 0; block < doomed.length; block++) {
            long[] slots = doomed[block];
            for (int slot = slots == null ? -1 : Bits.next(slots, 0); slot >= 0; ) {
                pending.add(draft.storage.roster().block(block).id(slot));
                slot = Bits.next(Objects.requireNonNull(slots), slot + 1);
            }
        }
        while (!pending.isEmpty()) {
            long target = pending.remove();
            system = culprits.get(target);
            for (ReferenceEntry reference : draft.storage.referencesTo(target)) {
                EntityHandle holder = Objects.requireNonNull(draft.handle(reference.holder()));
                ComponentType type = draft.schema.type(reference.componentId());
                if (type.field(reference.field()).onDestroy() == OnDestroy.DESTROY) {
                    if (doom(holder)) {
                        pending.add(holder.id);
                    }
                } else if (!holder.destroyed()) {
                    draft.knowledge.put(holder, type, reference.field(), null);
                    if (system != null) {
                        culprits.putIfAbsent(holder.id, system);
                    }
                }
            }
        }
    }
}
