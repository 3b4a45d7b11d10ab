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

    static void read(String text, TreeBuilder tree) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            try {
                readValue(parser, tree);
            } catch (JsonProcessingException e) {
                JsonLocation place = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
                tree.moveTo(place.getLineNr(), place.getColumnNr());
                throw tree.syntaxError(explain(e.getOriginalMessage(), text, (int) place.getCharOffset()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void readValue(JsonParser parser, TreeBuilder tree) throws IOException {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            JsonLocation place = parser.currentTokenLocation();
            tree.moveTo(place.getLineNr(), place.getColumnNr());
            if (tree.root().isPresent()) {
                throw tree.syntaxError("More follows the end of the JSON value. Give one value, and check that the"
                        + " brackets before this place match.");
            }
            switch (token) {
                case START_OBJECT -> tree.start(Json.Kind.OBJECT);
                case START_ARRAY -> tree.start(Json.Kind.ARRAY);
                case END_OBJECT, END_ARRAY -> tree.end();
                case FIELD_NAME -> tree.key(parser.currentName());
                case VALUE_STRING -> tree.scalar(Json.Kind.STRING, parser.getText(), null);
                case VALUE_TRUE, VALUE_FALSE -> tree.scalar(Json.Kind.BOOLEAN, parser.getText(), null);
                case VALUE_NULL -> tree.scalar(Json.Kind.NULL, "null", null);
                default -> tree.scalar(Json.Kind.NUMBER, parser.getText(), null);
            }
        }
        if (tree.root().isEmpty()) {
            throw tree.syntaxError("The document is empty. Give a JSON value, such as {}.");
        }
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
