package dev.entable.runtime.game;

import dev.entable.catalog.GameRecords;
import dev.entable.model.Assemblage;
import dev.entable.model.EntableException;
import dev.entable.text.Wording;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.View;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the stored json values, in entities and assemblages, that the game's records cannot be built from. */
final class UnreadableValues {
    private record Finding(String first, long count) {}

    private final GameRecords records;
    private final GameRecords former;
    private final Map<String, Finding> findings = new TreeMap<>();

    private UnreadableValues(GameRecords records, GameRecords former) {
        this.records = records;
        this.former = former;
    }

    /**
     * For each field that has such values, where the first is and what is wrong with it; assemblages count apart.
     * Values that {@code former} refuses too are left out.
     */
    static List<String> in(View world, GameRecords records, GameRecords former) {
        UnreadableValues search = new UnreadableValues(records, former);
        for (String component : new TreeSet<>(records.byName().keySet())) {
            search.entities(world, component);
        }
        for (Assemblage assemblage : world.definitions().assemblages()) {
            String holder = "assemblage " + Wording.quote(assemblage.name());
            Set<String> known = new HashSet<>();
            former.check(assemblage, "", (field, pointer, e) -> known.add(pointer));
            records.check(assemblage, "", (field, pointer, e) -> {
                if (!known.contains(pointer)) {
                    search.note("assemblages/" + field, holder, e);
                }
            });
        }
        return search.findings.values().stream()
                .map(found -> found.count() == 1
                        ? found.first()
                        : found.first() + " In all, " + Wording.number(found.count()) + " values there do not fit.")
                .toList();
    }

    private void entities(View world, String component) {
        // Neighbours often share the value of their assemblage, which then need not be parsed again.
        Map<String, @Nullable Object> lastFit = new HashMap<>();
        for (Entity entity : world.query(Query.all().with(component).includingInactive())) {
            entity.get(component).asMap().forEach((field, value) -> {
                try {
                    if (!Objects.equals(value, lastFit.get(field))) {
                        records.check(component, field, value);
                        lastFit.put(field, value);
                    }
                } catch (EntableException e) {
                    if (wasReadable(component, field, value)) {
                        note("entities/" + component + "/" + field, "entity " + entity.id(), e);
                    }
                }
            });
        }
    }

    private boolean wasReadable(String component, String field, @Nullable Object value) {
        try {
            former.check(component, field, value);
            return true;
        } catch (EntableException e) {
            return false;
        }
    }

    private void note(String group, String holder, EntableException refusal) {
        findings.merge(
                group,
                new Finding("In " + holder + ": " + refusal.getMessage(), 1),
                (known, next) -> new Finding(known.first(), known.count() + 1));
    }
}
