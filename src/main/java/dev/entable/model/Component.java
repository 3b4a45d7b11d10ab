package dev.entable.model;

import dev.entable.text.Wording;
import java.lang.invoke.MutableCallSite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A name and typed fields. It holds no world's ids, so one static constant serves every world.
 *
 * <pre>{@code
 * record Position(double x, double y) {}
 * static final Component<Position> POSITION = Component.of(Position.class);
 * static final Component<Values> HEAT = Component.named("Heat", Field.of("kelvin", FieldType.DOUBLE));
 * }</pre>
 *
 * <p>Two components are equal if they are stored alike; the Java class and former names do not count.
 *
 * @param <T> how an entity's knowledge is read: as a record, or as {@link Values}
 */
public class Component<T> {
    private static final ClassValue<Component<?>> RECORDS = new ClassValue<>() {
        @Override
        protected Component<?> computeValue(Class<?> type) {
            return RecordMapping.componentOf(type);
        }
    };

    private final String name;
    private final String description;
    private final boolean singleton;
    private final boolean isTransient;
    private final boolean audited;
    private final List<Field> fields;
    private final List<String> formerNames;
    private final Class<T> type;
    private final @Nullable RecordMapping mapping;
    private final Map<String, Integer> positions = new LinkedHashMap<>();

    Component(
            String name,
            String description,
            boolean singleton,
            boolean isTransient,
            boolean audited,
            List<Field> fields,
            List<String> formerNames,
            Class<T> type,
            @Nullable RecordMapping mapping) {
        this.name = Names.check("component", name);
        this.description = Names.description(description);
        this.singleton = singleton;
        this.isTransient = isTransient;
        this.audited = audited;
        this.fields = List.copyOf(fields);
        this.formerNames = formerNames;
        this.type = type;
        this.mapping = mapping;
        for (Field field : fields) {
            if (positions.put(field.name(), positions.size()) != null) {
                throw new EntableException(
                        ErrorCode.INVALID_DEFINITION,
                        "Component " + Wording.quote(name) + " has two fields named " + Wording.quote(field.name())
                                + ". Rename one.");
            }
        }
    }

    Component(Component<T> other) {
        this(
                other.name,
                other.description,
                other.singleton,
                other.isTransient,
                other.audited,
                other.fields,
                other.formerNames,
                other.type,
                other.mapping);
    }

    /**
     * The component that a record describes. Its fields may be primitive numbers, {@code boolean}, {@code String}, enums
     * and {@link EntityId} (which may be null). A box such as {@code Integer}, or an {@code Optional} of any of these,
     * may be empty. Lists, sets, maps, nested records and {@link Json} become {@code json} fields. See {@link Named},
     * {@link Default}, {@link Reference}, {@link Merge}, {@link RenamedFrom}, {@link Singleton}, {@link Transient},
     * {@link Audited} and {@link Description}.
     */
    @SuppressWarnings("unchecked")
    public static <R extends Record> Component<R> of(Class<R> record) {
        return (Component<R>) RECORDS.get(record);
    }

    /** A component with no Java class; with no fields it is a tag. */
    public static Component<Values> named(String name, Field... fields) {
        return named(name, List.of(fields));
    }

    /** A component with no Java class. */
    public static Component<Values> named(String name, List<Field> fields) {
        return new Component<>(name, "", false, false, false, fields, List.of(), Values.class, null);
    }

    /** This component with a description. */
    public Component<T> withDescription(String text) {
        return new Component<>(name, text, singleton, isTransient, audited, fields, formerNames, type, mapping);
    }

    /** This component, allowed on at most one entity or on any number. */
    public Component<T> withSingleton(boolean atMostOne) {
        return new Component<>(name, description, atMostOne, isTransient, audited, fields, formerNames, type, mapping);
    }

    /** This component, living in memory only or in the tables. */
    public Component<T> withTransient(boolean inMemoryOnly) {
        return new Component<>(name, description, singleton, inMemoryOnly, audited, fields, formerNames, type, mapping);
    }

