package dev.entable.model;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a {@link NestedRecord} as a JSON object, with its members in the order declared. */
final class NestedRecordWriter extends JsonSerializer<Object> {
    private final NestedRecord record;

    NestedRecordWriter(Class<?> type) {
        record = NestedRecord.of(type);
    }

    @Override
    public void serialize(Object value, JsonGenerator out, SerializerProvider provider) throws IOException {
        List<@Nullable Object> values = record.mapping.takeApart(value);
        out.writeStartObject();
        for (int i = 0; i < values.size(); i++) {
            provider.defaultSerializeField(record.members.get(i).key(), values.get(i), out);
        }
        out.writeEndObject();
    }
}
