package dev.entable.engine.record;

import static java.lang.invoke.MethodType.methodType;

import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Roster;
import dev.entable.model.FieldType;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.List;

/**
 * Method handles that build a record straight from columns, and take it apart into them. Boxed fields, such as texts, must be
 * counted and checked when they change, so the handles only compare those.
 *
 * @param reader {@code (Object[] columns, int row) -> Object}
 * @param needsNoCheck {@code (Roster, Object[] columns, int row, Object record) -> boolean}: whether its enums can be
 *     stored, its entities live, and its parent and its boxed values are those of the row
 * @param writer {@code (Page, Object[] columns, int row, Object record) -> void}, for all but boxed fields
 */
public record RecordHandles(MethodHandle reader, MethodHandle needsNoCheck, MethodHandle writer) {
    private static final MethodType TEST =
            methodType(boolean.class, Roster.class, Object[].class, int.class, Object.class);
    private static final MethodType WRITER =
            methodType(void.class, Page.class, Object[].class, int.class, Object.class);

    static RecordHandles of(Class<?> type, List<RecordPart> parts) throws ReflectiveOperationException {
        MethodHandle needsNoCheck = constant(true);
        for (RecordPart part : parts) {
            if (!part.type().isPrimitive()) {
                needsNoCheck = MethodHandles.guardWithTest(part.needsNoCheck(), needsNoCheck, constant(false));
            }
        }
        return new RecordHandles(reader(type, parts), needsNoCheck, writer(parts, false));
    }

    /** With a quicker writer, for a page {@link Page#withWritablePlainColumns whose plain columns are writable}. */
    RecordHandles forWholePages(List<RecordPart> parts) throws ReflectiveOperationException {
        return new RecordHandles(reader, needsNoCheck, writer(parts, true));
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
            handle = MethodHandles.collectArguments(
                    handle, index, parts.get(index).reader());
            order[2 * index + 1] = 1;
        }
        handle = MethodHandles.permuteArguments(handle, methodType(type, Object[].class, int.class), order);
        return handle.asType(handle.type().changeReturnType(Object.class));
    }

    private static MethodHandle writer(List<RecordPart> parts, boolean wholePages) throws ReflectiveOperationException {
        MethodHandle all = null;
        for (RecordPart part : parts) {
            if (!part.isBoxed()) {
                MethodHandle one =
                        wholePages && part.fieldType != FieldType.ENTITY ? part.arrayWriter() : part.pageWriter();
                all = all == null ? one : MethodHandles.foldArguments(one, all);
            }
        }
        return all == null ? MethodHandles.empty(WRITER) : all;
    }
}
