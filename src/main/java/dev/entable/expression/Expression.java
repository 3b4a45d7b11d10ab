package dev.entable.expression;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.FieldType;
import dev.entable.text.Wording;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node of the syntax tree. Its names are resolved and its types checked, so evaluating it cannot fail. */
public sealed interface Expression {
    /** The value of what an entity lacks. No test on it is true. */
    Object ABSENT = new Object();

    FieldType type();

    /** The value for one entity, in the class that its {@link #type} names; or {@link #ABSENT}. */
    @Nullable
    Object evaluate(Subject subject);

    /** A constant, converted to the type of the field that it is compared with. */
    record Literal(FieldType type, @Nullable Object value) implements Expression {
        @Override
        public @Nullable Object evaluate(Subject subject) {
            return value;
        }
    }

    /** A {@code ?}: the one at {@code index} in the text, whose value takes the type of the field that it meets, or of its members. */
    record Parameter(int index, FieldValue field, FieldType type, int column) implements Expression {
        @Override
        public @Nullable Object evaluate(Subject subject) {
            return subject.parameter(index);
        }
    }

    /** A field, such as {@code Health.hp}. */
    record FieldValue(StoredComponent component, int position) implements Expression {
        @Override
        public FieldType type() {
            return component.fields().get(position).type();
        }

        @Override
        public @Nullable Object evaluate(Subject subject) {
            return subject.value(component, position);
        }

        /** A value as this field's type, or as a member of this list. */
        @Nullable
        Object accept(FieldType wanted, @Nullable Object value) {
            if (wanted == type()) {
                return component.definition().accept(name(), value);
            }
            Object member = value instanceof Optional<?> optional ? optional.orElse(null) : value;
            return member != null && accept(type(), List.of(member)) instanceof List<?> ids ? ids.get(0) : null;
        }

        String name() {
            return component.fields().get(position).name();
        }

        @Override
        public String toString() {
            return Wording.quote(component.name() + "." + name());
        }
    }
}
