package dev.entable.catalog.resolve;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.Json;
import dev.entable.model.Values;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Estimates the bytes of heap that definitions take. It errs high, to cover their rows while they are committed. */
public final class Footprint {
    /** An entry in a map. */
    static final long ENTRY = 100;

    /** An object with a few small maps of its own. */
    static final long OBJECT = 600;

    private Footprint() {}

    public static long of(Component<?> component) {
        long bytes = 2 * OBJECT + ofValue(component.name()) + ofValue(component.description());
        for (Field field : component.fields()) {
            bytes += ofValue(field.name()) + ofValue(field.description()) + ofValue(field.defaultValue());
            bytes += field.values().stream().mapToLong(Footprint::ofValue).sum();
        }
        return bytes;
    }

    /** As written, without what it inherits. */
    static long of(Assemblage assemblage) {
        long bytes = 0;
        for (Assemblage part : Assemblages.parts(assemblage)) {
            bytes += OBJECT + ofValue(part.name()) + ofValue(part.description());
            bytes += part.parents().stream().mapToLong(Footprint::ofValue).sum();
            bytes += part.children().keySet().stream()
                    .mapToLong(Footprint::ofValue)
                    .sum();
            for (Optional<Values> setting : part.components().values()) {
                bytes += 2 * ENTRY
                        + setting.orElse(Values.EMPTY).asMap().values().stream()
                                .mapToLong(Footprint::ofValue)
                                .sum();
            }
        }
        return bytes;
    }

    private static long ofValue(@Nullable Object value) {
        return ENTRY
                + (value instanceof String || value instanceof Json || value instanceof List<?>
                        ? 2L * value.toString().length()
                        : 0);
    }
}
