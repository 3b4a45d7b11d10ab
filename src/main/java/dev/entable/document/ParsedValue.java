package dev.entable.document;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.entable.model.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value of a document. A member's line and column are those of its key. YAML's aliases share these. */
sealed interface ParsedValue {
    Json.Kind kind();

    int line();

    int column();

    /** About how many characters it takes as JSON, with aliases expanded. */
    long length();

    /** How many arrays and objects lie inside each other at the deepest point. */
    int depth();

    ParsedValue at(int line, int column);

    void writeTo(StringBuilder json);

    /**
     * A string, number, boolean or null.
     *
     * @param text a string's content, or the JSON of the other kinds
     * @param spelling how YAML wrote it, where that was without quotes or a tag
     */
    record Scalar(Json.Kind kind, String text, @Nullable String spelling, int line, int column) implements ParsedValue {
        @Override
        public long length() {
            return text.length();
        }

        @Override
        public int depth() {
            return 0;
        }

        @Override
        public ParsedValue at(int line, int column) {
            return new Scalar(kind, text, spelling, line, column);
        }

        @Override
        public void writeTo(StringBuilder json) {
            if (kind == Json.Kind.STRING) {
                quote(text, json);
            } else {
                json.append(text);
            }
        }
    }

    /**
     * An array or an object.
     *
     * @param keys one for each value of an object; null for an array
     */
    record Container(
            @Nullable List<String> keys, List<ParsedValue> values, long length, int depth, int line, int column)
            implements ParsedValue {
        @Override
        public Json.Kind kind() {
            return keys == null ? Json.Kind.ARRAY : Json.Kind.OBJECT;
        }

        @Override
        public ParsedValue at(int line, int column) {
            return new Container(keys, values, length, depth, line, column);
        }

        @Override
        public void writeTo(StringBuilder json) {
            json.append(keys == null ? '[' : '{');
            for (int i = 0; i < values.size(); i++) {
                if (i > 0) {
                    json.append(',');
                }
                if (keys != null) {
                    quote(keys.get(i), json);
                    json.append(':');
                }
                values.get(i).writeTo(json);
            }
            json.append(keys == null ? ']' : '}');
        }
    }

    private static void quote(String text, StringBuilder json) {
        json.append('"');
        JsonStringEncoder.getInstance().quoteAsString(text, json);
        json.append('"');
    }
}
