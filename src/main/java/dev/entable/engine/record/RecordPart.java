package dev.entable.engine.record;

import static java.lang.invoke.MethodType.methodType;

import dev.entable.catalog.ComponentCheck;
import dev.entable.engine.storage.Columns;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Roster;
import dev.entable.jit.HiddenCopies;
import dev.entable.model.ChildOf;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.JsonCodec;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One component of a record, and the stored field that holds it. */
public final class RecordPart {
    /** The position of the stored field. */
    public final int field;

    public final FieldType fieldType;

    /** Whether it is optional or a list of entities, whose values the record's component converts. */
    public final boolean isConverted;

    private final Component<?> record;
    private final int index;
    private final Class<?> type;

    /** Whether it is the field of {@link ChildOf}, a change of which could close a cycle. */
    private final boolean isParent;

    private final MethodHandle accessor;
    private final MethodHandle boxedAccessor;

    /** {@link EnumPositions} or a {@link JsonCodec}, for those two types. */
    private final @Nullable Object codec;

    RecordPart(RecordComponent component, Component<?> record, int index, Component<?> owner)
            throws IllegalAccessException {
        this.record = record;
        this.index = index;
        Field declared = record.fields().get(index);
        field = owner.position(declared.name());
        Field stored = owner.fields().get(field);
        isParent = owner.name().equals(ComponentCheck.CHILD_OF);
        fieldType = stored.type();
        isConverted = stored.optional() || fieldType == FieldType.ENTITIES;
        type = component.getType();
        Method method = component.getAccessor();
        method.setAccessible(true);
        accessor = MethodHandles.lookup().unreflect(method).asType(methodType(type, Object.class));
        boxedAccessor = type.isPrimitive() ? accessor : accessor.asType(methodType(Object.class, Object.class));
        codec = switch (fieldType) {
            case ENUM ->
                isConverted ? null : EnumPositions.of(type, stored.values(), name -> currentName(declared, name));
            case JSON -> JsonCodec.of(component);
            default -> null;
        };
    }

    /** The constant that a stored value stands for, which may have been renamed since. */
    private static String currentName(Field declared, String stored) {
        try {
            return String.valueOf(declared.accept(stored));
        } catch (EntableException unknown) {
            return stored;
        }
    }

    Class<?> type() {
        return type;
    }

    /** As {@link ComponentType#isBoxed}. */
    boolean isBoxed() {
        return isConverted || fieldType == FieldType.TEXT || fieldType == FieldType.JSON;
    }

    /** Its value in a record. It must not be primitive. */
    public @Nullable Object valueIn(Object record) {
        try {
            return (Object) boxedAccessor.invokeExact(record);
        } catch (Throwable e) {
            throw HiddenCopies.unchecked(e);
        }
    }

    /** Whether an enum field can hold this. */
    public boolean canHold(@Nullable Object constant) {
        return codec instanceof EnumPositions positions && positions.has(constant);
    }

    /** What a json field stores for this value, in place of another. */
    public Json toJson(@Nullable Object value, Json replaced) {
        return codec instanceof JsonCodec json ? json.write(value, replaced) : Json.of(value);
    }

    /** {@code (Object[] columns, int row) -> its type}. */
    MethodHandle reader() throws ReflectiveOperationException {
        MethodHandle stored = element();
        if (isConverted || type == byte.class || type == short.class) {
            MethodHandle toJava = MethodHandles.lookup()
                    .findVirtual(Component.class, "toJava", methodType(Object.class, int.class, Object.class));
            return MethodHandles.filterReturnValue(
                    stored,
                    MethodHandles.insertArguments(toJava, 0, record, index)
                            .asType(methodType(type, stored.type().returnType())));
        }
        MethodHandle value = switch (fieldType) {
            case ENUM -> MethodHandles.filterReturnValue(stored, ofCodec("constant", Object.class, int.class));
            case JSON -> MethodHandles.filterReturnValue(asJson(stored), ofCodec("read", Object.class, Json.class));
            case ENTITY ->
                MethodHandles.filterReturnValue(
                        stored, own(type == Optional.class ? "optionalId" : "id", Object.class, long.class));
            default -> stored;
        };
        return value.asType(value.type().changeReturnType(type));
    }

    /** {@link RecordHandles#writer} for this field, which copies its column first if need be. */
    MethodHandle pageWriter() throws ReflectiveOperationException {
        MethodHandle put = MethodHandles.lookup()
                .findVirtual(
                        Page.class,
                        "put",
                        methodType(void.class, int.class, int.class, arrayType().componentType()));
        put = MethodHandles.filterArguments(MethodHandles.insertArguments(put, 1, field), 2, storedValue());
        return MethodHandles.dropArguments(put, 1, Object[].class);
    }

