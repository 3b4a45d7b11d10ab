package dev.entable.model;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Derives fields from a record's components and their annotations. */
final class RecordFields {
    private static final Map<Class<?>, FieldType> SCALARS = Map.of(
            byte.class, FieldType.INT,
            short.class, FieldType.INT,
            int.class, FieldType.INT,
            long.class, FieldType.LONG,
            float.class, FieldType.FLOAT,
            double.class, FieldType.DOUBLE,
            boolean.class, FieldType.BOOL,
            String.class, FieldType.TEXT,
            EntityId.class, FieldType.ENTITY);
    private static final Map<Class<?>, FieldType> BOXES = Map.of(
            Byte.class, FieldType.INT,
            Short.class, FieldType.INT,
            Integer.class, FieldType.INT,
            Long.class, FieldType.LONG,
            Float.class, FieldType.FLOAT,
            Double.class, FieldType.DOUBLE,
            Boolean.class, FieldType.BOOL);

    private RecordFields() {}

    /** The field of a component or an event. */
    static Field of(RecordComponent part) {
        Field own = unnested(part);
        if (own != null) {
            return annotated(part, own);
        }
        if (holdsAnyObject(part)) {
            if (part.isAnnotationPresent(Default.class) || part.isAnnotationPresent(Merge.class)) {
                throw new EntableException(
                        ErrorCode.INVALID_DEFINITION,
                        place(part)
                                + " holds any object, which has no default and cannot merge. Remove the annotation.");
            }
            return annotated(part, Field.of(name(part, part.getName()), FieldType.JSON));
        }
        Set<Class<?>> inside = new LinkedHashSet<>();
        checkNests(part, part.getGenericType(), inside);
        inside.forEach(record -> NestedRecord.of(record).members.forEach(member -> checkNested(member, part)));
        Field field = annotated(part, bare(part));
        if (field.defaultValue() instanceof Json json) {
            checkDefault(part, json);
        }
        return field;
    }

    /** The field for a type that has its meaning only as a component's own field, outside json; otherwise null. */
    private static @Nullable Field unnested(RecordComponent part) {
        String name = name(part, part.getName());
        Class<?> inner = valueClass(part);
        if (part.getType() == List.class) {
            boolean tracked = inner == EntityId.class && part.isAnnotationPresent(Reference.class);
            return tracked ? Field.of(name, FieldType.ENTITIES) : null;
        }
        if (BOXES.containsKey(inner)) {
            return Field.of(name, BOXES.get(inner)).withOptional(true);
        }
        if (part.getType() != Optional.class) {
            return null;
        }
        if (inner.isEnum()) {
            return Field.ofEnum(name, EnumNames.of(inner)).withOptional(true);
        }
        FieldType scalar = SCALARS.get(inner);
        return scalar == null ? null : Field.of(name, scalar).withOptional(scalar != FieldType.ENTITY);
    }

    /** The class inside an {@code Optional} or a {@code List}, or else the part's own. */
    static Class<?> valueClass(RecordComponent part) {
        return (part.getType() == Optional.class || part.getType() == List.class)
                        && part.getGenericType() instanceof ParameterizedType generic
                        && generic.getActualTypeArguments()[0] instanceof Class<?> inner
                ? inner
                : part.getType();
    }

    /** Whether a part of a transient record keeps its very object, which must be closed or has no JSON. */
    static boolean holdsAnyObject(RecordComponent part) {
        if (!part.getDeclaringRecord().isAnnotationPresent(Transient.class)
                || part.getType().isPrimitive()
                || unnested(part) != null) {
            return false;
        }
        try {
            checkNests(part, part.getGenericType(), new HashSet<>());
            return AutoCloseable.class.isAssignableFrom(part.getType());
        } catch (EntableException unstorable) {
            return true;
        }
    }

    /** The member of a record inside a json value. A box such as {@code Integer} is null unless it has a default. */
    static Field nested(RecordComponent part) {
        FieldType boxed = part.isAnnotationPresent(Default.class) ? BOXES.get(part.getType()) : null;
        return annotated(part, boxed == null ? bare(part) : Field.of(name(part, part.getName()), boxed));
    }

    static String name(AnnotatedElement element, String fallback) {
        Named named = element.getAnnotation(Named.class);
        return named == null ? fallback : named.value();
    }

    static String description(AnnotatedElement element) {
        Description description = element.getAnnotation(Description.class);
        return description == null ? "" : description.value();
    }

    static String[] formerNames(AnnotatedElement element) {
        RenamedFrom former = element.getAnnotation(RenamedFrom.class);
        return former == null ? new String[0] : former.value();
    }

    private static Field annotated(RecordComponent part, Field bare) {
        Field field = bare.withDescription(description(part)).renamedFrom(formerNames(part));
        Reference reference = part.getAnnotation(Reference.class);
        Default given = part.getAnnotation(Default.class);
        try {
            if (reference != null) {
                field = field.withOnDestroy(reference.onDestroy());
            }
            field = field.withMerge(part.isAnnotationPresent(Merge.class));
            if (given != null) {
                boolean json = field.type() == FieldType.JSON || field.type() == FieldType.BOOL;
                field = field.withDefault(json ? Json.parse(given.value()) : given.value());
            }
            return field;
        } catch (EntableException e) {
            throw wrongAnnotation(part, e);
        }
    }

