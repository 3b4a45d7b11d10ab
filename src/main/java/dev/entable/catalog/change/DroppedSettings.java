package dev.entable.catalog.change;

import dev.entable.model.Json;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Notes what a forced change takes from each assemblage, with the values, so that they can be put back by hand. */
final class DroppedSettings {
    private final Map<String, List<String>> byAssemblage = new LinkedHashMap<>();

    void add(String assemblage, String what) {
        byAssemblage.computeIfAbsent(assemblage, name -> new ArrayList<>()).add(what);
    }

    void addValue(String assemblage, String component, String field, @Nullable Object value) {
        add(
                assemblage,
                component + "." + field + " = "
                        + Wording.printable(Json.of(value).toString(), 60));
    }

    Map<String, List<String>> byAssemblage() {
        return byAssemblage;
    }
}
