package dev.entable.engine.scan;

import dev.entable.catalog.StoredComponent;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.expression.Comparison;
import dev.entable.expression.Condition;
import dev.entable.expression.Expression;
import dev.entable.expression.Expression.FieldValue;
import dev.entable.expression.Subject;
import dev.entable.expression.Where;
import dev.entable.model.FieldType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code where} with its components looked up, which needs only the values of its parameters to become a
 * {@link Clause}. The common tests get one that reads the columns; any other is evaluated entity by entity.
 */
public final class CompiledWhere {
    private interface Plan {
        Clause bind(@Nullable Object[] values);
    }

    private final Where where;
    private final Function<String, ComponentType> types;
    private final Plan plan;
    private final @Nullable Clause constant;

    public CompiledWhere(Where where, Function<String, ComponentType> types) {
        this.where = where;
        this.types = types;
        plan = plan(where.condition());
        constant = where.parameters().isEmpty() ? plan.bind(new Object[0]) : null;
    }

    /** The names of the components whose values it reads. */
    public Set<String> components() {
        return where.components();
    }

    /** Refuses values that do not fit the parameters. */
    public Clause bind(List<@Nullable Object> values) {
        return constant != null && values.isEmpty() ? constant : plan.bind(where.accept(values));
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
        Plan direct = direct(condition);
        return direct != null ? direct : values -> new Evaluated((Condition.Leaf) condition, values, types);
    }

    private static Plan not(Plan operand) {
        return values -> new Clause.Not(operand.bind(values));
    }

    private @Nullable Plan direct(Condition condition) {
        if (condition instanceof Condition.Contains contains && !(contains.member() instanceof FieldValue)) {
            return member(contains);
        }
        if (condition instanceof Condition.In in && in.operand() instanceof FieldValue field) {
            return in(field, in.choices(), in.negated());
        }
        if (condition instanceof Condition.IsNull isNull
                && isNull.operand() instanceof FieldValue field
                && field.type() == FieldType.ENTITY) {
            return in(field, List.of(new Expression.Literal(FieldType.ENTITY, null)), isNull.negated());
        }
        if (!(condition instanceof Condition.Compare compare && compare.left() instanceof FieldValue field)) {
            return null;
        }
        Comparison comparison = compare.comparison();
        if (compare.right() instanceof FieldValue other) {
            return twoFields(field, comparison, other);
        }
        if (comparison == Comparison.EQUAL || comparison == Comparison.UNEQUAL) {
            return in(field, List.of(compare.right()), comparison == Comparison.UNEQUAL);
        }
        ComponentType type = typeOf(field);
        if (type.isBoxed(field.position())) {
            return null;
        }
        return switch (field.type()) {
            case ENUM -> values -> enumOrder(type, field.position(), comparison, value(compare.right(), values));
            default -> values -> order(type, field.position(), comparison, value(compare.right(), values));
        };
    }

    private @Nullable Plan in(FieldValue operand, List<Expression> choices, boolean negated) {
        ComponentType type = typeOf(operand);
        int field = operand.position();
        Plan among;
        if (type.isBoxed(field)
                && (operand.type() != FieldType.TEXT || type.field(field).optional())) {
            return null;
        } else if (operand.type() == FieldType.TEXT) {
            among = values -> {
                Set<String> texts = new HashSet<>();
                choices.forEach(choice -> texts.add((String) Objects.requireNonNull(value(choice, values))));
                return new TextIn(type, field, texts);
            };
        } else if (choices.size() == 1) {
            among = values -> {
                long key = ColumnKeys.of(type, field, value(choices.get(0), values));
                return new Range(type, field, key, key);
            };
        } else {
            among = values -> new KeyIn(
                    type,
                    field,
                    new KeySet(choices.stream()
                            .mapToLong(choice -> ColumnKeys.of(type, field, value(choice, values)))
                            .toArray()));
        }
        return negated ? values -> new Otherwise((RowClause) among.bind(values)) : among;
    }

    private Plan member(Condition.Contains contains) {
        ComponentType type = typeOf(contains.list());
        int field = contains.list().position();
        return values -> {
            long id = ColumnKeys.of(type, field, value(contains.member(), values));
            KeyIn has = new KeyIn(type, field, new KeySet(new long[] {id}));
            return contains.negated() ? new Otherwise(has) : has;
        };
    }

    /** Null and NaN have keys, but no order. */
    private static Clause order(ComponentType type, int field, Comparison comparison, @Nullable Object value) {
        FieldType fieldType = type.fieldType(field);
        boolean real = fieldType == FieldType.FLOAT || fieldType == FieldType.DOUBLE;
        long least = real ? ColumnKeys.NEGATIVE_INFINITY : fieldType == FieldType.ENTITY ? 1 : Long.MIN_VALUE;
        long most = real ? ColumnKeys.INFINITY : Long.MAX_VALUE;
        long key = ColumnKeys.of(type, field, value);
        if (key < least
                || key > most
                || (key == least && comparison == Comparison.BELOW)
                || (key == most && comparison == Comparison.ABOVE)) {
            return new Range(type, field, 1, 0);
        }
        return switch (comparison) {
            case BELOW -> new Range(type, field, least, key - 1);
            case AT_MOST -> new Range(type, field, least, key);
            case ABOVE -> new Range(type, field, key + 1, most);
            default -> new Range(type, field, key, most);
        };
    }

    private static Clause enumOrder(ComponentType type, int field, Comparison comparison, @Nullable Object value) {
        List<String> names = type.field(field).values();
        long[] positions = LongStream.range(0, names.size())
                .filter(position -> comparison.holds(names.get((int) position), value))
                .toArray();
        return new KeyIn(type, field, new KeySet(positions));
    }

    /** As in {@code Health.hp < Health.max}: whole numbers, or numbers that a double holds exactly. */
    private @Nullable Plan twoFields(FieldValue left, Comparison comparison, FieldValue right) {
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

    private static @Nullable Object value(Expression constant, @Nullable Object[] values) {
        return constant instanceof Expression.Parameter parameter
                ? values[parameter.index()]
                : ((Expression.Literal) constant).value();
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

    private static final class Evaluated implements Clause {
        private final Condition.Leaf condition;
        private final @Nullable Object[] values;
        private final Function<String, ComponentType> types;

        Evaluated(Condition.Leaf condition, @Nullable Object[] values, Function<String, ComponentType> types) {
            this.condition = condition;
            this.values = values;
            this.types = types;
        }

        @Override
        public boolean test(Pages pages, int block, int slot) {
            return condition.test(new Subject() {
                @Override
                public @Nullable Object value(StoredComponent component, int field) {
                    Page page = pages.page(types.apply(component.name()), block);
                    return page == null || !page.has(slot) ? Expression.ABSENT : page.valueOf(slot, field);
                }

                @Override
                public @Nullable Object parameter(int index) {
                    return values[index];
                }
            });
        }
    }
}
