package dev.entable.catalog;

import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Unicode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Measures one value against the limits. */
public final class ValueSize {
    private ValueSize() {}

    /** Notes a description that is longer than a value may be. The pointer is that of what it describes. */
    static void checkDescription(String description, String pointer, Limits limits, DefinitionProblems problems) {
        exceeded(description, limits)
                .ifPresent(limit -> problems.add(pointer + "/description", limits.exceeded(limit, "The description")));
    }

    /** The limit that a value is over, if any. */
    public static Optional<Limit> exceeded(@Nullable Object value, Limits limits) {
        if (value instanceof List<?> list) {
            return exceeded(Json.of(list), limits);
        }
        if (value instanceof Json json && json.depth() > limits.get(Limit.NESTING)) {
            return Optional.of(Limit.NESTING);
        }
        boolean tooLong = (value instanceof Json || value instanceof String)
                && Unicode.utf8Length(value.toString()) > limits.get(Limit.VALUE_BYTES);
        return tooLong ? Optional.of(Limit.VALUE_BYTES) : Optional.empty();
    }
}
