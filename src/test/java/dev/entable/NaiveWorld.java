package dev.entable;

import dev.entable.Fixtures.Follows;
import dev.entable.Fixtures.Needs;
import dev.entable.ModelRecords.Kit;
import dev.entable.ModelRecords.Mind;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.world.Referrer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** The oracle for {@link ModelAgreementTest}: a world as plain maps, written for clarity alone. */
final class NaiveWorld {
    /** Nobody changes a {@link Bag} that is in here. */
    record Row(String label, boolean active, Map<String, Record> components) {
        Row copy() {
            return new Row(label, active, new HashMap<>(components));
        }

        /** Null if it lacks the component. */
        <T> T get(Component<T> component) {
            return component.type().cast(components.get(component.name()));
        }
    }

    final TreeMap<Long, Row> entities = new TreeMap<>();

    /** Destroyed in the running transaction. */
    final Set<Long> doomed = new HashSet<>();

    /** Spawned from the assemblage. */
    final Set<Long> creatures = new HashSet<>();

    final Set<Long> transients = new HashSet<>();

    long nextId = 1;

    NaiveWorld copy() {
        NaiveWorld copy = new NaiveWorld();
        entities.forEach((id, row) -> copy.entities.put(id, row.copy()));
        copy.creatures.addAll(creatures);
        copy.transients.addAll(transients);
        copy.nextId = nextId;
        return copy;
    }

    /** What an open, a load or a rewind leaves. */
    NaiveWorld stored() {
        NaiveWorld stored = copy();
        stored.entities.keySet().removeAll(transients);
        stored.entities.values().forEach(row -> row.components().remove("Glow"));
        return stored;
    }

    long spawn() {
        entities.put(nextId, new Row(null, true, new HashMap<>()));
        return nextId++;
    }

    /** Null for no entity, and for one that lacks the component. */
    <T> T get(EntityId id, Component<T> component) {
        return id == null ? null : entities.get(id.value()).get(component);
    }

    void set(long id, Record knowledge) {
        entities.get(id).components().put(knowledge.getClass().getSimpleName(), knowledge);
    }

    void describe(long id, String label, boolean active) {
        entities.put(id, new Row(label, active, entities.get(id).components()));
    }

    /** Some entity that any field may name, or now and then null. */
    EntityId any(Random random) {
        Long id = entities.ceilingKey(random.nextLong(nextId + 1));
        return id == null || transients.contains(id) ? null : new EntityId(id);
    }

    Optional<Long> holder(Component<?> singleton) {
        return entities.keySet().stream()
                .filter(id -> entities.get(id).get(singleton) != null)
                .findFirst();
    }

    /** Who names each entity, in ascending id. */
    Map<EntityId, List<Referrer>> referrers() {
        Map<EntityId, List<Referrer>> referrers = new HashMap<>();
        BiConsumer<EntityId, Referrer> note = (target, referrer) ->
                referrers.computeIfAbsent(target, key -> new ArrayList<>()).add(referrer);
        entities.forEach((number, row) -> {
            EntityId id = new EntityId(number);
            if (row.components().get("Follows") instanceof Follows follows) {
                note.accept(follows.leader(), new Referrer(id, "Follows", "leader"));
            }
            if (row.components().get("Needs") instanceof Needs needs) {
                note.accept(needs.host(), new Referrer(id, "Needs", "host"));
            }
            if (row.components().get("Mind") instanceof Mind mind) {
                note.accept(mind.target(), new Referrer(id, "Mind", "target"));
                note.accept(mind.home().orElse(null), new Referrer(id, "Mind", "home"));
            }
            if (row.components().get("Kit") instanceof Kit kit) {
                Set.copyOf(kit.items()).forEach(item -> note.accept(item, new Referrer(id, "Kit", "items")));
            }
        });
        referrers.remove(null);
        return referrers;
    }

    void endTransaction() {
        entities.keySet().removeAll(doomed);
        doomed.clear();
        while (entities.values()
                .removeIf(row -> row.components().get("Needs") instanceof Needs needs && isGone(needs.host()))) {
            // Until no entity needs one that is gone.
        }
        entities.forEach((id, row) -> {
            if (row.components().get("Follows") instanceof Follows follows && isGone(follows.leader())) {
                set(id, new Follows(null));
            }
            if (row.components().get("Kit") instanceof Kit kit) {
                set(id, kit.keeping(item -> !isGone(item)));
            }
            if (row.components().get("Mind") instanceof Mind mind) {
                Optional<EntityId> home = mind.home().filter(place -> !isGone(place));
                set(
                        id,
                        new Mind(
                                mind.mood(),
                                isGone(mind.target()) ? null : mind.target(),
                                home,
                                mind.name(),
                                mind.memory()));
            }
        });
    }

    private boolean isGone(EntityId id) {
        return id != null && !entities.containsKey(id.value());
    }
}
