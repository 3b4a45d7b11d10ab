package dev.entable.engine.scan;

import dev.entable.engine.storage.ComponentType;
import dev.entable.expression.Comparison;
import dev.entable.model.EntityId;
import dev.entable.model.FieldType;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The clauses that test one field's column against values that the field could hold. */
record FieldClauses(ComponentType type, int field) {
    /** Whether {@link #compare} can make this comparison, and for equality, whether {@link #among} works. */
    boolean serve(Comparison comparison) {
        return !type.isBoxed(field)
                || (type.fieldType(field) == FieldType.TEXT
                        && !type.field(field).optional()
                        && (comparison == Comparison.EQUAL || comparison == Comparison.UNEQUAL));
    }

    /** Whether a value that was computed, and not converted for this field, has a key in its column. */
    boolean fit(@Nullable Object value) {
        boolean small = value instanceof Integer || (value instanceof Long whole && whole == whole.intValue());
        return switch (type.fieldType(field)) {
            case INT -> small;
            case LONG -> small || value instanceof Long;
            case FLOAT, DOUBLE -> small || value instanceof Float || value instanceof Double;
            case TEXT, ENUM -> value instanceof String;
            case BOOL -> value instanceof Boolean;
            case ENTITY -> value == null || value instanceof EntityId;
            case JSON, ENTITIES -> false;
        };
    }

    Clause compare(Comparison comparison, @Nullable Object value) {
        if (comparison == Comparison.EQUAL || comparison == Comparison.UNEQUAL) {
            return among(new @Nullable Object[] {value}, comparison == Comparison.UNEQUAL);
        }
        if (type.fieldType(field) != FieldType.ENUM) {
            return Range.of(type, field, comparison, value);
        }
        List<String> names = type.field(field).values();
        long[] positions = LongStream.range(0, names.size())
                .filter(position -> comparison.holds(names.get((int) position), value))
                .toArray();
        return new KeyIn(type, field, new KeySet(positions));
    }

    Clause among(@Nullable Object[] choices, boolean negated) {
        RowClause among;
        if (type.fieldType(field) == FieldType.TEXT) {
            Set<String> texts = new HashSet<>();
            for (Object choice : choices) {
                texts.add((String) Objects.requireNonNull(choice));
            }
            among = new TextIn(type, field, texts);
        } else if (choices.length == 1 && type.fieldType(field) != FieldType.ENTITIES) {
            long key = ColumnKeys.of(type, field, choices[0]);
            among = new Range(type, field, key, key);
        } else {
            long[] keys = new long[choices.length];
            for (int i = 0; i < keys.length; i++) {
                keys[i] = ColumnKeys.of(type, field, choices[i]);
            }
            among = new KeyIn(type, field, new KeySet(keys));
        }
        return negated ? new Otherwise(among) : among;
    }

    /** The entity has the component, and a test on it fails. */
    private static final class Otherwise extends RowClause {
        private final RowClause operand;

        Otherwise(RowClause operand) {
            super(operand.type);
            this.operand = operand;
        }

        @Override
        protected long testRows(Object[] columns, int from, int count) {
            return ~operand.testRows(columns, from, count) & (-1L >>> -count);
        }
    }
}
