package dev.entable.engine.scan;

import dev.entable.engine.storage.ComponentType;
import dev.entable.expression.Comparison;

/** Compares two number fields of one component, as longs if {@code whole} and otherwise as doubles. */
final class FieldPair extends RowClause {
    private final int left;
    private final Comparison comparison;
    private final int right;
    private final boolean whole;

    FieldPair(ComponentType type, int left, Comparison comparison, int right, boolean whole) {
        super(type);
        this.left = left;
        this.comparison = comparison;
        this.right = right;
        this.whole = whole;
    }

    @Override
    protected long testRows(Object[] columns, int from, int count) {
        long below = 0;
        long above = 0;
        long firstNaN = 0;
        long secondNaN = 0;
        for (int row = from + count - 1; row >= from; row--) {
            if (whole) {
                long first = Keys.at(columns[left], row);
                long second = Keys.at(columns[right], row);
                below = 2 * below + (first < second ? 1 : 0);
                above = 2 * above + (first > second ? 1 : 0);
            } else {
                double first = Keys.number(columns[left], row);
                double second = Keys.number(columns[right], row);
                below = 2 * below + (first < second ? 1 : 0);
                above = 2 * above + (first > second ? 1 : 0);
                firstNaN = 2 * firstNaN + (Double.isNaN(first) ? 1 : 0);
                secondNaN = 2 * secondNaN + (Double.isNaN(second) ? 1 : 0);
            }
        }
        long unequal = below | above | (firstNaN ^ secondNaN);
        long bits = switch (comparison) {
            case EQUAL -> ~unequal;
            case UNEQUAL -> unequal;
            case BELOW -> below;
            case AT_MOST -> ~(above | firstNaN | secondNaN);
            case ABOVE -> above;
            case AT_LEAST -> ~(below | firstNaN | secondNaN);
        };
        return bits & (-1L >>> -count);
    }
}
