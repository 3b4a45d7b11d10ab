package dev.entable.model;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Derives fields from a record's components and their annotations. */
final class RecordFields {
    private static final Map<Class<?>, FieldType> SCALARS = Map.of(
            int.class, FieldType.INT,
            long.class, FieldType.LONG,
            float.class, FieldType.FLOAT,
            double.class, FieldType.DOUBLE,
            boolean.class, FieldType.BOOL,
            String.class, FieldType.TEXT,
            EntityId.class, FieldType.ENTITY);
    private static final Map<Class<?>, FieldType> BOXES = Map.of(
            Integer.class, FieldType.INT,
            Long.class, FieldType.LONG,
            Float.class, FieldType.FLOAT,
            Double.class, FieldType.DOUBLE,
            Boolean.class, FieldType.BOOL);

    private RecordFields() {}

    /** The field of a component or an event. */
    static Field of(RecordComponent part) {
        boolean optionalId = part.getGenericType() instanceof ParameterizedType generic
                && part.getType() == Optional.class
                && generic.getActualTypeArguments()[0].equals(EntityId.class);
        if (optionalId) {
            return annotated(part, Field.of(name(part, part.getName()), FieldType.ENTITY));
        }
        Set<Class<?>> inside = new LinkedHashSet<>();
        if (BOXES.containsKey(part.getType()) || !nests(part.getGenericType(), inside)) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    place(part) + " has the type " + part.getGenericType().getTypeName()
                            + ", which cannot be stored. Use int, long, float, double, boolean, String, an enum,"
                            + " EntityId, Json, or a List, Map or record of these.");
        }
        inside.forEach(record -> NestedRecord.of(record).members.forEach(member -> checkNested(member, part)));
        Field field = annotated(part, bare(part));
        if (field.defaultValue() instanceof Json json) {
            checkDefault(part, json);
        }
        return field;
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
            Stream<String> values = Arrays.stream(type.getEnumConstants()).map(value -> ((Enum<?>) value).name());
            return Field.ofEnum(name, values.toList());
        }
        Field json = Field.of(name, FieldType.JSON);
        return type == List.class ? json.withDefault(List.of()) : type == Map.class ? json.withDefault(Map.of()) : json;
    }

    /** Whether values of the type come back from JSON equal to what went in. Gathers the records that it meets. */
    private static boolean nests(Type type, Set<Class<?>> records) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            if (generic.getRawType().equals(Map.class)) {
                return isKey(arguments[0]) && nests(arguments[1], records);
            }
            return generic.getRawType().equals(List.class) && nests(arguments[0], records);
        }
        if (!(type instanceof Class<?> plain)) {
            return false;
        }
        if (SCALARS.containsKey(plain) || BOXES.containsKey(plain) || plain.isEnum() || plain == Json.class) {
            return true;
        }
        return plain.isRecord()
                && (!records.add(plain)
                        || Arrays.stream(plain.getRecordComponents())
                                .allMatch(part -> nests(part.getGenericType(), records)));
    }

    private static boolean isKey(Type type) {
        return type instanceof Class<?> key
                && (key == String.class || key == Integer.class || key == Long.class || key.isEnum());
    }

    private static String place(RecordComponent part) {
        return "Field '" + part.getName() + "' of record "
                + part.getDeclaringRecord().getSimpleName();
    }
}
