package dev.entable.expression;

import dev.entable.model.FieldType;
import dev.entable.model.Json;
import java.util.List;

/** An expression that is true or false for every entity. */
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

    /** {@code in} or {@code not in}. */
    record In(Expression operand, List<Literal> choices, boolean negated) implements Condition {
        @Override
        public boolean test(Subject subject) {
            Object value = operand.evaluate(subject);
            return value != ABSENT
                    && choices.stream().anyMatch(choice -> Comparison.EQUAL.holds(value, choice.value())) != negated;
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
