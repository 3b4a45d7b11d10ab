package dev.entable.document;

import dev.entable.model.Json;
import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A YAML scalar as the core schema of YAML 1.2 reads it.
 *
 * @param json a string's content, or the JSON of the other kinds
 */
record YamlScalar(Json.Kind kind, String json) {
    static final String COMMA_IN_NUMBER =
            "A number has a comma, which could mark decimals or thousands. Write numbers as 1.5 and 1500.";

    /** As in JSON input; longer digits are text. */
    private static final int MAX_NUMBER_LENGTH = 800;

    private static final Pattern DECIMAL = Pattern.compile("([-+]?)(?=\\.?\\d)0*+(\\d*+)(\\.\\d*+)?([eE][-+]?\\d++)?");
    private static final Pattern OCTAL_OR_HEX = Pattern.compile("0o[0-7]++|0x\\p{XDigit}++");

    /** Reads a scalar that was written without quotes. */
    static YamlScalar ofPlain(String text) {
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> new YamlScalar(Json.Kind.NULL, "null");
            case "true", "True", "TRUE" -> new YamlScalar(Json.Kind.BOOLEAN, "true");
            case "false", "False", "FALSE" -> new YamlScalar(Json.Kind.BOOLEAN, "false");
            case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF" -> new YamlScalar(Json.Kind.STRING, "Infinity");
            case "-.inf", "-.Inf", "-.INF" -> new YamlScalar(Json.Kind.STRING, "-Infinity");
            case ".nan", ".NaN", ".NAN" -> new YamlScalar(Json.Kind.STRING, "NaN");
            default ->
                number(text)
                        .map(digits -> new YamlScalar(Json.Kind.NUMBER, digits))
                        .orElseGet(() -> new YamlScalar(Json.Kind.STRING, text));
        };
    }

    /** The number in JSON's grammar, with its digits changed no more than that requires. */
    private static Optional<String> number(String text) {
        if (text.length() > MAX_NUMBER_LENGTH) {
            return Optional.empty();
        }
        if (OCTAL_OR_HEX.matcher(text).matches()) {
            return Optional.of(new BigInteger(text.substring(2), text.charAt(1) == 'x' ? 16 : 8).toString());
        }
        Matcher parts = DECIMAL.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String fraction = Objects.toString(parts.group(3), "");
        return Optional.of(parts.group(1).replace("+", "")
                + (parts.group(2).isEmpty() ? "0" : parts.group(2))
                + (fraction.equals(".") ? ".0" : fraction)
                + Objects.toString(parts.group(4), ""));
    }
}
