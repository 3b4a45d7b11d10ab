package dev.entable.expression;

import dev.entable.expression.Expression.Bound;
import dev.entable.expression.Expression.FieldValue;
import dev.entable.expression.Expression.Literal;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.text.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives the literals and the {@code ?} of one text their types, and collects what is worked out when it is bound. */
final class Constants {
    private static final Field ANY_ENTITY = Field.of("entity", FieldType.ENTITY);

    final List<Parsed.Input> inputs = new ArrayList<>();

    /** Has an expression that is the same for all entities evaluated only once, so that an index can use its value. */
    Expression once(Expression expression) {
        return input(expression.type(), expression, (given, subject) -> expression.evaluate(subject));
    }

    /** A constant as a field's own type, or as a member of its list. */
    Expression of(Operand term, FieldValue field, FieldType type) {
        ExpressionToken token = term.start();
        if (!token.is("?")) {
            return new Literal(type, token.blame(() -> field.accept(type, written(token))));
        }
        return input(type, null, (given, subject) -> {
            Object value = given.get(term.parameter());
            Object usual = value == null ? null : usual(type, value);
            return usual != null ? usual : token.blame(() -> field.accept(type, value));
        });
    }

    /** A constant that meets no field. A number is whole if it is written so, whatever the type asked for. */
    Expression of(Operand term, FieldType type) {
        ExpressionToken token = term.start();
        if (!TypeChecker.isNumber(type)) {
            return converted(term, type, value -> plain(type, value));
        }
        if (token.kind() != ExpressionToken.Kind.NUMBER) {
            return converted(term, FieldType.LONG, Constants::number);
        }
        Number number = JsonScalars.number(token.text());
        if (Double.isInfinite(number.doubleValue())) {
            throw token.refuse(ErrorCode.INVALID_VALUE, token + " is more than a double holds. Give a smaller number.");
        }
        return new Literal(number instanceof Long ? FieldType.LONG : FieldType.DOUBLE, number);
    }

    Expression pattern(Operand term) {
        return converted(term, FieldType.TEXT, value -> {
            if (value instanceof String text) {
                return new Wildcards(text);
            }
            throw unfit(value, "a pattern", "Give text, such as 'orc%'.");
        });
    }

    private Expression converted(
            Operand term, FieldType type, Function<@Nullable Object, @Nullable Object> conversion) {
        ExpressionToken token = term.start();
        if (!token.is("?")) {
            return new Literal(type, token.blame(() -> conversion.apply(written(token))));
        }
        return input(type, null, (given, subject) -> {
            Object value = given.get(term.parameter());
            return token.blame(() -> conversion.apply(value instanceof Optional<?> some ? some.orElse(null) : value));
        });
    }

    private Expression input(FieldType type, @Nullable Expression source, Parsed.Input input) {
        inputs.add(input);
        return new Bound(inputs.size() - 1, type, source);
    }

    private static Object written(ExpressionToken token) {
        return switch (token.kind()) {
            case NUMBER -> new BigDecimal(token.text());
            case TEXT -> token.text();
            default -> token.is("true");
        };
    }

    /** The cases that a game meets for each entity, which need no field to check them; null for the others. */
    private static @Nullable Object usual(FieldType type, Object value) {
        return switch (type) {
            case INT -> value instanceof Integer ? value : null;
            case ENTITY -> value instanceof EntityId ? value : null;
            case DOUBLE ->
                value instanceof Double || value instanceof Integer ? ((Number) value).doubleValue() + 0.0 : null;
            case FLOAT ->
                (value instanceof Double || value instanceof Integer) && Float.isFinite(((Number) value).floatValue())
                        ? ((Number) value).floatValue() + 0f
                        : null;
            default -> null;
        };
    }

    private static @Nullable Object number(@Nullable Object value) {
        if (value == null || value instanceof EntityId) {
            return NumberOperation.operand(value);
        }
        if (value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        }
        if (value instanceof Number real) {
            return real.doubleValue() + 0.0;
        }
        throw unfit(value, "a number", "Give one, without quotes.");
    }

    private static @Nullable Object plain(FieldType type, @Nullable Object value) {
        if (type == FieldType.JSON) {
            return Json.of(value);
        }
        if (type == FieldType.ENTITY) {
            try {
                return ANY_ENTITY.accept(value);
            } catch (EntableException e) {
                throw unfit(value, "an entity", "Give its id, as in @17.");
            }
        }
        if (value == null || (type == FieldType.BOOL ? value instanceof Boolean : value instanceof String)) {
            return value;
        }
        if (type == FieldType.BOOL) {
            throw unfit(value, "a bool", "Give true or false.");
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        throw unfit(value, "text", "Give text in single quotes.");
    }

    private static EntableException unfit(@Nullable Object value, String wanted, String fix) {
        String shown =
                value instanceof String text ? Wording.quote(text) : Wording.printable(String.valueOf(value), 60);
        return new EntableException(ErrorCode.INVALID_VALUE, shown + " is not " + wanted + ". " + fix);
    }
}
