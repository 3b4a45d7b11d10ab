package dev.entable.catalog.change;

import dev.entable.model.EntityId;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts the entities and assemblages from which a change would take something. */
final class Loss {
    private final Set<String> assemblages = new LinkedHashSet<>();
    private long entities;
    private String example = "";

    void addEntities(long count) {
        entities += count;
    }

    void addEntity(EntityId id, @Nullable Object value) {
        entities++;
        noteExample(value, "entity " + id);
    }

    void addAssemblage(String name) {
        assemblages.add(name);
    }

    void addAssemblage(String name, @Nullable Object value) {
        assemblages.add(name);
        noteExample(value, "assemblage " + Wording.quote(name));
    }

    private void noteExample(@Nullable Object value, String holder) {
        if (example.isEmpty()) {
            String shown = value instanceof String text ? '"' + text + '"' : String.valueOf(value);
            example = ", such as " + Wording.printable(shown, 60) + " in " + holder;
        }
    }

    boolean any() {
        return entities > 0 || !assemblages.isEmpty();
    }

    /** Gives "3 entities and 1 assemblage (Tank)", and one of the values if any was noted. */
    String describe() {
        List<String> parts = new ArrayList<>();
        if (entities > 0) {
            parts.add(Wording.count(entities, "entity", "entities"));
        }
        if (!assemblages.isEmpty()) {
            parts.add(Wording.count(assemblages.size(), "assemblage", "assemblages") + " (" + Wording.list(assemblages)
                    + ")");
        }
        return String.join(" and ", parts) + example;
    }
}
