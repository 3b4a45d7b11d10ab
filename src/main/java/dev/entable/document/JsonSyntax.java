package dev.entable.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.entable.model.Json;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads JSON, with comments and trailing commas. */
final class JsonSyntax {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    /** Jackson's remarks on its own settings, which a user cannot change. */
    private static final Pattern JARGON = Pattern.compile(
            ": enable `.*|, from `[^`]*`| \\((start marker|for \\w+ starting) at .*| \\(code \\d+[^)]*\\)",
            Pattern.DOTALL);

    private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d,\\d");

    private JsonSyntax() {}

    static ParsedValue read(String text, TreeBuilder tree) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            try {
                return document(parser, tree);
            } catch (JsonProcessingException e) {
                JsonLocation place = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
                tree.moveTo(place.getLineNr(), place.getColumnNr());
                throw tree.syntaxError(explain(e.getOriginalMessage(), text, (int) place.getCharOffset()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ParsedValue document(JsonParser parser, TreeBuilder tree) throws IOException {
        if (next(parser, tree) == null) {
            throw tree.syntaxError("The document is empty. Give a JSON value, such as {}.");
        }
        ParsedValue root = value(parser, tree);
        if (next(parser, tree) != null) {
            throw tree.syntaxError("More follows the end of the JSON value. Give one value, and check that the"
                    + " brackets before this place match.");
        }
        return root;
    }

    /** Reads the value that starts at the current token. */
    private static ParsedValue value(JsonParser parser, TreeBuilder tree) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                TreeBuilder.Children members = tree.start();
                while (next(parser, tree) == JsonToken.FIELD_NAME) {
                    members.key(parser.currentName());
                    next(parser, tree);
                    members.add(value(parser, tree));
                }
                yield members.object();
            }
            case START_ARRAY -> {
                TreeBuilder.Children items = tree.start();
                while (next(parser, tree) != JsonToken.END_ARRAY) {
                    items.add(value(parser, tree));
                }
                yield items.array();
            }
            case VALUE_STRING -> tree.scalar(Json.Kind.STRING, parser.getText(), null);
            case VALUE_TRUE, VALUE_FALSE -> tree.scalar(Json.Kind.BOOLEAN, parser.getText(), null);
            case VALUE_NULL -> tree.scalar(Json.Kind.NULL, "null", null);
            default -> tree.scalar(Json.Kind.NUMBER, parser.getText(), null);
        };
    }

    private static @Nullable JsonToken next(JsonParser parser, TreeBuilder tree) throws IOException {
        JsonToken token = parser.nextToken();
        if (token != null) {
            JsonLocation place = parser.currentTokenLocation();
            tree.moveTo(place.getLineNr(), place.getColumnNr());
        }
        return token;
    }

    private static String explain(String message, String text, int offset) {
        if (message.contains("end-of-input")) {
            return "The JSON ends too early. Close every string, bracket and comment, or check that it was not cut off.";
        }
        int at = Math.max(0, Math.min(offset, text.length()));
        String near = text.substring(Math.max(0, at - 3), Math.min(at + 1, text.length()));
        if (message.contains("to start") && DECIMAL_COMMA.matcher(near).find()) {
            return YamlScalar.COMMA_IN_NUMBER;
        }
        Optional<PasteMistake> mistake = PasteMistake.in(text.substring(at, Math.min(at + 7, text.length())));
        if (mistake.isPresent() && message.startsWith("Unexpected character")) {
            return mistake.get().message();
        }
        String reason = Wording.printable(JARGON.matcher(message).replaceAll(""), 300);
        return "This is not valid JSON. " + reason + ". " + fix(message);
    }

    private static String fix(String message) {
        if (message.startsWith("Non-standard token")) {
            return "Write \"NaN\", \"Infinity\" and \"-Infinity\" in quotes.";
        }
        if (message.contains("(code 39)")) {
            return "Use straight double quotes.";
        }

        if (message.contains("(code 35)")) {
            return "Start comments with //.";
        }
        return "Correct it; or, if this is YAML, say so with the file name or the Content-Type.";
    }
}
