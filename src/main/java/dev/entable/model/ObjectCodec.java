package dev.entable.model;

import dev.entable.text.Wording;
import java.lang.reflect.RecordComponent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A field of a transient record that holds any object. To all but Java it is a json field with the class's name. */
record ObjectCodec(RecordComponent part) implements JsonCodec {
    @Override
    public @Nullable Object read(Json json) {
        if (part.getType().isInstance(json.held())) {
            return json.held();
        }
        if (json.kind() == Json.Kind.NULL) {
            return part.getType() == Optional.class ? Optional.empty() : null;
        }
        throw new EntableException(
                ErrorCode.INVALID_VALUE,
                RecordFields.place(part) + " holds a Java object of the type "
                        + part.getType().getSimpleName() + ", which " + Wording.printable(json.toString(), 60)
                        + " is not. Set it from Java, or give null.");
    }

    @Override
    public Json write(@Nullable Object value, Json replaced) {
        return holds(replaced, value) ? replaced : Json.holding(value);
    }

    @Override
    public boolean holds(Json json, @Nullable Object value) {
        return value == null ? Json.NULL.equals(json) : json.held() == value;
    }
}
