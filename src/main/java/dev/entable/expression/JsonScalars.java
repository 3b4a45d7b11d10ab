package dev.entable.expression;

import dev.entable.model.Json;
import org.jspecify.annotations.Nullable;

/** Lets the scalars of json fields meet the values of other fields. */
final class JsonScalars {
    private JsonScalars() {}

    /** A JSON scalar as null, a Boolean, a String, a Long or a Double. Any other value stays as it is. */
    static @Nullable Object plain(@Nullable Object value) {
        if (!(value instanceof Json json)) {
            return value;
        }
        return switch (json.kind()) {
            case NULL -> null;
            case BOOLEAN -> Boolean.valueOf(json.toString());
            case STRING -> json.as(String.class);
            case NUMBER -> number(json.toString());
            case ARRAY, OBJECT -> json;
        };
    }

    /** A Long if the digits have no point or exponent and fit one, and else the nearest Double. */
    static Number number(String digits) {
        if (digits.indexOf('.') < 0 && digits.indexOf('e') < 0 && digits.indexOf('E') < 0) {
            try {
                return Long.valueOf(digits);
            } catch (NumberFormatException tooLarge) {
                return Double.valueOf(digits);
            }
        }
        return Double.parseDouble(digits) + 0.0;
    }
}
