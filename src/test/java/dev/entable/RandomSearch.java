package dev.entable;

import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.ids;
import static dev.entable.RandomEdit.oneOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Position;
import dev.entable.model.EntityId;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Referrer;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;

/**
 * Asks one shape of query many times in a transaction, for {@link ModelAgreementTest}: often enough for an index to be
 * built, and with writes in between that make it stale.
 */
final class RandomSearch {
    private final Random random;
    private final Transaction tx;
    private final NaiveWorld naive;
    private final RandomEdit edits;

    private RandomSearch(Random random, Transaction tx, NaiveWorld naive) {
        this.random = random;
        this.tx = tx;
        this.naive = naive;
        edits = new RandomEdit(random, tx, naive);
    }

    static void run(long shape, Random random, Transaction tx, NaiveWorld naive) {
        RandomSearch search = new RandomSearch(random, tx, naive);
        int asksForAWrite = oneOf(random, List.of(1, 3, 12));
        for (int asks = random.nextInt(40); asks >= 0; asks--) {
            RandomQuery query = new RandomQuery(shape, random, naive);
            query.assertAnswers(tx);
            if (random.nextInt(asksForAWrite) == 0) {
                search.writeAndAskAgain(query);
            }
        }
    }

    /** Asks a version, which may share its indexes with older and newer ones. */
    static void ask(long shape, Random random, View view, NaiveWorld naive) {
        for (int asks = random.nextInt(8); asks >= 0; asks--) {
            new RandomQuery(shape, random, naive).assertAnswers(view);
        }
        assertLabelled("e" + random.nextInt(10), view, naive);
    }

    static void assertReferrers(Entity entity, Map<EntityId, List<Referrer>> all) {
        assertThat(entity.referrers())
                .as("referrers of %s", entity.id())
                .isEqualTo(all.getOrDefault(entity.id(), List.of()));
    }

    private static void assertLabelled(String label, View view, NaiveWorld naive) {
        Optional<Long> lowest = naive.entities.entrySet().stream()
                .filter(entry -> label.equals(entry.getValue().label()) && !naive.doomed.contains(entry.getKey()))
                .map(Map.Entry::getKey)
                .findFirst();
        assertThat(view.labelled(label).map(entity -> entity.id().value())).isEqualTo(lowest);
    }

    private void writeAndAskAgain(RandomQuery query) {
        switch (random.nextInt(20)) {
            case 0 -> RandomLoop.run(random, tx, naive);
            case 1 -> RandomMindLoop.run(random, tx, naive);
            case 2 -> writeWhileLooping(query);
            case 3, 4 -> edits.spawn(query.tested.stream().distinct().toList());
            case 5, 6 -> askWhileMoving(query);
            case 7, 8, 9, 10 -> imitateAMatch(query);
            default -> write(query, query.expected());
        }
        query.assertAnswers(tx);
        EntityId id = naive.any(random);
        if (id != null && random.nextInt(4) == 0) {
            assertReferrers(tx.entity(id), naive.referrers());
            assertLabelled("e" + random.nextInt(10), tx, naive);
        }
    }

    /** Changes one of the given entities or any other, mostly in what the query tests. */
    private void write(RandomQuery query, List<Long> matches) {
        EntityId id =
                matches.isEmpty() || random.nextBoolean() ? naive.any(random) : new EntityId(oneOf(random, matches));
        if (id == null) {
            return;
        }
        if (random.nextInt(12) == 0) {
            edits.destroy(id.value());
        } else if (query.tested.isEmpty()) {
            edits.describe(tx.entity(id));
        } else {
            edits.edit(id.value(), oneOf(random, query.tested));
        }
    }

    /** Gives some entity the values of a match, so that an index which has missed the write gives a wrong answer. */
    private void imitateAMatch(RandomQuery query) {
        List<Long> matches = query.expected();
        EntityId id = naive.any(random);
        if (id != null && !matches.isEmpty()) {
            NaiveWorld.Row match = naive.entities.get(oneOf(random, matches));
            query.tested.stream().map(match::get).filter(Objects::nonNull).forEach(knowledge -> {
                tx.entity(id).set(knowledge);
                naive.set(id.value(), knowledge);
            });
            tx.entity(id).setLabel(match.label());
            naive.describe(id.value(), match.label(), tx.entity(id).active());
            query.assertSame(ids(tx.query(query.query)), query.expected());
        }
    }

    /** Asks from inside a loop over columns, which moves a few entities to where a match is. */
    private void askWhileMoving(RandomQuery query) {
        List<Long> matches = query.expected();
        Position goal = matches.isEmpty() ? null : naive.get(new EntityId(oneOf(random, matches)), POSITION);
        if (goal == null) {
            return;
        }
        tx.chunks(Query.of(POSITION), chunk -> {
            Doubles.Writable x = chunk.write(POSITION.doubleField("x"));
            Doubles.Writable y = chunk.write(POSITION.doubleField("y"));
            for (int moves = random.nextInt(4); moves > 0; moves--) {
                int index = random.nextInt(chunk.size());
                x.set(index, goal.x());
                y.set(index, goal.y());
                naive.set(chunk.id(index), goal);
                if (random.nextBoolean()) {
                    query.assertSame(ids(tx.query(query.query)), query.expected());
                }
            }
        });
        query.assertSame(ids(tx.query(query.query)), query.expected());
    }

    /** A loop visits those that matched when it began, and skips those that no longer do. */
    private void writeWhileLooping(RandomQuery query) {
        List<Long> atStart = query.expected();
        List<Long> visited = new ArrayList<>();
        List<Long> expected = new ArrayList<>();
        Iterator<Entity> loop = tx.query(query.query).iterator();
        for (long id : atStart) {
            if (query.matches(id)) {
                expected.add(id);
                visited.add(loop.hasNext() ? loop.next().id().value() : 0);
                if (random.nextInt(atStart.size()) < 20) {
                    write(query, atStart);
                }
            }
        }
        loop.forEachRemaining(entity -> visited.add(entity.id().value()));
        query.assertSame(visited, expected);
    }
}