    private static void checkNested(NestedRecord.Member member, RecordComponent holder) {
        if (member.part().isAnnotationPresent(Reference.class)) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    place(member.part()) + " has @Reference, but it lies inside the json field '" + holder.getName()
                            + "' of " + holder.getDeclaringRecord().getSimpleName() + ", where ids are not tracked."
                            + " Move the id to a field of a component, or remove the annotation.");
        }
        if (member.part().isAnnotationPresent(Merge.class)) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    place(member.part()) + " has @Merge, but only a whole field merges. Move the annotation to '"
                            + holder.getName() + "' of "
                            + holder.getDeclaringRecord().getSimpleName() + ".");
        }
        checkDefault(member.part(), member.absent());
    }

    private static void checkDefault(RecordComponent part, Json value) {
        try {
            JsonMapping.read(value, part.getGenericType());
        } catch (EntableException e) {
            throw wrongAnnotation(part, e);
        }
    }

    private static EntableException wrongAnnotation(RecordComponent part, EntableException cause) {
        return new EntableException(
                ErrorCode.INVALID_DEFINITION, place(part) + " has a wrong annotation. " + cause.getMessage(), cause);
    }

    private static Field bare(RecordComponent part) {
        String name = name(part, part.getName());
        Class<?> type = part.getType();
        FieldType scalar = SCALARS.get(type);
        if (scalar != null) {
            return Field.of(name, scalar);
        }
        if (type.isEnum()) {
            return Field.ofEnum(name, EnumNames.of(type));
        }
        Field json = Field.of(name, FieldType.JSON);
        if (type == List.class || type == Set.class) {
            return json.withDefault(List.of());
        }
        return type == Map.class ? json.withDefault(Map.of()) : json;
    }

    /**
     * Refuses a type, which is that of {@code part} or lies inside it, unless its values come back from JSON equal to
     * what went in. Gathers the records that it meets.
     */
    private static void checkNests(RecordComponent part, Type type, Set<Class<?>> records) {
        if (type instanceof ParameterizedType generic
                && (generic.getRawType().equals(List.class)
                        || generic.getRawType().equals(Set.class))) {
            checkNests(part, generic.getActualTypeArguments()[0], records);
        } else if (type instanceof ParameterizedType generic
                && generic.getRawType().equals(Map.class)) {
            if (!isKey(generic.getActualTypeArguments()[0])) {
                throw unstorable(part, type, "Make its keys String, a number such as Integer, an enum or EntityId.");
            }
            checkNests(part, generic.getActualTypeArguments()[0], records);
            checkNests(part, generic.getActualTypeArguments()[1], records);
        } else if (type instanceof Class<?> plain && plain.isEnum()) {
            EnumNames unused = EnumNames.of(plain);
        } else if (type instanceof Class<?> plain && NestedRecord.covers(plain)) {
            if (records.add(plain)) {
                Arrays.stream(plain.getRecordComponents()).forEach(member -> checkMember(part, member, records));
            }
        } else if (!(type instanceof Class<?> plain
                && (SCALARS.containsKey(plain) || BOXES.containsKey(plain) || plain == Json.class))) {
            throw unstorable(part, type, replacement(type));
        }
    }

    private static void checkMember(RecordComponent holder, RecordComponent member, Set<Class<?>> records) {
        try {
            checkNests(member, member.getGenericType(), records);
        } catch (EntableException e) {
            throw new EntableException(e.code(), place(holder) + " holds a record that is refused. " + e.getMessage());
        }
    }

    /** What to use instead of a type that cannot be stored. */
    private static String replacement(Type type) {
        Type raw = type instanceof ParameterizedType generic ? generic.getRawType() : type;
        if (!(raw instanceof Class<?> plain)) {
            return "Name one exact type in its place.";
        }
        if (plain == List.class || plain == Set.class || plain == Map.class) {
            return "Say what it holds, as in List<String> or Map<String, Integer>.";
        }
        if (plain == Optional.class) {
            return "Use the type inside it; only a component's own field may be an Optional, and only of a number,"
                    + " Boolean, String, an enum or EntityId.";
        }
        if (plain == OptionalInt.class || plain == OptionalLong.class || plain == OptionalDouble.class) {
            return "Use a box such as Integer, or Optional<Integer>.";
        }
        if (plain.isRecord()) {
            return "Declare that record without type parameters.";
        }
        if (plain.isArray() || Collection.class.isAssignableFrom(plain)) {
            return "Declare it as a java.util." + (Set.class.isAssignableFrom(plain) ? "Set." : "List.");
        }
        return Map.class.isAssignableFrom(plain)
                ? "Declare it as a java.util.Map."
                : "Use a primitive number, boolean, String, an enum, Entable's EntityId or Json, or a List, Set, Map or"
                        + " record of these. Only a @Transient component can hold any object.";
    }

    private static EntableException unstorable(RecordComponent part, Type culprit, String fix) {
        String which = culprit.equals(part.getGenericType()) ? "which" : "in which " + culprit.getTypeName();
        return new EntableException(
                ErrorCode.INVALID_DEFINITION,
                place(part) + " has the type " + part.getGenericType().getTypeName() + ", " + which
                        + " cannot be stored. " + fix);
    }

    private static boolean isKey(Type type) {
        return type instanceof Class<?> key
                && (key == String.class
                        || key == EntityId.class
                        || key.isEnum()
                        || (BOXES.containsKey(key) && key != Boolean.class));
    }

    static String place(RecordComponent part) {
        return "Field '" + part.getName() + "' of record "
                + part.getDeclaringRecord().getSimpleName();
    }
}
