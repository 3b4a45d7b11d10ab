package dev.entable.model;

import dev.entable.text.Decimals;
import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads loosely typed values as one field's type, or says why they do not fit. */
record Coercion(@Nullable String component, Field field) {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d{1,9})?");
    private static final Pattern WITH_COMMA = Pattern.compile("[+-]?[\\d.]++,[\\d.,]++");
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");
    private static final int MAX_NUMBER_LENGTH = 1100;

    @Nullable
    Object apply(@Nullable Object given) {
        Object value = given instanceof Optional<?> optional ? optional.orElse(null) : given;
        if (field.optional() && (value == null || Json.NULL.equals(value))) {
            return null;
        }
        return switch (field.type()) {
            case INT -> Integer.valueOf((int) whole(value, Integer.MIN_VALUE, Integer.MAX_VALUE));
            case LONG -> Long.valueOf(whole(value, Long.MIN_VALUE, Long.MAX_VALUE));
            case FLOAT -> Float.valueOf(single(value));
            case DOUBLE -> Double.valueOf(real(value));
            case BOOL -> bool(value);
            case TEXT -> text(value);
            case ENUM -> choice(value);
            case ENTITY -> entity(value);
            case ENTITIES -> entities(value);
            case JSON -> Json.of(value);
        };
    }

    private long whole(@Nullable Object value, long least, long most) {
        long number;
        try {
            number = value instanceof Integer || value instanceof Long
                    ? ((Number) value).longValue()
                    : new BigDecimal(digits(value)).longValueExact();
        } catch (ArithmeticException | NumberFormatException e) {
            throw refuse(value, "Give a whole number from " + least + " to " + most + ".");
        }
        if (number < least || number > most) {
            throw refuse(value, "Give a whole number from " + least + " to " + most + ".");
        }
        return number;
    }

    // Adding zero turns -0 into 0.
    private float single(@Nullable Object value) {
        if (value instanceof Float number) {
            return number.isNaN() ? Float.NaN : number + 0f;
        }
        String digits = digits(value);
        float number = Float.parseFloat(digits);
        if (Float.isInfinite(number) && !NOT_FINITE.contains(digits)) {
            throw refuse(value, "A float ends at 3.4028235E38; give a smaller number, or make the field a double.");
        }
        return number + 0f;
    }

    private double real(@Nullable Object value) {
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isNaN(number) ? Double.NaN : number + 0.0;
        }
        String digits = digits(value);
        double number = Double.parseDouble(digits);
        if (Double.isInfinite(number) && !NOT_FINITE.contains(digits)) {
            throw refuse(value, "A double ends at 1.7976931348623157E308; give a smaller number, or \"Infinity\".");
        }
        return number + 0.0;
    }

    /** The value as a decimal number or one of the three names of numbers that are not finite. */
    private String digits(@Nullable Object value) {
        String text;
        if (value instanceof Json json) {
            text = json.kind() == Json.Kind.STRING ? json.as(String.class) : json.toString();
        } else if (value instanceof Double number) {
            text = Decimals.of(number);
        } else {
            text = value instanceof Number || value instanceof String ? value.toString() : "";
        }
        if (text.length() <= MAX_NUMBER_LENGTH && (DECIMAL.matcher(text).matches() || NOT_FINITE.contains(text))) {
            return text;
        }
        throw refuse(
                value,
                WITH_COMMA.matcher(text).matches()
                        ? "A comma could mark decimals or thousands; write numbers as 1.5 and 1500."
                        : "Give a number.");
    }

    private Boolean bool(@Nullable Object value) {
        if (value instanceof Boolean flag) {
            return flag;
        }
        if (value instanceof Json json && json.kind() == Json.Kind.BOOLEAN) {
            return json.toString().equals("true");
        }
        throw refuse(value, "Give true or false.");
    }

    private String text(@Nullable Object value) {
        String text = spelling(value).orElseThrow(() -> refuse(value, "Give text in quotes."));
        Optional<String> flaw = Unicode.flaw(text);
        if (flaw.isPresent()) {
            throw refuse(value, "SQL cannot store " + flaw.get() + "; remove it.");
        }
        return text;
    }

    private String choice(@Nullable Object value) {
        String name = value instanceof Enum<?> constant
                ? constant.name()
                : spelling(value).orElse("");
        int index = field.values().indexOf(field.currentValue(name));
        if (index < 0) {
            String values = "Its values are " + Wording.list(field.values()) + ".";
            throw refuse(value, (values + " " + Wording.suggest(name, field.values(), "")).strip());
        }
        return field.values().get(index);
    }

    private static Optional<String> spelling(@Nullable Object value) {
        if (value instanceof Json json) {
            return json.spelling();
        }
        return value instanceof String text ? Optional.of(text) : Optional.empty();
    }

    private @Nullable EntityId entity(@Nullable Object value) {
        if (value == null || Json.NULL.equals(value)) {
            return null;
        }
        if (value instanceof EntityId id) {
            return id;
        }
        try {
            return new EntityId(whole(value, 1, EntityId.MAX));
        } catch (EntableException e) {
            throw refuse(value, "Give the id of an entity, or null.");
        }
    }

    private List<EntityId> entities(@Nullable Object value) {
        Object given = value instanceof Json json && json.kind() == Json.Kind.ARRAY
                ? Arrays.asList(json.as(Json[].class))
                : value;
        if (!(given instanceof List<?> members)) {
            throw refuse(value, "Give a list of the ids of entities, or [] for none.");
        }
        List<EntityId> ids = new ArrayList<>(members.size());
        for (Object member : members) {
            try {
                ids.add(member instanceof EntityId id ? id : new EntityId(whole(member, 1, EntityId.MAX)));
            } catch (EntableException e) {
                throw refuse(member, "Make each member of the list the id of an entity.");
            }
        }
        return List.copyOf(ids);
    }

    private EntableException refuse(@Nullable Object value, String fix) {
        String name = component == null ? field.name() : component + "." + field.name();
        String shown = value instanceof String text ? '"' + text + '"' : String.valueOf(value);
        if (Json.NULL.equals(value) && spelling(value).equals(Optional.of(""))) {
            shown = "an empty value";
        }
        return new EntableException(
                ErrorCode.INVALID_VALUE,
                "Field " + Wording.quote(name) + " has the type " + field.type() + " and cannot hold "
                        + Wording.printable(shown, 60) + ". " + fix);
    }
}
