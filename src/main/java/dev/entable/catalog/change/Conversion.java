package dev.entable.catalog.change;

import dev.entable.catalog.ValueSize;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Limits;
import dev.entable.text.Decimals;
import dev.entable.text.Unicode;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Carries stored values over to a field's new type, where that changes nothing about them. */
final class Conversion {
    /** The result for a value that the new type cannot hold exactly. */
    static final Object LOST = new Object();

    // As JSON writes numbers: 007 or +7 would lose their spelling.
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,400})(\\.\\d{1,600})?([eE][+-]?\\d{1,3})?");
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

    private final Field from;
    private final Field to;
    private final Set<String> choices;
    private final Map<String, Object> renamed = new HashMap<>();
    private final Limits limits;

    Conversion(Field from, Field to, Limits limits) {
        this.from = from;
        this.to = to;
        this.choices = Set.copyOf(to.values());
        this.limits = limits;
    }

    /** Whether every value stays as it is. */
    boolean changesNothing() {
        return from.type() == to.type() && choices.containsAll(from.values()) && (to.optional() || !from.optional());
    }

    /** An entity's value in the new type, or {@link #LOST}. */
    @Nullable
    Object ofRow(@Nullable Object value, Predicate<EntityId> exists) {
        Object converted = convert(value);
        boolean dangles = converted instanceof List<?> ids
                ? !ids.stream().allMatch(member -> member instanceof EntityId id && exists.test(id))
                : converted instanceof EntityId id && !exists.test(id);
        return dangles ? LOST : converted;
    }

    /** What a forced change leaves of a value that is {@link #LOST}: the live members of a list, or else the default. */
    @Nullable
    Object remains(@Nullable Object value, Predicate<EntityId> exists) {
        return convert(value) instanceof List<?> ids
                ? ids.stream()
                        .filter(member -> member instanceof EntityId id && exists.test(id))
                        .toList()
                : to.defaultValue();
    }

    /** An assemblage's value in the new type, or {@link #LOST}. It holds no ids, and "@key" suits only entity fields. */
    @Nullable
    Object ofSetting(@Nullable Object value) {
        if (namesEntities(from) && namesEntities(to)) {
            return convert(value);
        }
        return namesEntities(from) && !members(value).isEmpty() ? LOST : ofRow(value, id -> false);
    }

    private static boolean namesEntities(Field field) {
        return field.type() == FieldType.ENTITY || field.type() == FieldType.ENTITIES;
    }

    private static List<?> members(@Nullable Object value) {
        return value instanceof List<?> list ? list : value == null ? List.of() : List.of(value);
    }

    private @Nullable Object convert(@Nullable Object value) {
        if (value instanceof Json json && json.held() != null) {
            return LOST;
        }
        if (to.type() == FieldType.JSON) {
            Json json = Json.of(value);
            return from.type() != FieldType.JSON
                            && ValueSize.exceeded(json, limits).isPresent()
                    ? LOST
                    : json;
        }
        if (value == null || value.equals(Json.NULL)) {
            return to.type() == FieldType.ENTITIES
                    ? List.of()
                    : to.type() == FieldType.ENTITY || to.optional() ? null : LOST;
        }
        if (from.type() == to.type() && to.type() != FieldType.ENUM) {
            return value;
        }
        if (to.type() == FieldType.ENTITIES) {
            return from.type() == FieldType.ENTITY ? List.of(value) : list(value);
        }
        if (value instanceof List<?> ids) {
            boolean one = to.type() == FieldType.ENTITY && ids.size() <= 1;
            return one
                    ? ids.stream().findFirst().orElse(null)
                    : to.type() == FieldType.TEXT ? Json.of(ids).toString() : LOST;
        }
        if (value instanceof Json json && json.depth() > 0) {
            return LOST;
        }
        String text = spelling(value);
        return switch (to.type()) {
            case TEXT -> Unicode.flaw(text).isEmpty() ? text : LOST;
            case ENUM -> choices.contains(text) ? text : renamed(text);
            case BOOL -> text.equals("true") || text.equals("false") ? Boolean.valueOf(text) : LOST;
            default -> number(value, text);
        };
    }

    /** The ids in a JSON array, or in text that holds one, with {@link #LOST} for each member that is no id. */
    private Object list(Object value) {
        try {
            Json json = value instanceof String text ? Json.parse(text) : Json.of(value);
            return json.kind() == Json.Kind.ARRAY
                    ? ((List<?>) json.as(Object.class))
                            .stream().map(member -> member(Json.of(member))).toList()
                    : LOST;
        } catch (EntableException noList) {
            return value.equals("") ? List.of() : LOST;
        }
    }

    private Object member(Json member) {
        return member.depth() == 0 ? number(member, spelling(member)) : LOST;
    }

    /** The value that has this former name. Those of an enum are remembered, as a million rows may repeat them. */
    private Object renamed(String name) {
        return from.type() == FieldType.ENUM ? renamed.computeIfAbsent(name, this::accepted) : accepted(name);
    }

    private Object accepted(String name) {
        try {
            return Objects.requireNonNull(to.accept(name));
        } catch (EntableException unknown) {
            return LOST;
        }
    }

    private static String spelling(Object value) {
        if (value instanceof Json json) {
            return json.spelling().orElse(json.toString());
        }
        if (value instanceof Float number) {
            return Decimals.of(number);
        }
        return value instanceof Double number ? Decimals.of(number) : value.toString();
    }

    private Object number(Object value, String text) {
        boolean toBinary = to.type() == FieldType.FLOAT || to.type() == FieldType.DOUBLE;
        if (NOT_FINITE.contains(text)) {
            return toBinary ? Objects.requireNonNull(to.accept(text)) : LOST;
        }
        if (!NUMBER.matcher(text).matches()) {
            return LOST;
        }
        BigDecimal exact = isBinary(value) ? new BigDecimal(((Number) value).doubleValue()) : new BigDecimal(text);
        return toBinary ? binary(exact, !(value instanceof Number)) : whole(exact);
    }

    /** A number that was written as decimal digits is kept if it reads back as the same number, as 0.1 does. */
    private Object binary(BigDecimal exact, boolean wasDigits) {
        Number nearest = to.type() == FieldType.FLOAT
                ? (Number) (exact.floatValue() + 0f)
                : (Number) (exact.doubleValue() + 0.0);
        boolean same = Double.isFinite(nearest.doubleValue())
                && (exact.compareTo(new BigDecimal(nearest.doubleValue())) == 0
                        || (wasDigits && exact.compareTo(new BigDecimal(spelling(nearest))) == 0));
        return same ? nearest : LOST;
    }

    private Object whole(BigDecimal exact) {
        long number = exact.longValue();
        if (exact.compareTo(BigDecimal.valueOf(number)) != 0) {
            return LOST;
        }
        return switch (to.type()) {
            case INT -> number == (int) number ? Integer.valueOf((int) number) : LOST;
            case ENTITY, ENTITIES -> number >= 1 && number <= EntityId.MAX ? new EntityId(number) : LOST;
            default -> Long.valueOf(number);
        };
    }

    private static boolean isBinary(Object value) {
        return value instanceof Float || value instanceof Double;
    }
}
