package dev.entable.engine.scan;

import dev.entable.engine.storage.ComponentType;
import dev.entable.expression.Comparison;
import dev.entable.expression.Condition;
import dev.entable.expression.Expression;
import dev.entable.expression.Expression.Distance;
import dev.entable.expression.Expression.FieldValue;
import dev.entable.expression.Expression.Property;
import dev.entable.expression.NumberOperation;
import dev.entable.expression.Parsed;
import dev.entable.model.FieldType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A condition with its components looked up, which needs only its bound values to become a {@link Clause}. The common
 * tests get one that reads the columns, and that an index may serve; any other is evaluated entity by entity.
 */
public final class CompiledWhere {
    private interface Plan {
        Clause bind(@Nullable Object[] values);
    }

    /** A quicker clause than evaluation, or null where the values allow none. */
    private interface Shortcut {
        @Nullable
        Clause bind(@Nullable Object[] values);
    }

    /** Up to here, every long is a double. */
    private static final double EXACT = 0x1p53;

    public final Parsed<Condition> parsed;

    private final Function<String, ComponentType> types;
    private final Plan plan;
    private final @Nullable Clause constant;

    public CompiledWhere(Parsed<Condition> parsed, Function<String, ComponentType> types) {
        this.parsed = parsed;
        this.types = types;
        plan = plan(parsed.tree());
        constant = parsed.inputs().isEmpty() ? plan.bind(new Object[0]) : null;
    }

    /** Refuses values that do not fit the parameters. */
    public Clause bind(List<@Nullable Object> given, Pages pages) {
        return constant != null && given.isEmpty()
                ? constant
                : plan.bind(EntitySubject.bind(parsed, given, pages).values);
    }

    private Plan plan(Condition condition) {
        if (condition instanceof Condition.Not not) {
            return not(plan(not.operand()));
        }
        if (condition instanceof Condition.Junction junction) {
            // 'a or b' is 'not (not a and not b)', which tests b only where a fails.
            List<Plan> parts = junction.parts().stream()
                    .map(part -> junction.all() ? plan(part) : not(plan(part)))
                    .toList();
            Plan all = values -> {
                List<Clause> clauses = new ArrayList<>(parts.size());
                parts.forEach(part -> clauses.add(part.bind(values)));
                return Clause.all(clauses);
            };
            return junction.all() ? all : not(all);
        }
        if (condition instanceof Condition.Between between
                && !between.negated()
                && (between.operand() instanceof FieldValue || between.operand() instanceof Distance)) {
            return plan(new Condition.Junction(
                    true,
                    List.of(
                            new Condition.Compare(between.operand(), Comparison.AT_LEAST, between.low()),
                            new Condition.Compare(between.operand(), Comparison.AT_MOST, between.high()))));
        }
        Shortcut shortcut = shortcut(condition);
        return values -> {
            Clause quick = shortcut == null ? null : shortcut.bind(values);
            return quick != null ? quick : new Evaluated(condition, values);
        };
    }

    private static Plan not(Plan operand) {
        return values -> new Clause.Not(operand.bind(values));
    }

    private @Nullable Shortcut shortcut(Condition condition) {
        if (condition instanceof Condition.Compare compare) {
            return comparison(compare.left(), compare.comparison(), compare.right());
        }
        if (condition instanceof Condition.In in) {
            return in(in.operand(), in.choices(), in.negated());
        }
        if (condition instanceof Condition.IsNull isNull
                && isNull.operand() instanceof FieldValue field
                && field.type() == FieldType.ENTITY) {
            return in(field, List.of(new Expression.Literal(FieldType.ENTITY, null)), isNull.negated());
        }
        if (condition instanceof Condition.Contains contains
                && contains.list() instanceof FieldValue list
                && contains.member().isConstant()) {
            FieldClauses clauses = clausesOn(list);
            return values -> {
                @Nullable Object[] member = {value(contains.member(), values)};
                return member[0] == Expression.ABSENT ? IdIn.NONE : clauses.among(member, contains.negated());
            };
        }
        if (condition instanceof Condition.Has has) {
            Clause clause = new Present(types.apply(has.component().name()));
            return values -> clause;
        }
        return null;
    }

