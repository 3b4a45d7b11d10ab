package dev.entable.expression;

import static dev.entable.expression.Expression.ABSENT;

import dev.entable.model.Json;
import java.util.List;

/** What is true or false for every entity. */
public sealed interface Condition {
    /** A condition on values, which has no other conditions in it. */
    sealed interface Leaf extends Condition {
        boolean test(Subject subject);
    }

    /** Two expressions of comparable types. */
    record Compare(Expression left, Comparison comparison, Expression right) implements Leaf {
        @Override
        public boolean test(Subject subject) {
            Object first = left.evaluate(subject);
            Object second = right.evaluate(subject);
            return first != ABSENT && second != ABSENT && comparison.holds(first, second);
        }
    }

    /** {@code in} or {@code not in}. */
    record In(Expression operand, List<Expression> choices, boolean negated) implements Leaf {
        @Override
        public boolean test(Subject subject) {
            Object value = operand.evaluate(subject);
            return value != ABSENT
                    && choices.stream().anyMatch(choice -> Comparison.EQUAL.holds(value, choice.evaluate(subject)))
                            != negated;
        }
    }

    /** {@code 17 in Bag.items}, or {@code not in}. */
    record Contains(Expression.FieldValue list, Expression member, boolean negated) implements Leaf {
        @Override
        public boolean test(Subject subject) {
            Object id = member.evaluate(subject);
            return id != ABSENT
                    && list.evaluate(subject) instanceof List<?> members
                    && (id != null && members.contains(id)) != negated;
        }
    }

    /** {@code is null} or {@code is not null}. */
    record IsNull(Expression operand, boolean negated) implements Leaf {
        @Override
        public boolean test(Subject subject) {
            Object value = operand.evaluate(subject);
            return value != ABSENT && (value == null || Json.NULL.equals(value)) != negated;
        }
    }

    /** The opposite, and so true where its operand is false for lack of a component. */
    record Not(Condition operand) implements Condition {}

    /** Conditions joined by {@code and} if {@code all}, or else by {@code or}. */
    record Junction(boolean all, List<Condition> parts) implements Condition {}
}
