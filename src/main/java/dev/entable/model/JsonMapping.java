package dev.entable.model;

import static dev.entable.model.JsonText.invalid;
import static dev.entable.model.JsonText.reason;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.DeserializationProblemHandler;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/** Converts between {@link Json} and Java values, giving the same text in every process. */
final class JsonMapping {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .addHandler(new EnumConstants())
            .addModule(new SimpleModule()
                    .addSerializer(Json.class, new JsonWriter())
                    .addDeserializer(Json.class, new JsonReader())
                    .addSerializer(Frozen.class, new FrozenWriter())
                    .addSerializer(new MapWriter())
                    .addSerializer(new SetWriter())
                    .addAbstractTypeMapping(Set.class, LinkedHashSet.class)
                    .addKeyDeserializer(EntityId.class, new IdKeyReader())
                    .setSerializerModifier(new RecordWriters())
                    .setDeserializerModifier(new RecordReaders()))
            .build();

    private JsonMapping() {}

    static void forgetClasses() {
        MAPPER.clearCaches();
    }

    /** A set that has an order of its own keeps it, unless it is {@code ofField}, the value of a record's field. */
    static Json write(Object value, boolean ofField) {
        try {
            return JsonText.parse(
                    MAPPER.writer().withAttribute(SetWriter.class, ofField).writeValueAsString(value));
        } catch (JsonProcessingException e) {
            throw invalid("A " + value.getClass().getName() + " cannot be written as JSON: " + reason(e), e);
        }
    }

    static @Nullable Object read(Json json, Type type) {
        try {
            return MAPPER.readValue(json.toString(), MAPPER.constructType(type));
        } catch (JsonProcessingException | EntableException | NumberFormatException e) {
            String name = type instanceof Class<?> plain ? plain.getSimpleName() : type.getTypeName();
            throw invalid(Wording.printable(json.toString(), 60) + " does not fit " + name + ": " + reason(e), e);
        }
    }

