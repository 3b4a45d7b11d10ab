package dev.entable;

import dev.entable.model.EntityId;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The oracle for {@link ModelAgreementTest}: a world as plain maps, written for clarity alone. */
final class NaiveWorld {
    record Row(String label, boolean active, Map<String, Record> components) {
        Row copy() {
            return new Row(label, active, new HashMap<>(components));
        }
    }

    final TreeMap<Long, Row> entities = new TreeMap<>();
    long nextId = 1;

    NaiveWorld copy() {
        NaiveWorld copy = new NaiveWorld();
        entities.forEach((id, row) -> copy.entities.put(id, row.copy()));
        copy.nextId = nextId;
        return copy;
    }

    long spawn() {
        entities.put(nextId, new Row(null, true, new HashMap<>()));
        return nextId++;
    }

    void set(long id, Record knowledge) {
        entities.get(id).components().put(knowledge.getClass().getSimpleName(), knowledge);
    }

    void describe(long id, String label, boolean active) {
        entities.put(id, new Row(label, active, entities.get(id).components()));
    }

    void destroy(Set<Long> doomed) {
        entities.keySet().removeAll(doomed);
        while (entities.values()
                .removeIf(
                        row -> row.components().get("Needs") instanceof Fixtures.Needs needs && isGone(needs.host()))) {
            // Until no entity needs one that is gone.
        }
        entities.forEach((id, row) -> {
            if (row.components().get("Follows") instanceof Fixtures.Follows follows && isGone(follows.leader())) {
                set(id, new Fixtures.Follows(null));
            }
        });
    }

    private boolean isGone(EntityId id) {
        return id != null && !entities.containsKey(id.value());
    }
}
