package dev.entable.expression;

import dev.entable.expression.Expression.FieldValue;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.text.Wording;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** One entry of a {@code set}: a field, and the expression for its new value. */
public record FieldSetting(FieldValue field, Expression value) {
    /** The value for one entity, as the field holds it. Refuses one that is absent or does not fit. */
    public @Nullable Object valueFor(Subject subject) {
        Object result = value.evaluate(subject);
        if (result == Expression.ABSENT) {
            throw new EntableException(
                    ErrorCode.INVALID_VALUE,
                    "The value for " + field + " is absent: it reads something that is not there, computes with null,"
                            + " overflows or divides by zero. Leave such entities out, or give a fallback with"
                            + " coalesce.");
        }
        if (result instanceof EntityId id && TypeChecker.isNumber(field.type())) {
            result = id.value();
        }
        boolean whole = field.type() == FieldType.INT || field.type() == FieldType.LONG;
        Object given = result;
        if (result instanceof Json json && json.kind() == Json.Kind.STRING && field.type() != FieldType.JSON) {
            // A field would read the digits in a text as a number, which no other part of the language does.
            if (field.type() != FieldType.TEXT && field.type() != FieldType.ENUM) {
                throw unfit(json, "Give a value of that type.");
            }
        } else if (whole && (result instanceof Double || result instanceof Float)) {
            double real = ((Number) result).doubleValue();
            if (real % 1 != 0) {
                throw unfit(result, "Make it whole with round, floor or ceil.");
            }
            given = new BigDecimal(real);
        }
        Object accepted = field.accept(field.type(), given);
        boolean rounded = accepted instanceof Number
                && (result instanceof Integer || JsonScalars.plain(result) instanceof Long)
                && Comparison.UNEQUAL.holds(result, accepted);
        if (rounded) {
            throw unfit(result, "It would be rounded; give the field a wider type.");
        }
        return accepted;
    }

    private EntableException unfit(@Nullable Object result, String fix) {
        return new EntableException(
                ErrorCode.INVALID_VALUE,
                "Field " + field + " has the type " + field.type() + " and cannot hold "
                        + Wording.printable(String.valueOf(result), 60) + ". " + fix);
    }
}
