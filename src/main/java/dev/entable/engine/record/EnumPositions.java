package dev.entable.engine.record;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Pairs a Java enum's constants with a stored field's values by name. Either may have some that the other lacks.
 *
 * @param constants by the position of a stored value; null where the enum lacks it
 * @param positions by a constant's ordinal; -1 where the field lacks it
 */
@SuppressWarnings({"ArrayRecordComponent", "EnumOrdinal"}) // The JIT takes a record's fields for constants.
public record EnumPositions(
        Class<?> type, List<String> values, @Nullable Object[] constants, int[] positions) {
    public static EnumPositions of(Class<?> type, List<String> values) {
        return of(type, values, UnaryOperator.identity());
    }

    /** {@code currentName} gives the name of the constant that a stored value is read as. */
    static EnumPositions of(Class<?> type, List<String> values, UnaryOperator<String> currentName) {
        Map<String, Enum<?>> byName = new HashMap<>();
        for (Enum<?> constant : (Enum<?>[]) type.getEnumConstants()) {
            byName.put(constant.name(), constant);
        }
        @Nullable Object[] constants = new Object[values.size()];
        int[] positions = new int[byName.size()];
        Arrays.fill(positions, -1);
        for (int position = 0; position < constants.length; position++) {
            Enum<?> constant = byName.get(values.get(position));
            constants[position] = constant == null ? byName.get(currentName.apply(values.get(position))) : constant;
            if (constant != null) {
                positions[constant.ordinal()] = position;
            }
        }
        return new EnumPositions(type, values, constants, positions);
    }

    public Object constant(int position) {
        Object constant = constants[position];
        if (constant == null) {
            throw lacking(position);
        }
        return constant;
    }

    private EntableException lacking(int position) {
        return new EntableException(
                ErrorCode.INVALID_VALUE,
                "Enum " + type.getSimpleName() + " lacks the stored value " + Wording.quote(values.get(position))
                        + ". Add that constant.");
    }

    /** -1 if the field lacks the constant. */
    public int position(Object constant) {
        return positions[((Enum<?>) constant).ordinal()];
    }

    public boolean has(@Nullable Object constant) {
        return constant != null && position(constant) >= 0;
    }
}
