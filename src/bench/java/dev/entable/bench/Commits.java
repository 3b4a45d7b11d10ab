package dev.entable.bench;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.testing.Postgres;
import dev.entable.world.Query;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Ticks that each end in a synced commit, on H2 and PostgreSQL. */
final class Commits {
    private static final int FEW = 1000;
    private static final int IDLE = 1_000_000;

    private Commits() {}

    static void run(Report report) throws Exception {
        try (Postgres postgres = Postgres.start()) {
            for (String database : List.of("H2", "PostgreSQL")) {
                Function<Scratch, Callable<String>> urls =
                        scratch -> database.equals("H2") ? scratch::h2 : postgres::newDatabase;
                besideJdbc(report, database, urls, FEW, 300);
                double tenth = besideJdbc(null, database, urls, 10_000, 15);
                double all = besideJdbc(report, database, urls, 100_000, 9);
                report.scaling("committed tick, 100,000 movers, " + database, tenth, all, "ms");
                amongOthers(report, database, urls);
            }
        }
    }

    private static double besideJdbc(
            Report report, String database, Function<Scratch, Callable<String>> urls, int movers, int rounds)
            throws Exception {
        try (Scratch scratch = new Scratch()) {
            Callable<String> url = urls.apply(scratch);
            World world = world(scratch, url, movers, place -> Contender.MOVES);
            if (report == null) {
                return Race.medians(rounds, List.of(world::step))[0];
            }
            HandWritten batch = scratch.keep(new HandWritten(url.call(), HandWritten.Way.BATCH, movers));
            HandWritten arrays = scratch.keep(new HandWritten(url.call(), HandWritten.Way.ARRAYS, movers));
            double[] times = Race.medians(rounds, List.of(world::step, batch::tick, arrays::tick));
            if (!Arrays.equals(stored(world), batch.stored()) || !Arrays.equals(batch.stored(), arrays.stored())) {
                throw new IllegalStateException("The tables differ on " + database);
            }
            String work = String.format(Locale.ROOT, "committed tick, %,d movers, %s", movers, database);
            String best = times[1] < times[2] ? "JDBC batch" : "JDBC unnest";
            report.atMost(1.15, work, times[0], best, Math.min(times[1], times[2]), "ms");
            return times[0];
        }
    }

    private static void amongOthers(Report report, String database, Function<Scratch, Callable<String>> urls)
            throws Exception {
        try (Scratch scratch = new Scratch()) {
            Callable<String> url = urls.apply(scratch);
            World alone = world(scratch, url, FEW, place -> Contender.MOVES);
            World together = world(scratch, url, FEW + IDLE, place -> place / FEW == 500 ? Contender.MOVES : 0);
            World spread = world(scratch, url, FEW + IDLE, place -> place % 1001 == 0 ? Contender.MOVES : 0);
            World typed = world(scratch, url, FEW, place -> Contender.MOVES);
            Component<?>[] others = IntStream.range(0, 500)
                    .mapToObj(i -> Component.named("Other" + i, Field.of("amount", FieldType.INT)))
                    .toArray(Component<?>[]::new);
            typed.define(others);
            typed.edit(tx -> tx.query(Query.all())
                    .forEach(entity -> entity.add(others[(int) (entity.id().value() % 500)])));
            double[] times = Race.medians(90, List.of(alone::step, together::step, typed::step, spread::step));
            String work = "committed tick, 1,000 movers %s, " + database;
            report.atMost(1.5, work.formatted("together among 1,000,000 idle"), times[1], "alone", times[0], "ms");
            report.atMost(1.5, work.formatted("spread among 1,000,000 idle"), times[3], "alone", times[0], "ms");
            report.atMost(1.5, work.formatted("among 500 other components"), times[2], "alone", times[0], "ms");
        }
    }

    private static World world(Scratch scratch, Callable<String> url, int entities, IntUnaryOperator kindOfPlace)
            throws Exception {
        return Drift.world(scratch.keep(Entable.open(Options.database(url.call()))), entities, kindOfPlace);
    }

    /** What the tables hold, read a page at a time. */
    private static double[] stored(World world) {
        return LongStream.iterate(0, id -> id < world.view().entityCount(), id -> id + 10_000)
                .mapToObj(id -> world.sql("SELECT x, y FROM k_position WHERE knowledge_id BETWEEN " + (id + 1) + " AND "
                        + (id + 10_000) + " ORDER BY knowledge_id"))
                .flatMap(page -> page.rows().stream().flatMap(List::stream))
                .mapToDouble(value -> (Double) value)
                .toArray();
    }
}
