package dev.entable;

import static dev.entable.Fixtures.FOLLOWS;
import static dev.entable.Fixtures.FROZEN;
import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.ids;
import static dev.entable.ModelRecords.MIND;
import static dev.entable.ModelRecords.SPOT;
import static dev.entable.RandomEdit.oneOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Follows;
import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Position;
import dev.entable.ModelRecords.Mind;
import dev.entable.ModelRecords.Mood;
import dev.entable.ModelRecords.Spot;
import dev.entable.NaiveWorld.Row;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Selection;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * A query together with its meaning in the model, for {@link ModelAgreementTest}. Its shape and its values are drawn
 * apart, so that one shape can be asked again and again, which is what builds an index.
 */
final class RandomQuery {
    private static final List<String> OPERATORS = List.of("=", "=", "=", "!=", "<", "<=", ">", ">=");

    /** A piece of a {@code where}. */
    private record Clause(String text, List<Object> values, Predicate<Row> holds) {
        Clause join(String word, Clause other) {
            List<Object> both = new ArrayList<>(values);
            both.addAll(other.values);
            return new Clause(
                    "(" + text + ") " + word + " (" + other.text + ")",
                    both,
                    word.equals("and") ? holds.and(other.holds) : holds.or(other.holds));
        }
    }

    /** The components whose values decide. */
    final List<Component<? extends Record>> tested = new ArrayList<>();

    Query query = Query.all();

    private final Random shape;
    private final Random random;
    private final NaiveWorld naive;
    private final StringBuilder description = new StringBuilder();
    private final boolean onlyCreatures;
    private Predicate<Row> holds = row -> true;
    private ToDoubleFunction<Row> squaredDistance;

    RandomQuery(long shapeSeed, Random random, NaiveWorld naive) {
        shape = new Random(shapeSeed);
        this.random = random;
        this.naive = naive;
        for (int parts = shape.nextInt(3) / 2; parts >= 0; parts--) {
            switch (shape.nextInt(8)) {
                case 0 -> drawLabel();
                case 1, 2, 3 -> drawArea();
                default -> add(drawCondition());
            }
        }
        if (shape.nextInt(4) == 0) {
            query = query.without(FROZEN);
            holds = holds.and(row -> row.get(FROZEN) == null);
        }
        onlyCreatures = shape.nextInt(12) == 0;
        query = onlyCreatures ? query.from(ModelRecords.CREATURE.name()) : query;
        if (shape.nextBoolean()) {
            boolean active = shape.nextInt(4) > 0;
            query = query.active(active);
            holds = holds.and(row -> row.active() == active);
        } else {
            query = query.includingInactive();
        }
    }

    boolean matches(long id) {
        return matches(id, naive.entities.get(id));
    }

    private boolean matches(long id, Row row) {
        return holds.test(row) && !naive.doomed.contains(id) && (!onlyCreatures || naive.creatures.contains(id));
    }

    List<Long> expected() {
        List<Long> ids = new ArrayList<>();
        naive.entities.forEach((id, row) -> {
            if (matches(id, row)) {
                ids.add(id);
            }
        });
        return ids;
    }

    /** Asks in one of the ways that a selection offers. */
    void assertAnswers(View view) {
        Selection selection = view.query(query);
        List<Long> expected = expected();
        if (random.nextInt(6) == 0) {
            long after = random.nextLong(naive.nextId) + 1;
            selection = selection.after(new EntityId(after));
            expected.removeIf(id -> id <= after);
        }
        switch (random.nextInt(squaredDistance == null ? 4 : 7)) {
            case 0 -> assertSame(selection.count(), (long) expected.size());
            case 1 -> assertSame(idOf(selection.first()), expected.stream().findFirst());
            case 2, 3 -> assertSame(ids(selection), expected);
            case 4, 5 -> assertSame(idOf(selection.nearest()), nearest(expected));
            default -> {
                expected.removeIf(id -> id % 3 != 0);
                assertSame(idOf(selection.nearest(entity -> entity.id().value() % 3 == 0)), nearest(expected));
            }
        }
    }

    void assertSame(Object actual, Object expected) {
        assertThat(actual).as(description::toString).isEqualTo(expected);
    }

    private static Optional<Long> idOf(Optional<Entity> entity) {
        return entity.map(found -> found.id().value());
    }

    private Optional<Long> nearest(List<Long> ids) {
        return ids.stream()
                .min(Comparator.<Long>comparingDouble(id -> squaredDistance.applyAsDouble(naive.entities.get(id)))
                        .thenComparing(id -> id));
    }

    private void drawLabel() {
        if (query.label().isEmpty()) {
            String label = "e" + random.nextInt(10);
            query = query.labelled(label);
            holds = holds.and(row -> label.equals(row.label()));
            description.append(" labelled ").append(label);
        }
    }

    private void drawArea() {
        double x = random.nextInt(-110, 110);
        double y = random.nextInt(-220, 220) / 2.0;
        double z = random.nextInt(-110, 110);
        double usual = oneOf(shape, List.of(5.0, 13.0, 40.0));
        double radius = random.nextInt(5) > 0 ? usual : oneOf(random, List.of(0.0, 1.0, 1e7, Double.POSITIVE_INFINITY));
        int kind = shape.nextInt(4);
        Component<? extends Record> component = kind < 2 ? POSITION : SPOT;
        ToDoubleFunction<Row> squared = row -> {
            if (row.get(component) instanceof Spot at) {
                return square(at.x() - x) + square(at.y() - y) + (kind == 3 ? square(at.z() - z) : 0);
            }
            return row.get(component) instanceof Position at ? square(at.x() - x) + square(at.y() - y) : Double.NaN;
        };
        query = kind == 3 ? query.within(component, x, y, z, radius) : query.within(component, x, y, radius);
        holds = holds.and(row -> squared.applyAsDouble(row) <= square(radius));
        squaredDistance = squared;
        tested.add(component);
        description.append(" within ").append(kind == 3 ? List.of(x, y, z, radius) : List.of(x, y, radius));
    }

