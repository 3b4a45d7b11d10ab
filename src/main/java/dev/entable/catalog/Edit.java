package dev.entable.catalog;

import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What every step of one change works from: the catalog before, its use, the limits, the author, and the problems. */
record Edit(Catalog catalog, Usage usage, Limits limits, CatalogEditor.Author author, Problems problems) {
    /** Definitions by name, refusing a name that is given twice. */
    <T> Map<String, T> byName(List<T> given, Function<T, String> name, String kind, UnaryOperator<String> pointer) {
        Map<String, T> byName = new LinkedHashMap<>();
        for (T definition : given) {
            String key = name.apply(definition);
            if (byName.putIfAbsent(key, definition) != null) {
                problems.add(
                        pointer.apply(key),
                        ErrorCode.INVALID_DEFINITION,
                        kind + " " + Wording.quote(key) + " is defined twice. Remove one, or rename it.");
            }
        }
        return byName;
    }
}
