package dev.entable.store.rows;

import dev.entable.model.Field;
import dev.entable.model.Json;
import dev.entable.text.Decimals;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A field's default, or an assemblage's value, as the readable text that the tables hold. */
final class ValueText {
    private ValueText() {}

    static @Nullable String write(@Nullable Object value) {
        if (value == null || Json.NULL.equals(value)) {
            return null;
        }
        if (value instanceof List<?> members) {
            return Json.of(members).toString();
        }
        if (value instanceof Double number) {
            return Decimals.of(number);
        }
        return value instanceof Float number ? Decimals.of(number) : value.toString();
    }

    /** The value in its field's class. An entity field keeps its {@code @key} as text, and a list its JSON. */
    static @Nullable Object read(Field field, @Nullable String text) {
        return switch (field.type()) {
            case JSON, ENTITIES -> text == null ? Json.NULL : Json.parse(text);
            case ENTITY -> text;
            case BOOL -> field.accept(text == null ? null : flag(text));
            default -> field.accept(text);
        };
    }

    /** Setting a text column to TRUE stores 1 in SQLite, TRUE in H2 and true in PostgreSQL. */
    private static Object flag(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> text;
        };
    }
}
