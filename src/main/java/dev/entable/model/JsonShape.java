package dev.entable.model;

import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A Java type inside a {@code json} field. A written value is {@link Frozen}. A reader shares the parts that are
 * immutable anyway, and borrows the lists and maps, which are copied only if it changes them.
 */
sealed interface JsonShape extends JsonCodec {
    static JsonShape of(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            if (generic.getRawType().equals(Set.class)) {
                return new OfSet(type, of(arguments[0]));
            }
            return generic.getRawType().equals(List.class)
                    ? new OfList(type, of(arguments[0]))
                    : new OfMap(type, of(arguments[0]), of(arguments[arguments.length - 1]));
        }
        Class<?> plain = type instanceof Class<?> named ? named : Object.class;
        if (NestedRecord.covers(plain)) {
            return new OfRecord(plain, holdsNoCollection(plain, new HashSet<>()));
        }
        return plain == Json.class
                ? new OfJson()
                : new OfScalar(MethodType.methodType(plain).wrap().returnType());
    }

    private static boolean holdsNoCollection(Class<?> type, Set<Class<?>> seen) {
        if (type.isRecord() && seen.add(type)) {
            for (RecordComponent part : type.getRecordComponents()) {
                if (!holdsNoCollection(part.getType(), seen)) {
                    return false;
                }
            }
        }
        return type != List.class && type != Map.class && type != Set.class;
    }

    /** The class of its values. */
    Class<?> type();

    default Type genericType() {
        return type();
    }

    /** Whether its values never change, so that a value is its own frozen copy. */
    boolean immutable();

    /** What a reader gets for a frozen copy. */
    default Object borrow(Frozen frozen) {
        return frozen.content;
    }

    /** What a reader gets for one of the parts of a frozen copy. */
    static @Nullable Object borrowPart(@Nullable Object part) {
        return part instanceof Frozen frozen ? frozen.shape.borrow(frozen) : part;
    }

    /** The frozen copy from which a value was borrowed, if it is known to be unchanged since. */
    default @Nullable Frozen origin(@Nullable Object value) {
        return null;
    }

    @Override
    default @Nullable Object read(Json json) {
        Frozen frozen = json.frozenAs(this);
        return frozen == null ? parse(json) : borrow(frozen);
    }

    private @Nullable Object parse(Json json) {
        Object value = json.kind() == Json.Kind.NULL ? null : JsonMapping.read(json, genericType());
        Frozen frozen = value == null ? null : Freezer.freeze(this, value);
        if (frozen == null) {
            return value;
        }
        json.remember(frozen);
        return borrow(frozen);
    }

    @Override
    default Json write(@Nullable Object value, Json replaced) {
        Frozen frozen = replaced.frozenAs(this);
        if (frozen == null || !isCopy(frozen, value)) {
            frozen = value == null ? null : Freezer.freeze(this, value);
        }
        return frozen != null ? frozen.asJson() : value == null ? Json.NULL : JsonMapping.write(value, true);
    }

    /** A Json that was parsed never holds a value: its text may have the former names of members. */
    @Override
    default boolean holds(Json json, @Nullable Object value) {
        Frozen frozen = json.frozen;
        return frozen == null ? value == null && Json.NULL.equals(json) : isCopy(frozen, value);
    }

    private boolean isCopy(Frozen frozen, @Nullable Object value) {
        return immutable() ? frozen.content == value : origin(value) == frozen;
    }

    /** A number, a bool, a text, an enum or an id. */
    record OfScalar(Class<?> type) implements JsonShape {
        @Override
        public boolean immutable() {
            return true;
        }
    }

    record OfJson() implements JsonShape {
        @Override
        public Class<?> type() {
            return Json.class;
        }

        @Override
        public boolean immutable() {
            return true;
        }

        @Override
        public Object read(Json json) {
            return json;
        }

        @Override
        public Json write(@Nullable Object value, Json replaced) {
            return Json.of(value);
        }

        @Override
        public boolean holds(Json json, @Nullable Object value) {
            return json == value;
        }
    }

    record OfList(Type genericType, JsonShape element) implements JsonShape {
        @Override
        public Class<?> type() {
            return List.class;
        }

        @Override
        public boolean immutable() {
            return false;
        }

        @Override
        public Object borrow(Frozen frozen) {
            return new BorrowedList(frozen, element.immutable());
        }

        @Override
        public @Nullable Frozen origin(@Nullable Object value) {
            return value instanceof BorrowedList list && list.origin.hasShape(this) && list.isUnchanged()
                    ? list.origin
                    : null;
        }
    }

    /** Frozen as a sorted list, of which each reader gets a copy. */
    record OfSet(Type genericType, JsonShape element) implements JsonShape {
        @Override
        public Class<?> type() {
            return Set.class;
        }

        @Override
        public boolean immutable() {
            return false;
        }

        @Override
        public Object borrow(Frozen frozen) {
            return new LinkedHashSet<>(new BorrowedList(frozen, element.immutable()));
        }
    }

    record OfMap(Type genericType, JsonShape key, JsonShape value) implements JsonShape {
        @Override
        public Class<?> type() {
            return Map.class;
        }

        @Override
        public boolean immutable() {
            return false;
        }

        @Override
        public Object borrow(Frozen frozen) {
            return new BorrowedMap(frozen);
        }

        @Override
        public @Nullable Frozen origin(@Nullable Object given) {
            return given instanceof BorrowedMap map && map.origin.hasShape(this) && map.isUnchanged()
                    ? map.origin
                    : null;
        }
    }

    /** A record, which is built anew for each reader if it holds a list or a map. */
    record OfRecord(Class<?> type, boolean immutable) implements JsonShape {
        @Override
        public Object borrow(Frozen frozen) {
            if (immutable) {
                return frozen.content;
            }
            @Nullable Object[] members = ((Map<?, ?>) frozen.content).values().toArray();
            for (int i = 0; i < members.length; i++) {
                members[i] = borrowPart(members[i]);
            }
            return NestedRecord.of(type).mapping.instantiate(members);
        }
    }
}
