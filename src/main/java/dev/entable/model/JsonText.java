package dev.entable.model;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the text of {@link Json} values. It needs no {@link JsonMapping}, whose mapper is slow to start. */
final class JsonText {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private JsonText() {}

    static Json parse(String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            if (parser.nextToken() == null) {
                throw invalid("Empty text is not JSON. Give a value, such as null.", null);
            }
            Json json = copy(parser);
            if (parser.nextToken() != null) {
                throw invalid(Wording.quote(text) + " holds more than one JSON value. Put them in a list.", null);
            }
            return json;
        } catch (IOException e) {
            throw invalid(Wording.quote(text) + " is not JSON: " + reason(e), e);
        }
    }

    /** The content of a value that is a string. */
    static String content(Json string) {
        try (JsonParser parser = FACTORY.createParser(string.toString())) {
            parser.nextToken();
            return parser.getText();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Map<String, Json> members(Json object) {
        try (JsonParser parser = FACTORY.createParser(object.toString())) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw invalid(Wording.printable(object.toString(), 60) + " is not an object. Give {key: value}.", null);
            }
            Map<String, Json> members = new LinkedHashMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                members.put(key, copy(parser));
            }
            return Collections.unmodifiableMap(members);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static @Nullable Json at(Json json, List<?> path) {
        try (JsonParser parser = FACTORY.createParser(json.toString())) {
            parser.nextToken();
            for (Object step : path) {
                if (!(step instanceof Integer index ? enterItem(parser, index) : enterMember(parser, step))) {
                    return null;
                }
            }
            return copy(parser);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean enterItem(JsonParser parser, int index) throws IOException {
        boolean array = parser.currentToken() == JsonToken.START_ARRAY;
        for (int passed = 0; array && parser.nextToken() != JsonToken.END_ARRAY; passed++) {
            if (passed == index) {
                return true;
            }
            parser.skipChildren();
        }
        return false;
    }

    private static boolean enterMember(JsonParser parser, Object key) throws IOException {
        boolean object = parser.currentToken() == JsonToken.START_OBJECT;
        while (object && parser.nextFieldName() != null) {
            parser.nextToken();
            if (key.equals(parser.currentName())) {
                return true;
            }
            parser.skipChildren();
        }
        return false;
    }

    /** Copies the value at the parser, token by token, so that numbers keep their digits. */
    static Json copy(JsonParser parser) throws IOException {
        StringWriter text = new StringWriter();
        int deepest = 0;
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            int depth = 0;
            do {
                JsonToken token = parser.currentToken();
                if (token.isNumeric()) {
                    out.writeNumber(parser.getText());
                } else {
                    out.copyCurrentEvent(parser);
                }
                depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
                deepest = Math.max(deepest, depth);
            } while (depth > 0 && parser.nextToken() != null);
        }
        String compact = text.toString();
        Optional<String> flaw = Unicode.flaw(compact);
        if (flaw.isPresent()) {
            throw invalid("The value " + Wording.quote(compact) + " has " + flaw.get() + ". Remove it.", null);
        }
        return new Json(compact, deepest, null);
    }

    static String reason(Exception e) {
        String reason = e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage();
        // Jackson ends some reasons with remarks on its own settings, which a user cannot change.
        String shown = Wording.printable(
                String.valueOf(reason).replaceFirst("(?s): enable `.*| \\((start marker|for \\w+ starting) at .*", ""),
                300);
        return shown.endsWith(".") || shown.endsWith("?") ? shown : shown + ".";
    }

    static EntableException invalid(String detail, @Nullable Throwable cause) {
        return new EntableException(ErrorCode.INVALID_VALUE, detail, cause);
    }
}
