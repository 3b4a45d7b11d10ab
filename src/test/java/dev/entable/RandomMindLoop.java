package dev.entable;

import static dev.entable.Fixtures.POSITION;
import static dev.entable.Fixtures.VELOCITY;
import static dev.entable.ModelRecords.BAG;
import static dev.entable.ModelRecords.MIND;
import static dev.entable.ModelRecords.MIND_REVERSED;
import static dev.entable.ModelRecords.SPOT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Position;
import dev.entable.ModelRecords.Mind;
import dev.entable.ModelRecords.Mood;
import dev.entable.ModelRecords.Spot;
import dev.entable.ModelRecords.Temper;
import dev.entable.model.Column;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.world.Chunk;
import dev.entable.world.Doubles;
import dev.entable.world.Entity;
import dev.entable.world.Enums;
import dev.entable.world.Longs;
import dev.entable.world.Lookup;
import dev.entable.world.Query;
import dev.entable.world.Transaction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/**
 * A loop over records that are not all numbers, for {@link ModelAgreementTest}. Each mind takes something from that of
 * its target, which the same loop may have written just before. The seed draws the form and the subset.
 */
final class RandomMindLoop {
    private static final Column.OfDouble X = POSITION.doubleField("x");
    private static final Column.OfFloat SPOT_X = SPOT.floatField("x");
    private static final Column.OfInt SPOT_Y = SPOT.intField("y");
    private static final Column.OfBool LIT = SPOT.boolField("lit");
    private static final Column.OfLong MEMORY = MIND.longField("memory");
    private static final Column.OfEntity TARGET = MIND.entityField("target");
    private static final Column.OfEntity HOME = MIND_REVERSED.entityField("home");
    private static final Column.OfEnum<Mood> MOOD = MIND.enumField("mood", Mood.class);
    private static final Column.OfEnum<Temper> TEMPER = MIND_REVERSED.enumField("mood", Temper.class);

    private final Random random;
    private final Transaction tx;
    private final NaiveWorld naive;
    private final Query query;
    private final LongPredicate matches;

    private RandomMindLoop(Random random, Transaction tx, NaiveWorld naive) {
        this.random = random;
        this.tx = tx;
        this.naive = naive;
        if (random.nextBoolean()) {
            RandomQuery subset = new RandomQuery(random.nextLong(), random, naive);
            query = subset.query;
            matches = subset::matches;
        } else {
            query = Query.all();
            matches = this::isActive;
        }
    }

    static void run(Random random, Transaction tx, NaiveWorld naive) {
        new RandomMindLoop(random, tx, naive).run();
    }

    private void run() {
        switch (random.nextInt(13)) {
            case 0 -> {
                tx.update(query, MIND, mind -> next(mind, 0));
                inModel(matches, List.of(MIND), id -> think(id, 0));
            }
            case 1 -> {
                tx.update(MIND_REVERSED, mind -> next(mind.straight(), 0).reversed());
                inModel(this::isActive, List.of(MIND), id -> think(id, 0));
            }
            case 2 -> {
                tx.update(query, MIND, POSITION, (mind, p) -> next(mind, p.x()));
                inModel(matches, List.of(MIND, POSITION), id -> think(id, x(id)));
            }
            case 3 -> {
                tx.update(query, MIND, POSITION, VELOCITY, (mind, p, v) -> next(mind, p.x() - v.dy()));
                inModel(
                        matches,
                        List.of(MIND, POSITION, VELOCITY),
                        id -> think(id, x(id) - get(id, VELOCITY).dy()));
            }
            case 4 -> {
                tx.update(
                        POSITION,
                        MIND_REVERSED,
                        VELOCITY,
                        (p, mind, v) -> new Position(mind.mood().name().length(), v.dx()));
                inModel(
                        this::isActive,
                        List.of(MIND, POSITION, VELOCITY),
                        id -> naive.set(
                                id,
                                new Position(
                                        get(id, MIND).mood().name().length(),
                                        get(id, VELOCITY).dx())));
            }
            case 5 -> {
                for (Entity entity : tx.query(query.with(MIND))) {
                    entity.update(MIND, mind -> next(mind, 0));
                }
                inModel(matches, List.of(MIND), id -> think(id, 0));
            }
            case 6, 7 -> overBags(random.nextLong());
            case 8 -> overSpots();
            default -> inChunks();
        }
    }

    /** A function that changes its argument: that counts if it is the target and is returned, and otherwise not. */
    private void overBags(long seed) {
        if (random.nextBoolean()) {
            tx.update(query, BAG, bag -> bag.scribble(seed));
            inModel(
                    matches,
                    List.of(BAG),
                    id -> naive.set(id, get(id, BAG).copy().scribble(seed)));
        } else {
            tx.update(
                    query,
                    MIND,
                    BAG,
                    (mind, bag) -> next(mind, bag.scribble(seed).items().size()));
            inModel(
                    matches,
                    List.of(MIND, BAG),
                    id -> think(id, get(id, BAG).copy().scribble(seed).items().size()));
        }
    }

