package dev.entable.engine.record;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.List;

/**
 * Method handles that build a record straight from columns, and take it apart into them. Numbers, bools and enums are
 * its plain fields. The others must be checked when they change, so the handles only compare them.
 *
 * @param reader {@code (Object[] columns, int row) -> Object}
 * @param writer {@code (Object[] columns, int row, Object record) -> void}, for the plain fields
 * @param needsNoCheck {@code (Object[] columns, int row, Object record) -> boolean}: whether its enums can be stored,
 *     and its other fields are those of the row
 */
public record RecordHandles(MethodHandle reader, MethodHandle writer, MethodHandle needsNoCheck) {
    static final MethodType WRITER = methodType(void.class, Object[].class, int.class, Object.class);
    static final MethodType TEST = WRITER.changeReturnType(boolean.class);

    static RecordHandles of(Class<?> type, List<RecordPart> parts) throws ReflectiveOperationException {
        MethodHandle writer = null;
        MethodHandle needsNoCheck = constant(true);
        for (RecordPart part : parts) {
            if (part.isPlain()) {
                writer = writer == null ? part.writer() : MethodHandles.foldArguments(part.writer(), writer);
            }
            if (!part.isPrimitive()) {
                needsNoCheck = MethodHandles.guardWithTest(part.needsNoCheck(), needsNoCheck, constant(false));
            }
        }
        return new RecordHandles(
                reader(type, parts), writer == null ? MethodHandles.empty(WRITER) : writer, needsNoCheck);
    }

    private static MethodHandle constant(boolean answer) {
        return MethodHandles.dropArguments(MethodHandles.constant(boolean.class, answer), 0, TEST.parameterList());
    }

    private static MethodHandle reader(Class<?> type, List<RecordPart> parts) throws ReflectiveOperationException {
        Constructor<?> canonical =
                type.getDeclaredConstructor(parts.stream().map(RecordPart::type).toArray(Class<?>[]::new));
        canonical.setAccessible(true);
        MethodHandle handle = MethodHandles.lookup().unreflectConstructor(canonical);
        int[] order = new int[2 * parts.size()];
        for (int index = parts.size() - 1; index >= 0; index--) {
            handle = MethodHandles.collectArguments(handle, index, parts.get(index).reader());
            order[2 * index + 1] = 1;
        }
        handle = MethodHandles.permuteArguments(handle, methodType(type, Object[].class, int.class), order);
        return handle.asType(handle.type().changeReturnType(Object.class));
    }
}
