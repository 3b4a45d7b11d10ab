package dev.entable.model;

import dev.entable.jit.HiddenCopies;
import dev.entable.text.Wording;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds one record class from rows of values, and takes it apart again. */
final class RecordMapping {
    private static final Constructor<?> CONSTANT_COMPONENT =
            HiddenCopies.define(MethodHandles.lookup(), RecordComponentTemplate.class, "");

    /** See {@link Component#reader}. */
    final MutableCallSite reader = new MutableCallSite(MethodType.methodType(Object.class, Object[].class, int.class));

    private final Class<?> type;
    private final RecordComponent[] parts;
    private final Method[] accessors;
    private final Constructor<?> constructor;

    RecordMapping(Class<?> type) {
        this.type = type;
        parts = type.getRecordComponents();
        accessors = Arrays.stream(parts).map(RecordComponent::getAccessor).toArray(Method[]::new);
        try {
            constructor = type.getDeclaredConstructor(
                    Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            Arrays.stream(accessors).forEach(accessor -> accessor.setAccessible(true));
        } catch (NoSuchMethodException | RuntimeException e) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    "Record " + type.getName() + " is closed to reflection. Open its package in module-info.java.",
                    e);
        }
    }

    static <T> Component<?> componentOf(Class<T> type) {
        if (!type.isRecord()) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    type.getName() + " is not a record. Declare it as one, or use Component.named.");
        }
        RecordMapping mapping = new RecordMapping(type);
        Component<T> plain = new Component<>(
                RecordFields.name(type, type.getSimpleName()),
                RecordFields.description(type),
                type.isAnnotationPresent(Singleton.class),
                Arrays.stream(type.getRecordComponents()).map(RecordFields::of).toList(),
                Names.check("component", RecordFields.formerNames(type)),
                type,
                mapping);
        return (Component<?>) HiddenCopies.create(CONSTANT_COMPONENT, plain, mapping.reader);
    }

    Object construct(List<@Nullable Object> row) {
        @Nullable Object[] arguments = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
            arguments[i] = toJava(parts[i], row.get(i));
        }
        return instantiate(arguments);
    }

    /** Refuses a json value that the record could not be built from. {@code field} names it in the refusal. */
    void check(int position, Json value, String field) {
        if (parts[position].getType() != Json.class) {
            JsonMapping.check(value, parts[position].getGenericType(), field);
        }
    }

    Object instantiate(@Nullable Object[] arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    List<@Nullable Object> takeApart(Object record) {
        List<@Nullable Object> row = new ArrayList<>(accessors.length);
        try {
            for (Method accessor : accessors) {
                row.add(accessor.invoke(record));
            }
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
        return row;
    }

    private static @Nullable Object toJava(RecordComponent part, @Nullable Object value) {
        Class<?> wanted = part.getType();
        if (wanted == Optional.class) {
            return Optional.ofNullable(value);
        }
        if (value instanceof Json json && wanted != Json.class) {
            return JsonMapping.read(json, part.getGenericType());
        }
        if (wanted.isEnum()) {
            for (Object constant : wanted.getEnumConstants()) {
                if (((Enum<?>) constant).name().equals(value)) {
                    return constant;
                }
            }
        }
        return value;
    }

    private EntableException failure(ReflectiveOperationException e) {
        Throwable cause = e.getCause() == null ? e : e.getCause();
        return new EntableException(
                ErrorCode.INVALID_VALUE,
                "Record " + type.getSimpleName() + " refuses its values: " + Wording.printable(cause.toString(), 300),
                cause);
    }
}
