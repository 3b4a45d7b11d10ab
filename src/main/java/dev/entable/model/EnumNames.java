package dev.entable.model;

import dev.entable.text.Wording;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The names under which an enum's constants are stored.
 *
 * @param current in the order declared
 * @param former each constant by the names in its {@link RenamedFrom}
 * @param constants in the order declared
 */
record EnumNames(List<String> current, Map<String, Enum<?>> former, List<Enum<?>> constants) {
    private static final ClassValue<EnumNames> ALL = new ClassValue<>() {
        @Override
        protected EnumNames computeValue(Class<?> type) {
            return read(type);
        }
    };

    static EnumNames of(Class<?> type) {
        return ALL.get(type);
    }

    /** The constant that has, or had, a name. */
    @Nullable
    Enum<?> constant(String name) {
        int index = current.indexOf(name);
        return index < 0 ? former.get(name) : constants.get(index);
    }

    private static EnumNames read(Class<?> type) {
        Enum<?>[] constants = (Enum<?>[]) type.getEnumConstants();
        List<String> current = Arrays.stream(constants).map(Enum::name).toList();
        Map<String, Enum<?>> former = new HashMap<>();
        for (java.lang.reflect.Field declared : type.getDeclaredFields()) {
            for (String name : declared.isEnumConstant() ? RecordFields.formerNames(declared) : new String[0]) {
                if (current.contains(name)
                        || former.put(name, constants[current.indexOf(declared.getName())]) != null) {
                    throw new EntableException(
                            ErrorCode.INVALID_DEFINITION,
                            "Two constants of enum " + type.getSimpleName() + " have, or had, the name "
                                    + Wording.quote(name)
                                    + ", so stored data could mean either. Give one another name.");
                }
            }
        }
        return new EnumNames(current, Map.copyOf(former), List.of(constants));
    }
}
