package dev.entable.expression;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.EntityId;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.text.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node of the syntax tree. Its names are resolved and its types checked, so evaluating it cannot fail. */
public sealed interface Expression
        permits Condition,
                Expression.Literal,
                Expression.Bound,
                Expression.FieldValue,
                Expression.Property,
                Expression.Through,
                Expression.Path,
                Expression.Arithmetic,
                Expression.Coalesce,
                Expression.Distance {
    /** The value of what an entity lacks. No test on it is true. */
    Object ABSENT = new Object();

    /** A computed {@code LONG} may turn out a {@code Double}, since a {@code ?} in it can be any number. */
    FieldType type();

    /** The value for one entity, in the class that its {@link #type} names; or null, or {@link #ABSENT}. */
    @Nullable
    Object evaluate(Subject subject);

    /** Whether it is the same for all entities. */
    default boolean isConstant() {
        return this instanceof Literal || this instanceof Bound;
    }

    /** A value in the text, converted to the type of what it meets. */
    record Literal(FieldType type, @Nullable Object value) implements Expression {
        @Override
        public @Nullable Object evaluate(Subject subject) {
            return value;
        }
    }

    /**
     * A value that {@link Parsed#bind} works out once for all entities.
     *
     * @param source what it is the value of, such as {@code @17->Team.id}; null for a {@code ?}
     */
    record Bound(int index, FieldType type, @Nullable Expression source) implements Expression {
        @Override
        public @Nullable Object evaluate(Subject subject) {
            return subject.bound(index);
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

        public String name() {
            return component.fields().get(position).name();
        }

        @Override
        public String toString() {
            return Wording.quote(component.name() + "." + name());
        }
    }

    /** What every entity has beside its components. A label and an assemblage may be null. */
    enum Property implements Expression {
        ID(FieldType.ENTITY),
        LABEL(FieldType.TEXT),
        ACTIVE(FieldType.BOOL),
        ASSEMBLAGE(FieldType.TEXT);

        private final FieldType type;

        Property(FieldType type) {
            this.type = type;
        }

        @Override
        public FieldType type() {
            return type;
        }

        @Override
        public @Nullable Object evaluate(Subject subject) {
            return subject.property(this);
        }

        @Override
        public String toString() {
            return Wording.quote(name().toLowerCase(Locale.ROOT));
        }
    }

    /** {@code Gun.target->Health.hp}: a member of another entity. */
    record Through(Expression entity, Expression member) implements Expression {
        @Override
        public FieldType type() {
            return member.type();
        }

        @Override
        public @Nullable Object evaluate(Subject subject) {
            Subject other = entity.evaluate(subject) instanceof EntityId id ? subject.other(id) : null;
            return other == null ? ABSENT : member.evaluate(other);
        }
    }

    /** {@code Shape.box.size[0]}: a part of a json value, by keys and indexes. */
    record Path(Expression json, List<Object> steps) implements Expression {
        @Override
        public FieldType type() {
            return FieldType.JSON;
        }

        @Override
        public Object evaluate(Subject subject) {
            Json part = json.evaluate(subject) instanceof Json whole ? whole.at(steps) : null;
            return part == null ? ABSENT : part;
        }
    }

    /** An operator or a function on one number, or on several from left to right. */
    record Arithmetic(FieldType type, NumberOperation operation, List<Expression> operands) implements Expression {
        @Override
        public Object evaluate(Subject subject) {
            Number result = NumberOperation.operand(operands.get(0).evaluate(subject));
            if (result != null && operands.size() == 1) {
                result = operation.apply(result, result);
            }
            for (int i = 1; i < operands.size() && result != null; i++) {
                Number next = NumberOperation.operand(operands.get(i).evaluate(subject));
                result = next == null ? null : operation.apply(result, next);
            }
            return result == null || !Double.isFinite(result.doubleValue()) ? ABSENT : result;
        }
    }

    /** The first value that is neither absent nor null, or else the last. */
    record Coalesce(FieldType type, List<Expression> choices) implements Expression {
        @Override
        public @Nullable Object evaluate(Subject subject) {
            Object value = ABSENT;
            for (int i = 0; i < choices.size() && (value == ABSENT || value == null || Json.NULL.equals(value)); i++) {
                value = choices.get(i).evaluate(subject);
            }
            if (value instanceof Number number) {
                return type == FieldType.DOUBLE
                        ? Double.valueOf(number.doubleValue())
                        : NumberOperation.operand(number);
            }
            return value;
        }
    }

    /** How far the point in an entity's two or three {@code axes} is from a centre. */
    record Distance(List<FieldValue> axes, List<Expression> centre) implements Expression {
        @Override
        public FieldType type() {
            return FieldType.DOUBLE;
        }

        @Override
        public Object evaluate(Subject subject) {
            double square = 0;
            for (int axis = 0; axis < axes.size(); axis++) {
                Number own = NumberOperation.operand(axes.get(axis).evaluate(subject));
                Number other = NumberOperation.operand(centre.get(axis).evaluate(subject));
                if (own == null || other == null) {
                    return ABSENT;
                }
                double offset = own.doubleValue() - other.doubleValue();
                square += offset * offset;
            }
            return Double.isFinite(square) ? Double.valueOf(Math.sqrt(square)) : ABSENT;
        }
    }
}
