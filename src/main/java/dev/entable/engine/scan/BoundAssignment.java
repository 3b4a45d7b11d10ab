package dev.entable.engine.scan;

import dev.entable.engine.storage.Place;
import dev.entable.expression.FieldSetting;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.world.Assignment;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a {@code set}, bound to one state.
 *
 * @param places gives an entity's {@link Place} in that state, or throws if it cannot be read
 */
public record BoundAssignment(FieldSetting setting, EntitySubject subject, ToIntFunction<EntityId> places)
        implements Assignment {
    @Override
    public String component() {
        return setting.field().component().name();
    }

    @Override
    public String field() {
        return setting.field().name();
    }

    @Override
    public @Nullable Object valueFor(EntityId id) {
        int place = places.applyAsInt(id);
        try {
            return setting.valueFor(subject.at(Place.block(place), Place.slot(place)));
        } catch (EntableException e) {
            throw new EntableException(
                    e.code(), "For entity " + id + ": " + e.problems().get(0).detail());
        }
    }
}
