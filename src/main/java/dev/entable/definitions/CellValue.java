package dev.entable.definitions;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.text.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A field's value in a sheet's cell. The field's type says how a cell is read; the field checks the result later. */
final class CellValue {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,400})(\\.\\d{1,400})?([eE][-+]?\\d{1,9})?");
    private static final Pattern PLUS = Pattern.compile("^\\+(?=[\\d.])");
    private static final Pattern BARE_POINT = Pattern.compile("^(-?)\\.");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d*+,\\d++([eE][-+]?\\d++)?");
    private static final Pattern WITH_COMMA = Pattern.compile("[-+]?[\\d.]++,\\d[\\d.,]*+");
    private static final Pattern GROUPED_BY_POINT = Pattern.compile("[-+]?[1-9]\\d{0,2}\\.\\d{3}");

    /** Spreadsheets round whole numbers of more than 15 digits. */
    private static final Pattern ROUNDED = Pattern.compile("-?\\d{16,}");

    private CellValue() {}

    /** {@code field} is null if it is yet to be inferred. */
    static Json read(String cell, @Nullable Field field, char separator) {
        FieldType type = field == null ? FieldType.JSON : field.type();
        if (isNull(cell) && !takesNullAsWord(field)) {
            return Json.NULL;
        }
        String word = CellText.readWord(cell);
        return switch (type) {
            case BOOL -> Json.of(flag(cell));
            case TEXT -> Json.of(CellText.read(cell));
            case ENUM, ENTITY -> Json.of(word);
            case ENTITIES -> word.startsWith("[") ? Json.parse(word) : Json.of(names(cell));
            case JSON -> any(cell, field != null, separator);
            default -> number(word, separator);
        };
    }

    static String write(@Nullable Object value) {
        Json json = Json.of(value);
        if (json.kind() == Json.Kind.STRING && !(value instanceof Json)) {
            return CellText.write(json.as(String.class));
        }
        return value instanceof Long && ROUNDED.matcher(json.toString()).matches() ? "'" + json : json.toString();
    }

    static boolean isText(Field field) {
        return field.type() == FieldType.TEXT || field.type() == FieldType.ENUM;
    }

    static boolean isNull(String cell) {
        return cell.strip().equalsIgnoreCase("null");
    }

    /** Names with commas between them, which no name has. */
    static List<String> names(String cell) {
        return Arrays.stream(cell.split(",", -1))
                .map(CellText::readWord)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    static boolean flag(String cell) {
        return switch (CellText.readWord(cell).toLowerCase(Locale.ROOT)) {
            case "true", "yes", "x", "1" -> true;
            case "false", "no", "0" -> false;
            default -> throw refuse(cell, "is neither true nor false. Give one of those, or leave the cell empty.");
        };
    }

    /** Not in an inferred field, where the cell must mean what it meant before the field was declared. */
    private static boolean takesNullAsWord(@Nullable Field field) {
        return field != null && isText(field) && !field.optional() && !field.inferred();
    }

    /** Only a declared json field takes lists and objects: elsewhere a bracket may as well start a text. */
    private static Json any(String cell, boolean declared, char separator) {
        String word = CellText.readWord(cell);
        if (CellText.isMarked(cell)) {
            return Json.of(word);
        }
        if (declared && (word.startsWith("{") || word.startsWith("[") || word.startsWith("\""))) {
            return Json.parse(word);
        }
        if (word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false")) {
            return Json.of(flag(word));
        }
        Json number = number(word, separator);
        return number.kind() == Json.Kind.NUMBER ? number : Json.of(CellText.read(cell));
    }

    /** A number, or else a string, which a field of numbers may still take, as it does "007" and "NaN". */
    private static Json number(String word, char separator) {
        if (separator == ';' && GROUPED_BY_POINT.matcher(word).matches()) {
            throw refuse(
                    word,
                    "has a point, which between semicolons could mark decimals or thousands. Write "
                            + word.replace('.', ',') + " or " + word.replace(".", "") + ".");
        }
        String digits = separator == ';' && DECIMAL_COMMA.matcher(word).matches() ? word.replace(',', '.') : word;
        if (WITH_COMMA.matcher(digits).matches()) {
            throw refuse(
                    word,
                    separator == ';'
                            ? "has a mark for thousands. Write numbers as 1,5 and 1500."
                            : "has a comma, which could mark decimals or thousands. Write numbers as 1.5 and 1500.");
        }
        String plain = BARE_POINT.matcher(PLUS.matcher(digits).replaceFirst("")).replaceFirst("$10.");
        return NUMBER.matcher(plain).matches() ? Json.parse(plain) : Json.of(digits);
    }

    private static EntableException refuse(String cell, String reason) {
        return new EntableException(ErrorCode.INVALID_VALUE, Wording.quote(cell) + " " + reason);
    }
}
