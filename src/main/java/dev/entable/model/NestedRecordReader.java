package dev.entable.model;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.ResolvableDeserializer;
import dev.entable.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a {@link NestedRecord} from a JSON object, which an earlier version of the record may have written. */
final class NestedRecordReader extends JsonDeserializer<Object> implements ResolvableDeserializer {
    private final JavaType type;
    private final NestedRecord record;
    private final List<JsonDeserializer<Object>> readers = new ArrayList<>();

    NestedRecordReader(JavaType type) {
        this.type = type;
        record = NestedRecord.of(type.getRawClass());
    }

    /** Apart from the constructor, because a record may hold others of its own type. */
    @Override
    public void resolve(DeserializationContext context) throws JsonMappingException {
        for (NestedRecord.Member member : record.members) {
            readers.add(context.findRootValueDeserializer(
                    context.getTypeFactory().resolveMemberType(member.part().getGenericType(), type.getBindings())));
        }
    }

    @Override
    public boolean isCachable() {
        return true;
    }

    @Override
    public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
        if (!parser.isExpectedStartObjectToken()) {
            throw invalid("is written as an object. Give {key: value}.");
        }
        @Nullable Object[] values = new Object[readers.size()];
        boolean[] given = new boolean[values.length];
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            int position = record.position(key);
            if (given[position]) {
                throw invalid("is given its member "
                        + Wording.quote(record.members.get(position).key()) + " a second time, as " + Wording.quote(key)
                        + ". Keep one of the two.");
            }
            given[position] = true;
            values[position] = next(position, parser, context);
        }
        for (int position = 0; position < values.length; position++) {
            if (!given[position]) {
                values[position] = absent(position, parser, context);
            }
        }
        return record.mapping.instantiate(values);
    }

    /** Read anew each time, because a list or a map that records shared could be changed through any of them. */
    private @Nullable Object absent(int position, JsonParser outer, DeserializationContext context) throws IOException {
        NestedRecord.Member member = record.members.get(position);
        if (context.getAttribute(member) != null) {
            throw invalid("has a default for " + Wording.quote(member.key()) + " that needs itself. End it with null.");
        }
        context.setAttribute(member, true);
        try (JsonParser parser =
                outer.getCodec().getFactory().createParser(member.absent().toString())) {
            return next(position, parser, context);
        } finally {
            context.setAttribute(member, null);
        }
    }

    private @Nullable Object next(int position, JsonParser parser, DeserializationContext context) throws IOException {
        JsonDeserializer<Object> reader = readers.get(position);
        return parser.nextToken() == JsonToken.VALUE_NULL
                ? reader.getNullValue(context)
                : reader.deserialize(parser, context);
    }

    private EntableException invalid(String reason) {
        return new EntableException(
                ErrorCode.INVALID_VALUE, "Record " + type.getRawClass().getSimpleName() + " " + reason);
    }
}
