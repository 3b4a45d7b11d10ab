package dev.entable.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.text.Decimals;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes field values as JSON. */
public final class ValueWriter {
    private ValueWriter() {}

    /** Writes the values as an object. */
    public static void values(JsonGenerator out, Values values) throws IOException {
        out.writeStartObject();
        for (Map.Entry<String, @Nullable Object> field : values.asMap().entrySet()) {
            out.writeFieldName(field.getKey());
            value(out, field.getValue());
        }
        out.writeEndObject();
    }

    /** Writes a value in one of the classes that {@link FieldType} names. NaN and the infinities become strings. */
    public static void value(JsonGenerator out, @Nullable Object value) throws IOException {
        if (value == null) {
            out.writeNull();
        } else if (value instanceof Double number) {
            decimal(out, Decimals.of(number), Double.isFinite(number));
        } else if (value instanceof Float number) {
            decimal(out, Decimals.of(number), Float.isFinite(number));
        } else if (value instanceof Integer || value instanceof Long) {
            out.writeNumber(((Number) value).longValue());
        } else if (value instanceof EntityId id) {
            out.writeNumber(id.value());
        } else if (value instanceof Boolean flag) {
            out.writeBoolean(flag);
        } else if (value instanceof String text) {
            out.writeString(text);
        } else {
            out.writeRawValue(Json.of(value).toString());
        }
    }

    private static void decimal(JsonGenerator out, String digits, boolean finite) throws IOException {
        if (finite) {
            out.writeNumber(digits);
        } else {
            out.writeString(digits);
        }
    }
}
