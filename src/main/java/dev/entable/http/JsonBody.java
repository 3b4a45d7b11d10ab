package dev.entable.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** JSON that is written as it is sent, with no tree in between. */
interface JsonBody {
    /** Neither flushes nor completes what it writes to, so that a failure halfway cannot pass for a whole answer. */
    JsonFactory FACTORY = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    /** Writes one item of a list. */
    interface Item<T> {
        void write(JsonGenerator out, T item) throws IOException;
    }

    void write(JsonGenerator out) throws IOException;

    /** An object whose members the argument writes. */
    static JsonBody object(JsonBody members) {
        return out -> {
            out.writeStartObject();
            members.write(out);
            out.writeEndObject();
        };
    }

    /** {@code {"items": [...]}}. */
    static <T> JsonBody items(Iterable<T> items, Item<T> writer) {
        return object(out -> array(out, "items", items, writer));
    }

    static <T> void array(JsonGenerator out, String key, Iterable<T> items, Item<T> writer) throws IOException {
        out.writeArrayFieldStart(key);
        for (T item : items) {
            writer.write(out, item);
        }
        out.writeEndArray();
    }

    static void texts(JsonGenerator out, String key, List<String> texts) throws IOException {
        array(out, key, texts, JsonGenerator::writeString);
    }

    default void writeTo(OutputStream stream) throws IOException {
        try (JsonGenerator out = FACTORY.createGenerator(stream)) {
            write(out);
        }
    }

    default byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(256);
        try {
            writeTo(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
