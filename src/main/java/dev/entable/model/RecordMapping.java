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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds one record class from rows of values, and takes it apart again. */
final class RecordMapping {
    private static final Constructor<?> CONSTANT_COMPONENT =
            HiddenCopies.define(MethodHandles.lookup(), RecordComponentTemplate.class, "");

    /** See {@link Component#reader}. */
    final MutableCallSite reader = new MutableCallSite(MethodType.methodType(Object.class, Object[].class, int.class));

    private final Class<?> type;
    private final RecordComponent[] parts;
    private final Class<?>[] valueClasses;
    private final Method[] accessors;
    private final boolean[] anyObject;
    private final Constructor<?> constructor;

    RecordMapping(Class<?> type) {
        this.type = type;
        parts = type.getRecordComponents();
        accessors = Arrays.stream(parts).map(RecordComponent::getAccessor).toArray(Method[]::new);
        valueClasses = Arrays.stream(parts).map(RecordFields::valueClass).toArray(Class<?>[]::new);
        anyObject = new boolean[parts.length];
        for (int i = 0; i < parts.length; i++) {
            anyObject[i] = RecordFields.holdsAnyObject(parts[i]);
        }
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
        if (type.isAnnotationPresent(Transient.class) && AutoCloseable.class.isAssignableFrom(type)) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    "Record " + type.getSimpleName() + " is AutoCloseable, but it is built anew for each reader, so"
                            + " only the objects in its fields can be closed. Make one of those AutoCloseable instead.");
        }
        RecordMapping mapping = new RecordMapping(type);
        Component<T> plain = new Component<>(
                RecordFields.name(type, type.getSimpleName()),
                RecordFields.description(type),
                type.isAnnotationPresent(Singleton.class),
                type.isAnnotationPresent(Transient.class),
                type.isAnnotationPresent(Audited.class),
                Arrays.stream(type.getRecordComponents()).map(RecordFields::of).toList(),
                Names.check("component", RecordFields.formerNames(type)),
                type,
                mapping);
        return (Component<?>) HiddenCopies.create(CONSTANT_COMPONENT, plain, mapping.reader);
    }

    Object construct(List<@Nullable Object> row) {
        @Nullable Object[] arguments = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
            arguments[i] = toJava(i, row.get(i));
        }
        return instantiate(arguments);
    }

    /** Refuses a value that its field can hold and the record cannot. {@code field} names it in the refusal. */
    void check(int position, @Nullable Object value, String field) {
        if (value instanceof Json json && !anyObject[position] && parts[position].getType() != Json.class) {
            JsonMapping.check(json, parts[position].getGenericType(), field);
        } else if (value instanceof Integer || anyObject[position]) {
            Object unused = toJava(position, value);
        }
    }

    /** Whether {@link #check} can refuse an int. */
    boolean hasSmallNumbers() {
        return Arrays.stream(valueClasses).anyMatch(Set.of(byte.class, Byte.class, short.class, Short.class)::contains);
    }

    List<AutoCloseable> closeables(Object record) {
        List<@Nullable Object> values = takeApart(record);
        List<AutoCloseable> found = new ArrayList<>();
        for (int i = 0; i < parts.length; i++) {
            if (anyObject[i] && new ObjectCodec(parts[i]).inside(values.get(i)) instanceof AutoCloseable closeable) {
                found.add(closeable);
            }
        }
        return found;
    }

    /** The Json for the value of a json field. */
    Json toJson(int position, @Nullable Object value) {
        if (anyObject[position]) {
            return new ObjectCodec(parts[position]).write(value, Json.NULL);
        }
        return value == null || value instanceof Json ? Json.of(value) : JsonMapping.write(value, true);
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

    /** A field's value in the type of the record's part. */
    @Nullable
    Object toJava(int position, @Nullable Object value) {
        RecordComponent part = parts[position];
        if (value instanceof Json json && part.getType() != Json.class) {
            return anyObject[position]
                    ? new ObjectCodec(part).read(json)
                    : JsonMapping.read(json, part.getGenericType());
        }
        if (value instanceof List<?> ids) {
            return new ArrayList<>(ids);
        }
        Object scalar = value == null ? null : scalar(position, value);
        return part.getType() == Optional.class ? Optional.ofNullable(scalar) : scalar;
    }

    private Object scalar(int position, Object value) {
        Class<?> wanted = valueClasses[position];
        if (value instanceof String name && wanted.isEnum()) {
            return constant(wanted, name);
        }
        if (!(value instanceof Integer number) || wanted == int.class || wanted == Integer.class) {
            return value;
        }
        boolean isByte = wanted == byte.class || wanted == Byte.class;
        Number narrow = isByte ? (Number) number.byteValue() : (Number) number.shortValue();
        if (narrow.intValue() != number) {
            throw new EntableException(
                    ErrorCode.INVALID_VALUE,
                    RecordFields.place(parts[position]) + " is a " + (isByte ? "byte" : "short") + " and cannot hold "
                            + number + ". Give a whole number from " + (isByte ? "-128 to 127." : "-32768 to 32767."));
        }
        return narrow;
    }

    private static Object constant(Class<?> type, String name) {
        Enum<?> constant = EnumNames.of(type).constant(name);
        if (constant == null) {
            throw new EntableException(
                    ErrorCode.INVALID_VALUE,
                    "Enum " + type.getSimpleName() + " lacks the stored value " + Wording.quote(name)
                            + ". Add that constant.");
        }
        return constant;
    }

    private EntableException failure(ReflectiveOperationException e) {
        Throwable cause = e.getCause() == null ? e : e.getCause();
        return new EntableException(
                ErrorCode.INVALID_VALUE,
                "Record " + type.getSimpleName() + " refuses its values: " + Wording.printable(cause.toString(), 300),
                cause);
    }
}