    private static double square(double number) {
        return number * number;
    }

    private void add(Clause clause) {
        query = clause.values.isEmpty() ? query.where(clause.text) : query.where(clause.text, clause.values.toArray());
        holds = holds.and(clause.holds);
        description.append(" where ").append(clause.text).append(clause.values);
    }

    private Clause drawCondition() {
        Clause first = drawComparison();
        return switch (shape.nextInt(8)) {
            case 0 -> new Clause("not " + first.text, first.values, first.holds.negate());
            case 1 -> first.join("or", drawComparison());
            case 2 -> first.join("and", drawComparison());
            case 3 -> {
                int least = random.nextInt(-2, 200);
                yield compare(HEALTH, "points", Health::points, ">=", least)
                        .join("and", compare(HEALTH, "points", Health::points, "<", least + random.nextInt(9)));
            }
            default -> first;
        };
    }

    private Clause drawComparison() {
        String operator = oneOf(shape, OPERATORS);
        String equality = shape.nextInt(4) == 0 ? "!=" : "=";
        return switch (shape.nextInt(14)) {
            case 0, 1 -> compare(HEALTH, "points", Health::points, operator, random.nextInt(-2, 30));
            case 2 -> compare(POSITION, "x", Position::x, operator, (double) random.nextInt(-9, 99));
            case 3 -> compare(SPOT, "x", Spot::x, operator, (float) random.nextInt(-9, 99));
            case 4 -> compare(MIND, "memory", Mind::memory, operator, oneOf(random, ModelRecords.MEMORIES));
            case 5 -> compare(MIND, "name", Mind::name, operator, oneOf(random, ModelRecords.NAMES));
            case 6 -> compare(MIND, "mood", Mind::mood, operator, oneOf(random, List.of(Mood.values())));
            case 7 -> compare(MIND, "target", Mind::target, equality, naive.any(random));
            case 8 -> compare(SPOT, "lit", Spot::lit, equality, random.nextBoolean());
            case 9 -> among(HEALTH, "points", Health::points, () -> random.nextInt(-2, 30));
            case 10 -> among(MIND, "name", Mind::name, () -> oneOf(random, ModelRecords.NAMES));
            case 11 -> among(MIND, "mood", Mind::mood, () -> oneOf(random, List.of(Mood.values())));
            case 12 -> compareFields(operator);
            default -> compare(FOLLOWS, "leader", Follows::leader, equality, naive.any(random));
        };
    }

    /** A field against a value, which is bound to a {@code ?} or written out. */
    private <T extends Record, V extends Comparable<V>> Clause compare(
            Component<T> component, String field, Function<T, V> getter, String operator, V value) {
        tested.add(component);
        Predicate<Row> test =
                row -> row.get(component) != null && holds(getter.apply(row.get(component)), operator, value);
        String name = component.name() + "." + field;
        List<Object> values = new ArrayList<>();
        if (shape.nextInt(3) > 0) {
            values.add(value);
            return new Clause(name + " " + operator + " ?", values, test);
        }
        if (value == null) {
            return new Clause(name + (operator.equals("=") ? " is null" : " is not null"), values, test);
        }
        boolean text = value instanceof String || value instanceof Mood;
        String literal = text ? "'" + value.toString().replace("'", "''") + "'" : value.toString();
        return new Clause(name + " " + operator + " " + literal, values, test);
    }

    private <T extends Record> Clause among(
            Component<T> component, String field, Function<T, Object> getter, Supplier<Object> value) {
        tested.add(component);
        boolean wanted = shape.nextInt(4) > 0;
        List<Object> values = List.of(value.get(), value.get());
        return new Clause(
                component.name() + "." + field + (wanted ? " in (?, ?)" : " not in (?, ?)"),
                values,
                row -> row.get(component) != null && values.contains(getter.apply(row.get(component))) == wanted);
    }

    /** Two fields, of one component or of two. */
    private Clause compareFields(String operator) {
        tested.addAll(List.of(POSITION, SPOT));
        boolean same = shape.nextBoolean();
        return new Clause(
                "Position.x " + operator + (same ? " Position.y" : " Spot.y"),
                List.of(),
                row -> row.get(POSITION) != null
                        && (same || row.get(SPOT) != null)
                        && holds(
                                row.get(POSITION).x(),
                                operator,
                                same ? row.get(POSITION).y() : row.get(SPOT).y()));
    }

    private static boolean isNaN(Object value) {
        return value instanceof Number number && Double.isNaN(number.doubleValue());
    }

    private static <V extends Comparable<V>> boolean holds(V own, String operator, V value) {
        if (operator.equals("=") || operator.equals("!=")) {
            return Objects.equals(own, value) == operator.equals("=");
        }
        if (isNaN(own) || isNaN(value)) {
            return false;
        }
        int order = own instanceof Mood ? own.toString().compareTo(value.toString()) : own.compareTo(value);
        return order == 0 ? operator.endsWith("=") : order < 0 == operator.startsWith("<");
    }
}
