package dev.entable.model;

import dev.entable.text.Wording;
import java.lang.reflect.RecordComponent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A field of a transient record that holds any object. To all but Java it is a json field with the class's name. */
record ObjectCodec(RecordComponent part) implements JsonCodec {
    @Override
    public @Nullable Object read(Json json) {
        boolean optional = part.getType() == Optional.class;
        Class<?> type = optional ? RecordFields.valueClass(part) : part.getType();
        // An Optional of a generic type says no more than that.
        if (json.kind() == Json.Kind.NULL || type.isInstance(json.held()) || (type == Optional.class && json.held() != null)) {
            return optional ? Optional.ofNullable(json.held()) : json.held();
        }
        throw new EntableException(
                ErrorCode.INVALID_VALUE,
                RecordFields.place(part) + " holds a Java object of the type "
                        + type.getSimpleName() + ", which " + Wording.printable(json.toString(), 60)
                        + " is not. Set the whole record in Java, or give null.");
    }

    @Override
    public Json write(@Nullable Object value, Json replaced) {
        return holds(replaced, value) ? replaced : Json.holding(inside(value));
    }

    @Override
    public boolean holds(Json json, @Nullable Object value) {
        Object object = inside(value);
        return object == null ? Json.NULL.equals(json) : json.held() == object;
    }

    /** The object that a part's value stands for. */
    @Nullable
    Object inside(@Nullable Object value) {
        return part.getType() == Optional.class && value instanceof Optional<?> optional ? optional.orElse(null) : value;
    }
}