    /** This component, with its changes recorded or not. */
    public Component<T> withAudited(boolean recorded) {
        return new Component<>(name, description, singleton, isTransient, recorded, fields, formerNames, type, mapping);
    }

    /** This component, taking over the rows of a component that has one of these names. */
    public Component<T> renamedFrom(String... names) {
        return new Component<>(
                name,
                description,
                singleton,
                isTransient,
                audited,
                fields,
                Names.check("component", names),
                type,
                mapping);
    }

    /** The same definition, read as {@link Values}. */
    public Component<Values> untyped() {
        return new Component<>(
                name, description, singleton, isTransient, audited, fields, formerNames, Values.class, null);
    }

    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    public boolean singleton() {
        return singleton;
    }

    /** Whether it lives in memory only. See {@link Transient}. */
    public boolean isTransient() {
        return isTransient;
    }

    /** Whether each change to it is recorded. See {@link Audited}. */
    public boolean isAudited() {
        return audited;
    }

    public List<Field> fields() {
        return fields;
    }

    /** The names given to {@link #renamedFrom}. They guide a change and are not stored. */
    public List<String> formerNames() {
        return formerNames;
    }

    /** The record class, or {@code Values.class}. */
    public Class<T> type() {
        return type;
    }

    /**
     * Where the engine keeps the code that builds the record from columns; null if there is no record.
     *
     * @hidden
     */
    public @Nullable MutableCallSite reader() {
        return mapping == null ? null : mapping.reader;
    }

    /** The field of that name, if there is one. */
    public Optional<Field> findField(String field) {
        return Optional.ofNullable(positions.get(field)).map(fields::get);
    }

    /**
     * The field's place in {@link #fields()}, from 0.
     *
     * @throws EntableException {@code UNKNOWN_FIELD}
     * @hidden
     */
    public int position(String field) {
        Integer position = positions.get(field);
        if (position == null) {
            Set<String> known = positions.keySet();
            String fix = known.isEmpty()
                    ? "It is a tag, which has no fields."
                    : ("Its fields are " + Wording.list(known) + ". " + Wording.suggest(field, known, "")).strip();
            throw new EntableException(
                    ErrorCode.UNKNOWN_FIELD,
                    "Component " + Wording.quote(name) + " has no field " + Wording.quote(field) + ". " + fix);
        }
        return position;
    }

    /**
     * As {@link Field#accept} for one of this component's fields. If the component has a record, the value
     * must also fit the Java type of its field. A refusal's pointer starts with {@code /field}.
     */
    public @Nullable Object accept(String field, @Nullable Object value) {
        Object accepted = coerce(field, value);
        if (mapping != null) {
            try {
                mapping.check(position(field), accepted, name + "." + field);
            } catch (EntableException e) {
                throw e.under(Wording.step(field));
            }
        }
        return accepted;
    }

    /**
     * Whether {@link #accept} may refuse a value that the same field of an {@link #untyped} component takes.
     *
     * @hidden
     */
    public boolean isStricterThanFields() {
        return mapping != null
                && (mapping.hasSmallNumbers() || fields.stream().anyMatch(field -> field.type() == FieldType.JSON));
    }

    /**
     * The value of the field at a position, in the Java type that the record has for it.
     *
     * @hidden
     */
    public @Nullable Object toJava(int position, @Nullable Object value) {
        return Objects.requireNonNull(mapping).toJava(position, value);
    }

    /**
     * The objects in a transient record that Entable closes.
     *
     * @hidden
     */
    public List<AutoCloseable> closeablesIn(Record knowledge) {
        return mapping != null && isTransient ? mapping.closeables(knowledge) : List.of();
    }

    private @Nullable Object coerce(String field, @Nullable Object value) {
        if (isTransient
                && value instanceof Json json
                && json.held() != null
                && fields.get(position(field)).type() == FieldType.JSON) {
            return json;
        }
        try {
            return new Coercion(name, fields.get(position(field))).apply(value);
        } catch (EntableException e) {
            throw e.under(Wording.step(field));
        }
    }

