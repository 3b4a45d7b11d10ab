package dev.entable.world;

import dev.entable.model.Json;
import java.util.Optional;

/**
 * One step in an entity's history.
 *
 * <p>An added component gives one step for each field, with a null {@code from}; a removed one has a null {@code to}.
 * A tag has no field, and goes from false to true or back. Without a component, the field is {@code label},
 * {@code active}, or {@code exists} for the spawn and the destruction.
 *
 * @param tick the tick in which a system made the change, or after which a write did
 * @param by the system's name, or {@code api}
 * @param component the component, if any
 * @param field the field, if any
 * @param from the value before
 * @param to the value after
 */
public record FieldChange(
        long tick, String by, Optional<String> component, Optional<String> field, Json from, Json to) {}