    /** {@link RecordHandles#writer} for this field, straight into its column. */
    MethodHandle arrayWriter() throws ReflectiveOperationException {
        MethodHandle store = MethodHandles.arrayElementSetter(arrayType());
        return MethodHandles.dropArguments(
                MethodHandles.filterArguments(store, 0, column(), null, storedValue()), 0, Page.class);
    }

    /** {@code (Object record) -> what the field's array holds}. */
    private MethodHandle storedValue() throws ReflectiveOperationException {
        return switch (fieldType) {
            case ENUM -> MethodHandles.filterReturnValue(boxedAccessor, ofCodec("position", int.class, Object.class));
            case ENTITY -> MethodHandles.filterReturnValue(boxedAccessor, own("rawId", long.class, Object.class));
            case FLOAT, DOUBLE ->
                MethodHandles.filterReturnValue(
                        accessor,
                        MethodHandles.lookup().findStatic(Columns.class, "canonical", methodType(type, type)));
            case INT -> accessor.asType(methodType(int.class, Object.class));
            default -> accessor;
        };
    }

    /** {@link RecordHandles#needsNoCheck} for this field, which is not primitive. */
    MethodHandle needsNoCheck() throws ReflectiveOperationException {
        if (fieldType == FieldType.ENUM && !isConverted) {
            MethodHandle has =
                    MethodHandles.filterReturnValue(boxedAccessor, ofCodec("has", boolean.class, Object.class));
            return MethodHandles.dropArguments(has, 0, Roster.class, Object[].class, int.class);
        }
        MethodHandle test = switch (fieldType) {
            case ENTITY ->
                own(isParent ? "sameId" : "sameOrStoredId", boolean.class, Roster.class, long.class, Object.class);
            case JSON ->
                MethodHandles.dropArguments(ofCodec("holds", boolean.class, Json.class, Object.class), 0, Roster.class);
            default ->
                own(isConverted ? "sameValue" : "sameText", boolean.class, Roster.class, Object.class, Object.class);
        };
        MethodHandle stored = fieldType == FieldType.JSON ? asJson(element()) : element();
        return MethodHandles.collectArguments(MethodHandles.filterArguments(test, 2, boxedAccessor), 1, stored);
    }

    private Class<?> arrayType() {
        return isConverted ? Object[].class : Columns.create(fieldType, 0).getClass();
    }

    /** {@code (Object[] columns) -> the field's array}. */
    private MethodHandle column() {
        return MethodHandles.insertArguments(MethodHandles.arrayElementGetter(Object[].class), 1, field)
                .asType(methodType(arrayType(), Object[].class));
    }

    /** {@code (Object[] columns, int row) -> what the field's array holds}. */
    private MethodHandle element() {
        return MethodHandles.filterArguments(MethodHandles.arrayElementGetter(arrayType()), 0, column());
    }

    private static MethodHandle asJson(MethodHandle element) {
        return element.asType(element.type().changeReturnType(Json.class));
    }

    private MethodHandle ofCodec(String name, Class<?> result, Class<?>... parameters)
            throws ReflectiveOperationException {
        Class<?> owner = fieldType == FieldType.ENUM ? EnumPositions.class : JsonCodec.class;
        return MethodHandles.lookup()
                .findVirtual(owner, name, methodType(result, parameters))
                .bindTo(codec);
    }

    private static MethodHandle own(String name, Class<?> result, Class<?>... parameters)
            throws ReflectiveOperationException {
        return MethodHandles.lookup().findStatic(RecordPart.class, name, methodType(result, parameters));
    }

    /** What the column of an entity field holds for an id, for an Optional of one, or for null. */
    static long rawId(@Nullable Object value) {
        Object id = value instanceof Optional<?> optional ? optional.orElse(null) : value;
        return id == null ? 0 : ((EntityId) id).value();
    }

    static @Nullable Object id(long id) {
        return id == 0 ? null : new EntityId(id);
    }

    static Object optionalId(long id) {
        return Optional.ofNullable(id(id));
    }

    static boolean sameId(Roster roster, long stored, @Nullable Object value) {
        return stored == rawId(value);
    }

    static boolean sameOrStoredId(Roster roster, long stored, @Nullable Object value) {
        long id = rawId(value);
        return id == stored || id == 0 || roster.hasStored(id);
    }

    static boolean sameText(Roster roster, Object stored, @Nullable Object value) {
        return value != null && ((String) stored).equals(value);
    }

    static boolean sameValue(Roster roster, @Nullable Object stored, @Nullable Object value) {
        Object plain = value instanceof Optional<?> optional ? optional.orElse(null) : value;
        return Objects.equals(stored, plain instanceof Enum<?> constant ? constant.name() : plain);
    }
}