    /** The knowledge made of the given values, and the defaults of the other fields. */
    public T create(Values values) {
        List<@Nullable Object> row = new ArrayList<>();
        fields.forEach(field -> row.add(field.defaultValue()));
        values.asMap().forEach((field, value) -> {
            Object accepted = coerce(field, value);
            row.set(position(field), accepted);
        });
        return fromRow(row);
    }

    /**
     * The knowledge made of one value for each field, in order and in the classes that {@link FieldType} names.
     *
     * @hidden
     */
    public T fromRow(List<@Nullable Object> row) {
        return type.cast(mapping == null ? values(row) : mapping.construct(row));
    }

    /** The values of some knowledge by field name. */
    public Values valuesOf(T knowledge) {
        if (mapping == null) {
            return (Values) knowledge;
        }
        List<@Nullable Object> row = mapping.takeApart(knowledge);
        for (int i = 0; i < row.size(); i++) {
            Field field = fields.get(i);
            try {
                row.set(i, field.type() == FieldType.JSON ? mapping.toJson(i, row.get(i)) : row.get(i));
            } catch (EntableException e) {
                throw e.under(Wording.step(field.name()));
            }
            row.set(i, coerce(field.name(), row.get(i)));
        }
        return values(row);
    }

    private Values values(List<@Nullable Object> row) {
        Map<String, @Nullable Object> byName = new LinkedHashMap<>();
        for (int position = 0; position < fields.size(); position++) {
            byName.put(fields.get(position).name(), row.get(position));
        }
        return new Values(byName);
    }

    /** A double field, for use in chunks. */
    public Column.OfDouble doubleField(String field) {
        return new Column.OfDouble(name, typed(field, FieldType.DOUBLE));
    }

    /** A float field, for use in chunks. */
    public Column.OfFloat floatField(String field) {
        return new Column.OfFloat(name, typed(field, FieldType.FLOAT));
    }

    /** An int field, for use in chunks. */
    public Column.OfInt intField(String field) {
        return new Column.OfInt(name, typed(field, FieldType.INT));
    }

    /** A long field, for use in chunks. */
    public Column.OfLong longField(String field) {
        return new Column.OfLong(name, typed(field, FieldType.LONG));
    }

    /** A bool field, for use in chunks. */
    public Column.OfBool boolField(String field) {
        return new Column.OfBool(name, typed(field, FieldType.BOOL));
    }

    /** An entity field, for use in chunks. */
    public Column.OfEntity entityField(String field) {
        return new Column.OfEntity(name, typed(field, FieldType.ENTITY));
    }

    /** An enum field, for use in chunks. The Java enum must have a constant for each of the field's values. */
    public <E extends Enum<E>> Column.OfEnum<E> enumField(String field, Class<E> constants) {
        List<String> names = EnumNames.of(constants).current();
        for (String value : fields.get(position(typed(field, FieldType.ENUM))).values()) {
            if (!names.contains(value)) {
                throw new EntableException(
                        ErrorCode.INVALID_VALUE,
                        "Field " + Wording.quote(name + "." + field) + " has the value " + Wording.quote(value)
                                + ", which enum " + constants.getSimpleName() + " lacks. Give the field's own enum.");
            }
        }
        return new Column.OfEnum<>(name, field, constants);
    }

    private String typed(String field, FieldType wanted) {
        FieldType actual = fields.get(position(field)).type();
        if (actual != wanted) {
            throw new EntableException(
                    ErrorCode.INVALID_VALUE,
                    "Field " + Wording.quote(name + "." + field) + " has the type " + actual + ", not " + wanted
                            + ". Ask for it by its own type.");
        }
        return field;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Component<?> that
                && name.equals(that.name)
                && description.equals(that.description)
                && singleton == that.singleton
                && isTransient == that.isTransient
                && audited == that.audited
                && fields.equals(that.fields);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name + fields;
    }
}
