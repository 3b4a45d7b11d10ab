package dev.entable;

import static dev.entable.Fixtures.FROZEN;
import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.MOVING;
import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.VELOCITY;
import static dev.entable.Fixtures.ids;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Position;
import dev.entable.Fixtures.Velocity;
import dev.entable.model.Column;
import dev.entable.model.Component;
import dev.entable.world.Chunk;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Transaction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/**
 * A loop over moving entities, for {@link ModelAgreementTest}. The seed draws all that a user may choose: the form,
 * the subset, the sums, the order and repetition of columns, and what is read in between.
 */
final class RandomLoop {
    private static final List<Column.OfDouble> COLUMNS = List.of(
            POSITION.doubleField("x"),
            POSITION.doubleField("y"),
            VELOCITY.doubleField("dx"),
            VELOCITY.doubleField("dy"));

    /** Adds one of the four columns to another. */
    private record Sum(int target, int source) {
        double of(double targetValue, double sourceValue) {
            return Math.abs(targetValue + sourceValue + 1) % 97;
        }
    }

    /** One call of {@code read} or {@code write}. */
    private record Opening(int column, boolean write) {}

    private final Random random;
    private final List<Sum> sums = new ArrayList<>();
    private Query query = MOVING;
    private Predicate<NaiveWorld.Row> matches = row -> true;
    private boolean includesInactive;

    private RandomLoop(Random random) {
        this.random = random;
    }

    /** Runs one loop, or several from inside a loop over a query, on the world and on the model. */
    static void run(Random random, Transaction tx, NaiveWorld naive) {
        new RandomLoop(random).runOnce(tx, naive);
        if (random.nextInt(3) == 0) {
            tx.query(POSITION).stream().limit(2).forEach(outer -> {
                new RandomLoop(random).runOnce(tx, naive);
                assertThat(outer.get(POSITION))
                        .isEqualTo(naive.entities
                                .get(outer.id().value())
                                .components()
                                .get("Position"));
            });
        }
    }

    private void runOnce(Transaction tx, NaiveWorld naive) {
        switch (random.nextInt(8)) {
            case 0 -> {
                drawSums(0, 2);
                if (random.nextBoolean()) {
                    tx.update(POSITION, VELOCITY, (p, v) -> position(summed(p, v)));
                } else {
                    drawSubset();
                    tx.update(query, POSITION, VELOCITY, (p, v) -> position(summed(p, v)));
                }
            }
            case 1 -> {
                drawSums(2, 4);
                tx.update(VELOCITY, POSITION, (v, p) -> velocity(summed(p, v)));
            }
            case 2 -> {
                drawSums(0, 4);
                drawSubset();
                for (Entity entity : tx.query(query)) {
                    double[] values = summed(entity.get(POSITION), entity.get(VELOCITY));
                    entity.set(position(values)).set(velocity(values));
                }
            }
            default -> {
                drawSums(0, 4);
                drawSubset();
                List<Opening> openings = drawOpenings();
                tx.chunks(query, chunk -> visit(tx, chunk, openings));
            }
        }
        naive.entities.forEach((id, row) -> {
            if ((row.active() || includesInactive)
                    && !naive.doomed.contains(id)
                    && row.components().get("Position") instanceof Position p
                    && row.components().get("Velocity") instanceof Velocity v
                    && matches.test(row)) {
                naive.set(id, position(summed(p, v)));
                naive.set(id, velocity(summed(p, v)));
            }
        });
    }

    private void drawSums(int firstTarget, int endOfTargets) {
        for (int count = random.nextInt(1, 4); count > 0; count--) {
            sums.add(new Sum(random.nextInt(firstTarget, endOfTargets), random.nextInt(COLUMNS.size())));
        }
    }

    private void drawSubset() {
        for (Component<?> component : List.of(HEALTH, FROZEN)) {
            if (random.nextBoolean()) {
                boolean wanted = random.nextBoolean();
                query = wanted ? query.with(component) : query.without(component);
                matches = matches.and(row -> row.components().containsKey(component.name()) == wanted);
            }
        }
        if (random.nextInt(5) == 0) {
            query = query.where("Health.points > 0");
            matches = matches.and(row -> row.components().get("Health") instanceof Health h && h.points() > 0);
        }
        if (random.nextInt(4) == 0) {
            query = query.includingInactive();
            includesInactive = true;
        }
    }

    private List<Opening> drawOpenings() {
        List<Opening> openings = new ArrayList<>();
        for (Sum sum : sums) {
            openings.add(new Opening(sum.target, true));
            openings.add(new Opening(sum.source, false));
        }
        for (int count = random.nextInt(4); count > 0; count--) {
            openings.add(new Opening(random.nextInt(COLUMNS.size()), random.nextBoolean()));
        }
        Collections.shuffle(openings, random);
        return openings;
    }

    /** Opens some columns at the start and keeps them; the others are asked for at each use. */
    private void visit(Transaction tx, Chunk chunk, List<Opening> openings) {
        Doubles[] read = new Doubles[COLUMNS.size()];
        Doubles.Writable[] written = new Doubles.Writable[COLUMNS.size()];
        for (Opening opening : openings.subList(0, random.nextInt(openings.size() + 1))) {
            if (opening.write) {
                written[opening.column] = chunk.write(COLUMNS.get(opening.column));
            } else {
                read[opening.column] = chunk.read(COLUMNS.get(opening.column));
            }
        }
        int peek = random.nextInt(2 * chunk.size());
        for (int i = 0; i < chunk.size(); i++) {
            for (Sum sum : sums) {
                Doubles.Writable target =
                        written[sum.target] != null ? written[sum.target] : chunk.write(COLUMNS.get(sum.target));
                Doubles source = read[sum.source] != null ? read[sum.source] : chunk.read(COLUMNS.get(sum.source));
                target.set(i, sum.of(target.get(i), source.get(i)));
            }
            if (i == peek) {
                assertInnerLoopSees(tx, chunk, i);
            }
        }
    }

    private static void assertInnerLoopSees(Transaction tx, Chunk chunk, int index) {
        Entity own = chunk.entity(index);
        assertThat(tx.query(MOVING.includingInactive()).stream().filter(own::equals))
                .singleElement()
                .extracting(inner -> inner.get(POSITION))
                .isEqualTo(new Position(
                        chunk.read(COLUMNS.get(0)).get(index),
                        chunk.read(COLUMNS.get(1)).get(index)));
        Position at = own.get(POSITION);
        if (!Double.isNaN(at.x() + at.y())) {
            Query all = Query.all().includingInactive();
            List<Long> here = ids(tx.query(all.with(POSITION)).stream()
                    .filter(other -> other.get(POSITION).equals(at))
                    .toList());
            assertThat(ids(tx.query(all.within(POSITION, at.x(), at.y(), 0)))).isEqualTo(here);
            assertThat(ids(tx.query(all.where("Position.x = ? and Position.y = ?", at.x(), at.y()))))
                    .isEqualTo(here);
        }
    }

    private double[] summed(Position p, Velocity v) {
        double[] values = {p.x(), p.y(), v.dx(), v.dy()};
        for (Sum sum : sums) {
            values[sum.target] = sum.of(values[sum.target], values[sum.source]);
        }
        return values;
    }

    private static Position position(double[] values) {
        return new Position(values[0], values[1]);
    }

    private static Velocity velocity(double[] values) {
        return new Velocity(values[2], values[3]);
    }
}