    /**
     * Refuses a value that {@link #read} would refuse.
     *
     * @throws EntableException whose pointer leads to the faulty place inside the value
     */
    static void check(Json json, Type type, String field) {
        try (JsonParser parser = MAPPER.createParser(json.toString())) {
            try {
                MAPPER.readValue(parser, MAPPER.constructType(type));
            } catch (JsonProcessingException | EntableException | NumberFormatException e) {
                String pointer = parser.getParsingContext().pathAsPointer().toString();
                String place = pointer.isEmpty() ? "" : " at " + Wording.printable(pointer, 140);
                throw invalid(
                                "Field " + Wording.quote(field) + " does not fit its record" + place + ": " + misfit(e),
                                e)
                        .under(pointer);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Says what the data must be, where Jackson speaks of Java classes and of its own settings. */
    private static String misfit(Exception e) {
        if (e.getCause() instanceof EntableException own) {
            return reason(own);
        }
        Class<?> wanted = e instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : null;
        if (wanted == null) {
            return reason(e);
        }
        if (wanted.isEnum()) {
            return "Give one of " + Wording.list(EnumNames.of(wanted).current()) + ".";
        }
        return switch (MethodType.methodType(wanted).unwrap().returnType().getSimpleName()) {
            case "byte", "short", "int", "long" -> "Give a whole number.";
            case "float", "double" -> "Give a number.";
            case "boolean" -> "Give true or false.";
            case "String" -> "Give text in quotes.";
            case "EntityId" -> "Give the id of an entity, or null.";
            default -> Collection.class.isAssignableFrom(wanted) ? "Give a list." : "Give an object.";
        };
    }

    private static final class JsonWriter extends JsonSerializer<Json> {
        @Override
        public void serialize(Json value, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeRawValue(value.toString());
        }
    }

    private static final class FrozenWriter extends JsonSerializer<Frozen> {
        @Override
        public void serialize(Frozen value, JsonGenerator out, SerializerProvider provider) throws IOException {
            provider.defaultSerializeValue(value.content, out);
        }
    }

    private static final class JsonReader extends JsonDeserializer<Json> {
        @Override
        public Json deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return JsonText.copy(parser);
        }

        @Override
        public Json getNullValue(DeserializationContext context) {
            return Json.NULL;
        }
    }

    /** Reads the former names of constants, as values and as the keys of maps. */
    private static final class EnumConstants extends DeserializationProblemHandler {
        @Override
        public Object handleWeirdKey(DeserializationContext context, Class<?> type, String name, String reason) {
            return handleWeirdStringValue(context, type, name, reason);
        }

        @Override
        public Object handleWeirdStringValue(
                DeserializationContext context, Class<?> type, String name, String reason) {
            if (!type.isEnum()) {
                return NOT_HANDLED;
            }
            EnumNames names = EnumNames.of(type);
            Enum<?> renamed = names.former().get(name);
            if (renamed == null) {
                String values = "Its values are " + Wording.list(names.current()) + ".";
                throw invalid(
                        "Enum " + type.getSimpleName() + " has no value " + Wording.quote(name) + ". "
                                + Wording.suggest(name, names.current(), values),
                        null);
            }
            return renamed;
        }
    }

    private static final class RecordWriters extends BeanSerializerModifier {
        private static final long serialVersionUID = 1L;

        @Override
        public JsonSerializer<?> modifySerializer(
                SerializationConfig config, BeanDescription type, JsonSerializer<?> standard) {
            return NestedRecord.covers(type.getBeanClass()) ? new NestedRecordWriter(type.getBeanClass()) : standard;
        }
    }

    private static final class RecordReaders extends BeanDeserializerModifier {
        private static final long serialVersionUID = 1L;

        @Override
        public JsonDeserializer<?> modifyDeserializer(
                DeserializationConfig config, BeanDescription type, JsonDeserializer<?> standard) {
            return NestedRecord.covers(type.getBeanClass()) ? new NestedRecordReader(type.getType()) : standard;
        }
    }

    private static final class MapWriter extends JsonSerializer<Map<?, ?>> {
        @Override
        @SuppressWarnings("unchecked")
        public Class<Map<?, ?>> handledType() {
            return (Class<Map<?, ?>>) (Class<?>) Map.class;
        }

        @Override
        public void serialize(Map<?, ?> map, JsonGenerator out, SerializerProvider provider) throws IOException {
            Map<String, Object> entries = new LinkedHashMap<>();
            JsonKeys.inOrder(map).forEach((key, value) -> entries.put(JsonKeys.text(key), value));
            out.writeStartObject();
            for (Map.Entry<String, Object> entry : entries.entrySet()) {
                provider.defaultSerializeField(entry.getKey(), entry.getValue(), out);
            }
            out.writeEndObject();
        }
    }

    private static final class SetWriter extends JsonSerializer<Set<?>> {
        @Override
        @SuppressWarnings("unchecked")
        public Class<Set<?>> handledType() {
            return (Class<Set<?>>) (Class<?>) Set.class;
        }

        @Override
        public void serialize(Set<?> set, JsonGenerator out, SerializerProvider provider) throws IOException {
            boolean keepsOrder = !Boolean.TRUE.equals(provider.getAttribute(SetWriter.class))
                    && set.spliterator().hasCharacteristics(Spliterator.ORDERED);
            provider.defaultSerializeValue(keepsOrder ? new ArrayList<>(set) : JsonKeys.sorted(set), out);
        }
    }

    private static final class IdKeyReader extends KeyDeserializer {
        @Override
        public Object deserializeKey(String key, DeserializationContext context) {
            if (!key.matches("[1-9]\\d{0,15}")) {
                throw invalid("The key " + Wording.quote(key) + " is not the id of an entity. Give one.", null);
            }
            return new EntityId(Long.parseLong(key));
        }
    }
}
