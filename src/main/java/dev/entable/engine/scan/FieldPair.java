package dev.entable.engine.scan;

import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.expression.Comparison;

/** Compares two number fields, as longs if {@code whole} and otherwise as doubles. */
record FieldPair(
        ComponentType leftType, int left, Comparison comparison, ComponentType rightType, int right, boolean whole)
        implements Clause {
    /** The same, but quicker where both are fields of one component. */
    Clause quickest() {
        return leftType != rightType
                ? this
                : new RowClause(leftType) {
                    @Override
                    protected long testRows(Object[] columns, int from, int count) {
                        return compare(columns[left], from, columns[right], from, count);
                    }
                };
    }

    @Override
    public boolean test(Pages pages, int block, int slot) {
        Page first = pages.page(leftType, block);
        Page second = pages.page(rightType, block);
        if (first == null || second == null || !first.has(slot) || !second.has(slot)) {
            return false;
        }
        first = first.layer(slot);
        second = second.layer(slot);
        return compare(first.columns()[left], first.row(slot), second.columns()[right], second.row(slot), 1) != 0;
    }

    private long compare(Object firsts, int firstRow, Object seconds, int secondRow, int count) {
        long below = 0;
        long above = 0;
        long firstNaN = 0;
        long secondNaN = 0;
        if (firsts instanceof int[] a && seconds instanceof int[] b) {
            for (int i = count - 1; i >= 0; i--) {
                long difference = (long) a[firstRow + i] - b[secondRow + i];
                below = 2 * below + (difference >>> 63);
                above = 2 * above + (-difference >>> 63);
            }
        } else if (whole) {
            for (int i = count - 1; i >= 0; i--) {
                long first = ColumnKeys.at(firsts, firstRow + i);
                long second = ColumnKeys.at(seconds, secondRow + i);
                below = 2 * below + (first < second ? 1 : 0);
                above = 2 * above + (first > second ? 1 : 0);
            }
        } else {
            for (int i = count - 1; i >= 0; i--) {
                double first = ColumnKeys.number(firsts, firstRow + i);
                double second = ColumnKeys.number(seconds, secondRow + i);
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
