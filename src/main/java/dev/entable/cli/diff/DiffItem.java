package dev.entable.cli.diff;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings, a definition or an entity that differs between two saves.
 *
 * @param kind {@code world}, {@code component}, {@code assemblage} or {@code entity}
 * @param key a definition's name or an entity's id; null for the world
 * @param label an entity's, from the later save that has the entity
 */
public record DiffItem(
        String kind, @Nullable Object key, @Nullable String label, Presence presence, List<Detail> details) {
    /** Which of the saves have something. */
    enum Presence {
        ADDED,
        REMOVED,
        CHANGED
    }

    /** One value that differs. The side on which it is absent holds null. */
    record Detail(
            List<String> path,
            Presence presence,
            @Nullable Object from,
            @Nullable Object to) {}
}
