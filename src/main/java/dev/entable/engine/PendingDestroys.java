package dev.entable.engine;

import dev.entable.engine.index.Places;
import dev.entable.engine.scan.KeySet;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.EntityField;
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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Notes the entities that a draft destroys, and removes them all at its end. */
final class PendingDestroys {
    private final Draft draft;
    private long[] @Nullable [] pending = new long[0][];

    /** The same entities, in the order in which they were added. */
    private long[] ids = {};

    private int count;
    private @Nullable String system;

    /** Kept only for history and the audit: the system behind each entity's destruction, or behind the clearing of its field. */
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

    long @Nullable [] pending(int block) {
        return block < pending.length ? pending[block] : null;
    }

    /** Returns false if the entity was waiting to be destroyed already. */
    boolean add(EntityHandle entity) {
        if (entity.block >= pending.length) {
            pending = Arrays.copyOf(pending, draft.storage.roster().size());
        }
        long[] slots = pending[entity.block];
        if (slots == null) {
            slots = Bits.empty();
            pending[entity.block] = slots;
        } else if (Bits.get(slots, entity.slot)) {
            return false;
        }
        Bits.set(slots, entity.slot);
        if (count == ids.length) {
            ids = Arrays.copyOf(ids, 2 * count + 8);
        }
        ids[count++] = entity.id;
        draft.structuralChanges++;
        if (system != null) {
            culprits.put(entity.id, system);
        }
        return true;
    }

    /** Whether an entity waits to be destroyed, or depends through {@code onDestroy} on one that is. */
    boolean willDestroy(EntityHandle entity) {
        Set<Long> seen = new HashSet<>();
        for (Deque<EntityHandle> queue = new ArrayDeque<>(List.of(entity)); !queue.isEmpty(); ) {
            EntityHandle next = queue.remove();
            if (next.destroyed()) {
                return true;
            }
            for (ComponentType type : draft.registry.types) {
                for (int field : type.references) {
                    EntityId host =
                            type.field(field).onDestroy() == OnDestroy.DESTROY ? next.target(type, field) : null;
                    if (host != null && seen.add(host.value())) {
                        queue.add(Objects.requireNonNull(draft.handle(host.value())));
                    }
                }
            }
        }
        return false;
    }

    /** Applies {@code onDestroy}, removes the entities, and merges blocks. No handle may be used afterwards. */
    Map<Long, String> apply() {
        if (pending.length == 0) {
            return Map.of();
        }
        if (!draft.registry.indexes.entityFields.isEmpty()) {
            followReferences();
        }
        draft.storage.destroy(pending);
        pending = new long[0][];
        count = 0;
        draft.structuralChanges++;
        draft.storage.token().allocated(64L * culprits.size());
        return culprits;
    }

    /** Round by round instead of by recursion, because chains of references can be as long as the world. */
    private void followReferences() {
        KeySet dead = deadFrom(0);
        for (int done = 0; done < count; ) {
            KeySet latest = done == 0 ? dead : deadFrom(done);
            done = count;
            for (EntityField field : draft.registry.indexes.entityFields) {
                if (field.onDestroy() == OnDestroy.DESTROY) {
                    forEachHolder(field, latest, this::add);
                }
            }
        }
        KeySet all = dead.size() == count ? dead : deadFrom(0);
        for (EntityField field : draft.registry.indexes.entityFields) {
            if (field.onDestroy() != OnDestroy.DESTROY) {
                forEachHolder(field, all, holder -> {
                    draft.knowledge.forget(holder, field, all::contains);
                    if (system != null) {
                        culprits.putIfAbsent(holder.id, system);
                    }
                });
            }
        }
    }

    /** Visits the survivors whose field names one of the dead, blaming the system that destroyed that one. */
    private void forEachHolder(EntityField field, KeySet dead, Consumer<EntityHandle> action) {
        Places holders = draft.finder().holders(field, dead);
        for (int i = 0; i < holders.size(); i++) {
            EntityHandle holder = draft.handle(holders.block(i), holders.slot(i));
            if (!holder.destroyed()) {
                if (!culprits.isEmpty()) {
                    system = culprits.get(firstDead(holder, field, dead));
                }
                action.accept(holder);
            }
        }
    }

    private static long firstDead(EntityHandle holder, EntityField field, KeySet dead) {
        Object value = Objects.requireNonNull(holder.pageOf(field.type())).valueOf(holder.slot, field.position());
        return EntityField.named(value).stream()
                .mapToLong(EntityId::value)
                .filter(dead::contains)
                .findFirst()
                .orElseThrow();
    }

    private KeySet deadFrom(int first) {
        return new KeySet(Arrays.copyOfRange(ids, first, count));
    }
}
