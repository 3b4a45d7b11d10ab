package dev.entable.engine.storage;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Optional;

/**
 * Method handles that build a record of primitives straight from columns, and take it apart into them, without boxing.
 *
 * @param reader {@code (Object[] columns, int row) -> Object}
 * @param writer {@code (Object[] columns, int row, Object record) -> void}
 */
public record RecordAccess(MethodHandle reader, MethodHandle writer) {
    /** A method handle takes at most 255 argument slots, and each field needs two on the way. */
    private static final int MAX_FIELDS = 100;

    private static final MethodType WRITER = MethodType.methodType(void.class, Object[].class, int.class, Object.class);
    private static final ClassValue<Optional<RecordAccess>> CACHE = new ClassValue<>() {
        @Override
        protected Optional<RecordAccess> computeValue(Class<?> type) {
            RecordComponent[] parts = type.getRecordComponents();
            if (parts.length > MAX_FIELDS
                    || !Arrays.stream(parts).allMatch(part -> part.getType().isPrimitive())) {
                return Optional.empty();
            }
            try {
                return Optional.of(new RecordAccess(reader(type, parts), writer(parts)));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("Record " + type.getName() + " cannot be read by reflection.", e);
            }
        }
    };

    /** Empty unless every field of the record is primitive. */
    static Optional<RecordAccess> of(Class<?> record) {
        return CACHE.get(record);
    }

    Object read(Object[] columns, int row) {
        try {
            return (Object) reader.invokeExact(columns, row);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    public void write(Object[] columns, int row, Object record) {
        try {
            writer.invokeExact(columns, row, record);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    public static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException exception ? exception : new IllegalStateException(thrown);
    }

    private static MethodHandle reader(Class<?> type, RecordComponent[] parts) throws ReflectiveOperationException {
        Constructor<?> canonical = type.getDeclaredConstructor(
                Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
        canonical.setAccessible(true);
        MethodHandle handle = MethodHandles.lookup().unreflectConstructor(canonical);
        int[] order = new int[2 * parts.length];
        for (int field = parts.length - 1; field >= 0; field--) {
            Class<?> array = parts[field].getType().arrayType();
            MethodHandle element =
                    MethodHandles.filterArguments(MethodHandles.arrayElementGetter(array), 0, column(field, array));
            handle = MethodHandles.collectArguments(handle, field, element);
            order[2 * field + 1] = 1;
        }
        handle = MethodHandles.permuteArguments(handle, MethodType.methodType(type, Object[].class, int.class), order);
        return handle.asType(handle.type().changeReturnType(Object.class));
    }

    private static MethodHandle writer(RecordComponent[] parts) throws ReflectiveOperationException {
        MethodHandle all = MethodHandles.empty(WRITER);
        for (int field = 0; field < parts.length; field++) {
            Class<?> primitive = parts[field].getType();
            Method accessor = parts[field].getAccessor();
            accessor.setAccessible(true);
            MethodHandle value = MethodHandles.lookup().unreflect(accessor);
            if (primitive == double.class || primitive == float.class) {
                MethodType unary = MethodType.methodType(primitive, primitive);
                value = MethodHandles.filterReturnValue(
                        value, MethodHandles.lookup().findStatic(Columns.class, "canonical", unary));
            }
            Class<?> array = primitive.arrayType();
            MethodHandle store = MethodHandles.filterArguments(
                    MethodHandles.arrayElementSetter(array), 0, column(field, array), null, value);
            all = MethodHandles.foldArguments(store.asType(WRITER), all);
        }
        return all;
    }

    /** {@code (Object[] columns) -> the field's array}. */
    private static MethodHandle column(int field, Class<?> array) {
        return MethodHandles.insertArguments(MethodHandles.arrayElementGetter(Object[].class), 1, field)
                .asType(MethodType.methodType(array, Object[].class));
    }
}
