package dev.entable.bench;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.testing.Postgres;
import dev.entable.testing.Programs;
import java.io.BufferedReader;
import java.util.concurrent.TimeUnit;

/** The first read of a {@link Flock} after a kill, beside that after a clean stop. Each is in a new process. */
final class KilledOpening {
    private static final int ROUNDS = 3;

    private KilledOpening() {}

    static void run(Report report) throws Exception {
        for (String database : new String[] {"H2", "PostgreSQL"}) {
            try (Scratch scratch = new Scratch()) {
                String url = database.equals("H2")
                        ? Scratch.h2(scratch.folder())
                        : Postgres.shared().newDatabase();
                try (Entable store = Entable.open(Options.database(url))) {
                    Flock.world(store, Journaling.MOVERS);
                }
                double[] clean = new double[ROUNDS];
                double[] killed = new double[ROUNDS];
                for (int round = 0; round < ROUNDS; round++) {
                    clean[round] = millisToFirstRead(url, 9 + round);
                    killed[round] = millisToFirstRead(url, 0);
                }
                report.atMost(
                        3,
                        "journal: first read after a kill, " + database,
                        Race.percentile(killed, 50),
                        "after a clean stop",
                        Race.percentile(clean, 50),
                        "ms");
            }
        }
    }

    private static double millisToFirstRead(String url, int secondsToKill) throws Exception {
        Process process = new ProcessBuilder(
                        Programs.JAVA,
                        "-cp",
                        System.getProperty("java.class.path"),
                        KilledOpening.class.getName(),
                        url,
                        Integer.toString(secondsToKill))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader out = process.inputReader()) {
            double millis = Double.parseDouble(out.readLine());
            process.waitFor();
            return millis;
        }
    }

    /** Prints the time to its first read. It then runs for some seconds and dies; or for 0, stops cleanly. */
    public static void main(String[] args) throws InterruptedException {
        long start = System.nanoTime();
        Options options = Options.database(args[0]).withCommitMode(CommitMode.JOURNAL);
        try (Entable store = Entable.open(options.withWorldsPaused())) {
            World world = store.world("main", Flock.GAME);
            if (world.view().entityCount() != Journaling.MOVERS) {
                throw new IllegalStateException("Entities are missing.");
            }
            System.out.println((System.nanoTime() - start) / 1e6);
            if (!args[1].equals("0")) {
                world.run();
                TimeUnit.SECONDS.sleep(Long.parseLong(args[1]));
                Runtime.getRuntime().halt(0);
            }
        }
    }
}
