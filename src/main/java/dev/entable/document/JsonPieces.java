package dev.entable.document;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes an object as {@link JsonOutput} does, but in steps, between which the writer can wait without a thread. */
public final class JsonPieces {
    private final JsonGenerator out;
    private final Iterator<Map.Entry<String, @Nullable Object>> members;
    private @Nullable Iterator<?> items;

    public JsonPieces(JsonObject object, OutputStream stream) throws IOException {
        out = JsonOutput.FACTORY.createGenerator(stream);
        members = object.members.entrySet().iterator();
        out.writeStartObject();
    }

    /** Writes one member, or one item of a member that is a list. False once all is written and in the stream. */
    public boolean step() throws IOException {
        if (items != null && items.hasNext()) {
            JsonOutput.write(items.next(), out);
        } else if (items != null) {
            out.writeEndArray();
            items = null;
        } else if (members.hasNext()) {
            Map.Entry<String, @Nullable Object> member = members.next();
            out.writeFieldName(member.getKey());
            if (member.getValue() instanceof Iterable<?> list) {
                out.writeStartArray();
                items = list.iterator();
            } else {
                JsonOutput.write(member.getValue(), out);
            }
        } else {
            out.writeEndObject();
            out.close();
            return false;
        }
        return true;
    }
}
