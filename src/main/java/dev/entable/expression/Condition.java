package dev.entable.expression;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import java.util.List;

/** An expression that is true or false for every entity, and never absent. */
public sealed interface Condition extends Expression {
    boolean test(Subject subject);

    @Override
    default FieldType type() {
        return FieldType.BOOL;
    }

    @Override
    default Object evaluate(Subject subject) {
        return test(subject);
    }

    /** Two expressions of comparable types. */
    record Compare(Expression left, Comparison comparison, Expression right) implements Condition {
        @Override
        public boolean test(Subject subject) {
            Object first = left.evaluate(subject);
            Object second = right.evaluate(subject);
            return first != ABSENT && second != ABSENT && comparison.holds(first, second);
        }
    }

    /** {@code in} or {@code not in}. The choices are constants. */
    record In(Expression operand, List<Expression> choices, boolean negated) implements Condition {
        @Override
        public boolean test(Subject subject) {
            Object value = operand.evaluate(subject);
            return value != ABSENT
                    && choices.stream().anyMatch(choice -> Comparison.EQUAL.holds(value, choice.evaluate(subject)))
                            != negated;
        }
    }

    /** {@code 17 in Bag.items}, or {@code not in}. */
    record Contains(Expression list, Expression member, boolean negated) implements Condition {
        @Override
        public boolean test(Subject subject) {
            Object id = member.evaluate(subject);
            return id != ABSENT
                    && list.evaluate(subject) instanceof List<?> members
                    && (id != null && members.contains(id)) != negated;
        }
    }

    /** {@code is null} or {@code is not null}. */
    record IsNull(Expression operand, boolean negated) implements Condition {
        @Override
        public boolean test(Subject subject) {
            Object value = operand.evaluate(subject);
            return value != ABSENT && (value == null || Json.NULL.equals(value)) != negated;
        }
    }

    /** {@code between} or {@code not between}; the bounds are included. */
    record Between(Expression operand, Expression low, Expression high, boolean negated) implements Condition {
        @Override
        public boolean test(Subject subject) {
            Object value = operand.evaluate(subject);
            Object least = low.evaluate(subject);
            Object most = high.evaluate(subject);
            return value != ABSENT
                    && least != ABSENT
                    && most != ABSENT
                    && (Comparison.AT_LEAST.holds(value, least) && Comparison.AT_MOST.holds(value, most)) != negated;
        }
    }

    /** {@code like} or {@code not like}. The pattern is a constant whose value is a {@link Wildcards}. */
    record Like(Expression operand, Expression pattern, boolean negated) implements Condition {
        @Override
        public boolean test(Subject subject) {
            Object value = JsonScalars.plain(operand.evaluate(subject));
            return value != ABSENT
                    && pattern.evaluate(subject) instanceof Wildcards like
                    && (value instanceof String text && like.matches(text)) != negated;
        }
    }

    /** {@code has(Burning)}. */
    record Has(StoredComponent component) implements Condition {
        @Override
        public boolean test(Subject subject) {
            return subject.has(component);
        }
    }

    /** The opposite, and so true where its operand is false for lack of a component. */
    record Not(Condition operand) implements Condition {
        @Override
        public boolean test(Subject subject) {
            return !operand.test(subject);
        }
    }

    /** Conditions joined by {@code and} if {@code all}, or else by {@code or}. */
    record Junction(boolean all, List<Condition> parts) implements Condition {
        @Override
        public boolean test(Subject subject) {
            for (Condition part : parts) {
                if (part.test(subject) != all) {
                    return !all;
                }
            }
            return all;
        }
    }
}