    private @Nullable Shortcut comparison(Expression left, Comparison comparison, Expression right) {
        if (left instanceof FieldValue field && right instanceof FieldValue other) {
            return twoFields(field, comparison, other);
        }
        if (!right.isConstant()) {
            return null;
        }
        if (left instanceof FieldValue field) {
            FieldClauses clauses = clausesOn(field);
            return !clauses.serve(comparison)
                    ? null
                    : values -> {
                        Object value = value(right, values);
                        if (value == Expression.ABSENT) {
                            return IdIn.NONE;
                        }
                        return clauses.fit(value) ? clauses.compare(comparison, value) : null;
                    };
        }
        if (left instanceof Distance distance && (comparison == Comparison.BELOW || comparison == Comparison.AT_MOST)) {
            return sphere(distance, comparison == Comparison.BELOW, right);
        }
        if (left == Property.LABEL && comparison == Comparison.EQUAL) {
            return values -> value(right, values) instanceof String label ? new Labelled(label) : null;
        }
        return left == Property.ID && comparison == Comparison.EQUAL && right.type() != FieldType.JSON
                ? in(left, List.of(right), false)
                : null;
    }

    private @Nullable Shortcut in(Expression operand, List<Expression> choices, boolean negated) {
        if (operand == Property.ID) {
            return values -> {
                Object[] ids = Arrays.stream(values(choices, values))
                        .map(NumberOperation::operand)
                        .toArray();
                if (!Arrays.stream(ids).allMatch(id -> id instanceof Long)) {
                    return null;
                }
                Clause among = new IdIn(
                        new KeySet(Arrays.stream(ids).mapToLong(id -> (Long) id).toArray()));
                return negated ? new Clause.Not(among) : among;
            };
        }
        if (operand instanceof FieldValue field && clausesOn(field).serve(Comparison.EQUAL)) {
            FieldClauses clauses = clausesOn(field);
            return values -> clauses.among(values(choices, values), negated);
        }
        return null;
    }

    private @Nullable Shortcut sphere(Distance distance, boolean strict, Expression limit) {
        ComponentType type = typeOf(distance.axes().get(0));
        int[] axes = distance.axes().stream().mapToInt(FieldValue::position).toArray();
        if (Arrays.stream(axes).anyMatch(type::isBoxed)
                || !distance.centre().stream().allMatch(Expression::isConstant)) {
            return null;
        }
        return values -> {
            double[] centre = new double[3];
            for (int axis = 0; axis < axes.length; axis++) {
                Number coordinate =
                        NumberOperation.operand(value(distance.centre().get(axis), values));
                if (coordinate == null || !Double.isFinite(coordinate.doubleValue())) {
                    return IdIn.NONE;
                }
                centre[axis] = coordinate.doubleValue();
            }
            if (!(value(limit, values) instanceof Number number) || !(number.doubleValue() < EXACT)) {
                return null;
            }
            double radius = strict ? Math.nextDown(number.doubleValue()) : number.doubleValue();
            return radius < 0 ? IdIn.NONE : new Sphere(type, axes, centre[0], centre[1], centre[2], radius);
        };
    }

    /** As in {@code Health.hp < Health.max}: whole numbers, or numbers that a double holds exactly. */
    private @Nullable Shortcut twoFields(FieldValue left, Comparison comparison, FieldValue right) {
        Set<FieldType> whole = Set.of(FieldType.INT, FieldType.LONG);
        Set<FieldType> exact = Set.of(FieldType.INT, FieldType.FLOAT, FieldType.DOUBLE);
        List<FieldType> both = List.of(left.type(), right.type());
        if ((!whole.containsAll(both) && !exact.containsAll(both))
                || typeOf(left).isBoxed(left.position())
                || typeOf(right).isBoxed(right.position())) {
            return null;
        }
        Clause clause = new FieldPair(
                        typeOf(left),
                        left.position(),
                        comparison,
                        typeOf(right),
                        right.position(),
                        whole.containsAll(both))
                .quickest();
        return values -> clause;
    }

    private ComponentType typeOf(FieldValue field) {
        return types.apply(field.component().name());
    }

    private FieldClauses clausesOn(FieldValue field) {
        return new FieldClauses(typeOf(field), field.position());
    }

    private static @Nullable Object value(Expression constant, @Nullable Object[] values) {
        return constant instanceof Expression.Bound bound
                ? values[bound.index()]
                : ((Expression.Literal) constant).value();
    }

    private static @Nullable Object[] values(List<Expression> constants, @Nullable Object[] values) {
        @Nullable Object[] all = new Object[constants.size()];
        for (int i = 0; i < all.length; i++) {
            all[i] = value(constants.get(i), values);
        }
        return all;
    }

    private static final class Present extends RowClause {
        Present(ComponentType type) {
            super(type);
        }

        @Override
        protected long testRows(Object[] columns, int from, int count) {
            return -1L >>> -count;
        }
    }

    private static final class Evaluated implements Clause {
        private final Condition condition;
        private final @Nullable Object[] values;

        Evaluated(Condition condition, @Nullable Object[] values) {
            this.condition = condition;
            this.values = values;
        }

        @Override
        public boolean test(Pages pages, int block, int slot) {
            return condition.test(new EntitySubject(pages, values, block, slot));
        }
    }
}
