package dev.entable.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Values;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Writes values as JSON: those of fields, and any {@link JsonObject}, {@link Values}, map, {@code Optional} or
 * {@code Iterable} of values. An {@code Iterable} is written as it is read, so a long answer is never whole in memory.
 */
public final class JsonOutput {
    /** Neither flushes nor completes what it writes to, so that a failure halfway cannot pass for a whole answer. */
    static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    private JsonOutput() {}

    public static void write(@Nullable Object value, OutputStream stream) throws IOException {
        try (JsonGenerator out = FACTORY.createGenerator(stream)) {
            write(value, out);
        }
    }

    public static byte[] toBytes(@Nullable Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(256);
        try {
            write(value, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** A list that makes the JSON of each item only when its turn comes. */
    public static <T> Iterable<Object> each(Iterable<T> items, Function<T, Object> toJson) {
        return () ->
                StreamSupport.stream(items.spliterator(), false).map(toJson).iterator();
    }

    /** Jackson writes NaN and the infinities as strings. */
    static void write(@Nullable Object value, JsonGenerator out) throws IOException {
        if (value == null || value instanceof String || value instanceof Number || value instanceof Boolean) {
            out.writeObject(value);
        } else if (value instanceof EntityId id) {
            out.writeNumber(id.value());
        } else if (value instanceof JsonObject object) {
            writeMembers(object.members, out);
        } else if (value instanceof Values values) {
            writeMembers(values.asMap(), out);
        } else if (value instanceof Map<?, ?> map) {
            writeMembers(map, out);
        } else if (value instanceof Optional<?> optional) {
            write(optional.orElse(null), out);
        } else if (value instanceof long[] numbers) {
            out.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof Iterable<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (value instanceof RawValue raw) {
            out.writeRawValue(raw.rawValue().toString());
        } else {
            out.writeRawValue(Json.of(value).toString());
        }
    }

    private static void writeMembers(Map<?, ? extends @Nullable Object> members, JsonGenerator out) throws IOException {
        out.writeStartObject();
        for (Map.Entry<?, ? extends @Nullable Object> member : members.entrySet()) {
            out.writeFieldName(member.getKey().toString());
            write(member.getValue(), out);
        }
        out.writeEndObject();
    }
}
