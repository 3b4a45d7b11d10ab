package dev.entable;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Component;
import dev.entable.world.Entity;
import dev.entable.world.Tick;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The oracle for one system's {@code added}, {@code changed} and {@code removed}: two whole copies of the model. */
final class NaiveWatcher {
    private NaiveWorld seen = new NaiveWorld();
    private boolean restored = true;
    private NaiveWorld seenInThisTick;

    void check(Tick tick, NaiveWorld now) {
        assertThat(tick.restored()).isEqualTo(restored);
        for (Component<? extends Record> component : RandomEdit.COMPONENTS) {
            Map<Long, Record> before = values(seen, component);
            Map<Long, Record> after = values(now, component);
            Map<Long, Record> added = new TreeMap<>(after);
            Map<Long, Record> removed = new TreeMap<>(before);
            Map<Long, Record> changed = new TreeMap<>();
            for (long id : restored ? List.<Long>of() : after.keySet()) {
                if (removed.remove(id) != null && !added.remove(id).equals(before.get(id))) {
                    changed.put(id, after.get(id));
                }
            }
            assertAre(tick.added(component), added, component);
            assertAre(tick.changed(component), changed, component);
            assertAre(tick.removed(component), removed, component);
        }
        seenInThisTick = now.copy();
    }

    /** A turn counts only if it took place, in a tick that succeeded. */
    void endTick(boolean succeeded) {
        if (succeeded && seenInThisTick != null) {
            seen = seenInThisTick;
            restored = false;
        }
        seenInThisTick = null;
    }

    void restore() {
        restored = true;
    }

    private static void assertAre(List<Entity> actual, Map<Long, Record> expected, Component<?> component) {
        assertThat(actual.stream()
                        .map(entity -> Map.entry(entity.id().value(), entity.get(component)))
                        .toList())
                .as(component.name())
                .isEqualTo(List.copyOf(expected.entrySet()));
    }

    private static Map<Long, Record> values(NaiveWorld world, Component<? extends Record> component) {
        Map<Long, Record> values = new TreeMap<>();
        world.entities.forEach((id, row) -> {
            if (row.get(component) != null) {
                values.put(id, row.get(component));
            }
        });
        return values;
    }
}
