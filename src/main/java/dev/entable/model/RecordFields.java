package dev.entable.model;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashSet;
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
    private static final Set<Class<?>> BOXES =
            Set.of(Integer.class, Long.class, Float.class, Double.class, Boolean.class);

    private RecordFields() {}

    static Field of(RecordComponent part) {
        Field field = bare(part).withDescription(description(part)).renamedFrom(formerNames(part));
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
            if (field.defaultValue() instanceof Json json) {
                JsonMapping.read(json, part.getGenericType());
            }
            return field;
        } catch (EntableException e) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION, place(part) + " has a wrong annotation. " + e.getMessage(), e);
        }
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
        if (part.getGenericType() instanceof ParameterizedType generic
                && type == Optional.class
                && generic.getActualTypeArguments()[0].equals(EntityId.class)) {
            return Field.of(name, FieldType.ENTITY);
        }
        if (BOXES.contains(type) || !nests(part.getGenericType(), new HashSet<>())) {
            throw new EntableException(
                    ErrorCode.INVALID_DEFINITION,
                    place(part) + " has the type " + part.getGenericType().getTypeName()
                            + ", which cannot be stored. Use int, long, float, double, boolean, String, an enum,"
                            + " EntityId, Json, or a List, Map or record of these.");
        }
        Field json = Field.of(name, FieldType.JSON);
        return type == List.class ? json.withDefault(List.of()) : type == Map.class ? json.withDefault(Map.of()) : json;
    }

    /** Whether values of the type come back from JSON equal to what went in. */
    private static boolean nests(Type type, Set<Type> visiting) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            if (generic.getRawType().equals(Map.class)) {
                return isKey(arguments[0]) && nests(arguments[1], visiting);
            }
            return generic.getRawType().equals(List.class) && nests(arguments[0], visiting);
        }
        if (!(type instanceof Class<?> plain)) {
            return false;
        }
        if (SCALARS.containsKey(plain) || BOXES.contains(plain) || plain.isEnum() || plain == Json.class) {
            return true;
        }
        return plain.isRecord()
                && (!visiting.add(plain)
                        || Arrays.stream(plain.getRecordComponents())
                                .allMatch(part -> nests(part.getGenericType(), visiting)));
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