    /** The remaining kinds of column, each written in the chunk and read through a lookup. */
    private void overSpots() {
        tx.chunks(query.with(MIND, SPOT), chunk -> {
            Lookup spots = chunk.lookup(SPOT);
            Lookup minds = chunk.lookup(MIND);
            for (int i = 0; i < chunk.size(); i++) {
                int spot = spots.indexOf(chunk.read(TARGET).get(i));
                int mind = minds.indexOf(chunk.read(TARGET).get(i));
                if (spot >= 0 && mind >= 0) {
                    chunk.write(SPOT_X).set(i, spots.read(SPOT_X).get(spot) + 1);
                    chunk.write(SPOT_Y).set(i, spots.read(SPOT_Y).get(spot) - 1);
                    chunk.write(LIT).set(i, !spots.read(LIT).get(spot));
                    chunk.write(MEMORY).set(i, minds.read(MEMORY).get(mind));
                }
            }
        });
        inModel(matches, List.of(MIND, SPOT), id -> {
            Mind own = get(id, MIND);
            Spot spot = naive.get(own.target(), SPOT);
            Mind mind = naive.get(own.target(), MIND);
            if (spot != null && mind != null) {
                naive.set(id, new Spot(spot.x() + 1, spot.y() - 1, get(id, SPOT).z(), !spot.lit()));
                naive.set(id, new Mind(own.mood(), own.target(), own.home(), own.name(), mind.memory()));
            }
        });
    }

    private void inChunks() {
        List<Long> visited = new ArrayList<>();
        tx.chunks(query.with(MIND, POSITION), chunk -> new Visit(chunk).run(visited));
        List<Long> expected = new ArrayList<>();
        inModel(matches, List.of(MIND, POSITION), id -> {
            Position goal = naive.get(get(id, MIND).target(), POSITION);
            naive.set(
                    id,
                    new Position(
                            goal == null ? 0 : Math.abs(goal.x() + 1) % 97,
                            get(id, POSITION).y()));
            think(id, 0);
            expected.add(id);
        });
        assertThat(visited).isEqualTo(expected);
    }

    /** Opens its columns and lookups in a random order, and reads through lookups what it writes through columns. */
    private final class Visit {
        private final Chunk chunk;
        private Doubles.Writable x;
        private Longs.Writable targets;
        private Longs.Writable homes;
        private Enums<Mood> moods;
        private Enums.Writable<Temper> tempers;
        private Lookup goals;
        private Doubles goalX;
        private Lookup others;
        private Longs otherTargets;
        private Enums<Temper> otherTempers;

        Visit(Chunk chunk) {
            this.chunk = chunk;
            List<Runnable> openings = new ArrayList<>(List.of(
                    () -> x = chunk.write(X),
                    () -> targets = chunk.write(TARGET),
                    () -> homes = chunk.write(HOME),
                    () -> moods = chunk.read(MOOD),
                    () -> tempers = chunk.write(TEMPER),
                    () -> {
                        goals = chunk.lookup(POSITION);
                        goalX = goals.read(X);
                    },
                    () -> {
                        others = chunk.lookup(MIND);
                        otherTargets = others.read(TARGET);
                        otherTempers = others.read(TEMPER);
                    }));
            Collections.shuffle(openings, random);
            openings.forEach(Runnable::run);
        }

        void run(List<Long> visited) {
            for (int i = 0; i < chunk.size(); i++) {
                visited.add(chunk.id(i));
                long target = targets.get(i);
                int goal = goals.indexOf(target);
                x.set(i, goal < 0 ? 0 : Math.abs(goalX.get(goal) + 1) % 97);
                int other = others.indexOf(target);
                Mood otherMood = other < 0
                        ? Mood.CALM
                        : Mood.valueOf(otherTempers.get(other).name());
                tempers.set(i, Temper.valueOf(blend(moods.get(i), otherMood, 0).name()));
                targets.set(i, other < 0 || otherMood == Mood.SAD ? homes.get(i) : otherTargets.get(other));
                homes.set(i, target);
            }
        }
    }

    private Mind next(Mind mind, double push) {
        return next(
                mind,
                tx.find(mind.target()).flatMap(target -> target.find(MIND)).orElse(null),
                push);
    }

    private void think(long id, double push) {
        naive.set(id, next(get(id, MIND), naive.get(get(id, MIND).target(), MIND), push));
    }

    private static Mind next(Mind mind, Mind other, double push) {
        return new Mind(
                blend(mind.mood(), other == null ? Mood.CALM : other.mood(), push),
                other == null || other.mood() == Mood.SAD ? mind.home().orElse(null) : other.target(),
                Optional.ofNullable(mind.target()),
                mind.name(),
                mind.memory());
    }

    private static Mood blend(Mood own, Mood other, double push) {
        return Mood.values()[Math.floorMod(own.ordinal() + other.ordinal() + 1 + (int) push, 3)];
    }

    private void inModel(LongPredicate subset, List<Component<?>> needed, LongConsumer action) {
        naive.entities.forEach((id, row) -> {
            if (needed.stream().allMatch(component -> row.get(component) != null) && subset.test(id)) {
                action.accept(id);
            }
        });
    }

    private boolean isActive(long id) {
        return naive.entities.get(id).active() && !naive.doomed.contains(id);
    }

    private <T> T get(long id, Component<T> component) {
        return naive.get(new EntityId(id), component);
    }

    private double x(long id) {
        return get(id, POSITION).x();
    }
}
