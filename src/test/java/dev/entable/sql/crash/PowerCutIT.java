package dev.entable.sql.crash;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.EntableException;
import dev.entable.sql.crash.PowerCutDisk.Operation;
import dev.entable.sql.crash.PowerCutWorkload.Progress;
import dev.entable.testing.Slow;
import dev.entable.testing.Tier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.h2.store.fs.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * Records what a busy store does to its files, and opens what a power cut might have left at seeded moments. Threads
 * also decide what is recorded, so the images that fail are kept.
 */
class PowerCutIT {
    private static final int IMAGES = Tier.rounds("entable.powerCuts", 40, 40);
    private static final long SEED = Long.getLong("entable.seed", 1);
    private static final int IMAGES_PER_RECOVERY = 50;
    private static final String USUAL_KIND = "working in H2's file";

    /** An operation, and what had been promised by the time it was done. */
    private record Moment(Operation operation, String activity, Progress promised) {
        String kind() {
            return activity + (operation.path().toString().endsWith(".mv.db") ? " in H2's file" : "");
        }
    }

    private interface Life {
        void live(Path root) throws Exception;
    }

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    private final Random random = new Random(SEED);
    private final List<String> failures = new ArrayList<>();
    private CommitMode mode;
    private String settings = ";USER=sa;PASSWORD=";
    private PowerCutWorkload workload;
    private volatile String activity;
    private volatile boolean reusesSpace;
    private long fileEnd;
    private int images;

    @Test
    void everyVisibleTickSurvives() throws Exception {
        simulate(CommitMode.TICK);
    }

    @Test
    @Slow
    void everyCommittedTickSurvivesWithBackgroundCommits() throws Exception {
        simulate(CommitMode.BACKGROUND);
    }

    @Test
    @Slow
    void everyVisibleTickSurvivesWithAJournal() throws Exception {
        simulate(CommitMode.JOURNAL);
    }

    @Test
    @Slow
    void everyVisibleTickSurvivesInAnEncryptedFile() throws Exception {
        settings = ";CIPHER=AES;USER=sa;PASSWORD=file user";
        simulate(CommitMode.TICK);
    }

    /** Half of the images come from a store's first life, and the others from lives that start on an image. */
    private void simulate(CommitMode commitMode) throws Exception {
        mode = commitMode;
        int recoveries = 1 + IMAGES / IMAGES_PER_RECOVERY;
        int afterEach = IMAGES / 2 / recoveries;
        Path first = Files.createDirectory(folder.toRealPath().resolve("first"));
        PowerCutDisk disk = new PowerCutDisk(first);
        List<Moment> moments = record(first, Progress.NONE, this::firstLife);
        List<Integer> cuts = cuts(moments, IMAGES - recoveries * afterEach);
        List<Integer> restarts =
                random.ints(recoveries, 0, moments.size()).boxed().toList();
        for (int i = 0; i < moments.size(); i++) {
            Moment moment = moments.get(i);
            cut(disk, moment, Collections.frequency(cuts, i));
            for (int n = Collections.frequency(restarts, i); n > 0; n--) {
                recover(disk, moment, afterEach);
            }
            disk.apply(moment.operation);
        }
        System.out.printf("%s, seed %d: %d of %d images are bad%n", mode, SEED, failures.size(), images);
        assertThat(failures).isEmpty();
    }

    private void firstLife(Path root) throws Exception {
        try (Entable store = open(root)) {
            work(store, 800, true);
            // The tables follow a journal once a second.
            work(store, mode == CommitMode.JOURNAL ? 3_300 : 500, false);
            Await.until("H2 has reused space", () -> {
                work(store, 100, false);
                return reusesSpace;
            });
            activity = "closing";
        }
        activity = "reopening";
        try (Entable store = open(root)) {
            work(store, 200, false);
            activity = "closing";
        }
        activity = "reopening";
        Connection host = DriverManager.getConnection(url(root) + ";WRITE_DELAY=0");
        try (Entable store = open(root)) {
            try (host) {
                work(store, 200, false);
                activity = "failing";
                host.createStatement().execute("SHUTDOWN IMMEDIATELY");
            }
            Await.until("the worlds have reconnected", () -> hasReconnected(store));
            work(store, 200, true);
            activity = "closing";
        }
    }

    private void recover(PowerCutDisk before, Moment moment, int count) throws Exception {
        Path root = folder.toRealPath().resolve("recovery-" + images);
        before.writeImage(root, random);
        PowerCutDisk disk = new PowerCutDisk(root);
        List<Moment> moments;
        try {
            moments = record(root, moment.promised, path -> {
                try (Entable store = open(path)) {
                    workload = new PowerCutWorkload(mode, random, PowerCutWorkload.audit(store, moment.promised));
                    work(store, 200, random.nextBoolean());
                    activity = "closing";
                }
            });
        } catch (AssertionError | EntableException e) {
            images++;
            failures.add(describe(root, moment, e));
            return;
        }
        List<Integer> cuts = cuts(moments, count);
        for (int i = 0; i < moments.size(); i++) {
            cut(disk, moments.get(i), Collections.frequency(cuts, i));
            disk.apply(moments.get(i).operation);
        }
    }

    private List<Moment> record(Path root, Progress start, Life life) throws Exception {
        List<Moment> moments = new ArrayList<>();
        workload = new PowerCutWorkload(mode, random, start);
        activity = "opening";
        PowerCutPath.listener = operation -> {
            synchronized (moments) {
                moments.add(new Moment(operation, activity, workload.promised()));
                noteReuse(operation);
            }
        };
        try {
            life.live(root);
            activity = "closed";
            PowerCutPath.listener.accept(new PowerCutDisk.Sync(root));
        } finally {
            PowerCutPath.listener = operation -> {};
        }
        return moments;
    }

    /**
     * Only syncs, because a cut just before one can leave all that an earlier cut could. Kinds are drawn first, so that
     * rare ones are tried too.
     */
    private List<Integer> cuts(List<Moment> moments, int count) {
        List<List<Integer>> kinds = new ArrayList<>();
        IntStream.range(0, moments.size())
                .filter(i -> moments.get(i).operation instanceof PowerCutDisk.Sync)
                .boxed()
                .collect(groupingBy(i -> moments.get(i).kind(), TreeMap::new, toList()))
                .forEach((kind, places) -> kinds.addAll(Collections.nCopies(kind.equals(USUAL_KIND) ? 5 : 1, places)));
        return Stream.generate(() -> kinds.get(random.nextInt(kinds.size())))
                .map(places -> places.get(random.nextInt(places.size())))
                .limit(count)
                .toList();
    }

    /** The power fails just before the moment's operation. */
    private void cut(PowerCutDisk disk, Moment moment, int count) throws Exception {
        for (int i = 0; i < count; i++) {
            long seed = random.nextLong();
            Path image = folder.resolve("image-" + images++);
            disk.writeImage(image, new Random(seed));
            Options options =
                    Options.database(url(image) + ";MAX_COMPACT_TIME=0").withGame(new Ledger().game());
            try (Entable store = Entable.open(options.withCommitMode(mode).withoutClocks())) {
                PowerCutWorkload.audit(store, moment.promised);
            } catch (AssertionError | RuntimeException e) {
                Path kept = image.resolveSibling(image.getFileName() + "-unopened");
                disk.writeImage(kept, new Random(seed));
                failures.add(describe(kept, moment, e));
            }
            FileUtils.deleteRecursive(image.toString(), false);
        }
    }

    private void work(Entable store, long millis, boolean changesTables) {
        activity = "working";
        workload.run(store, millis, changesTables);
    }

    private Entable open(Path root) {
        return Entable.open(Options.database(url(root))
                .withGame(new Ledger().game())
                .withCommitMode(mode)
                .withWorldsPaused());
    }

    private String url(Path root) {
        return "jdbc:h2:" + PowerCutPath.of(root.resolve("new/folders/entable")) + settings;
    }

    /** Only a change that reaches its tables shows that a world has noticed the failure, and is back. */
    private static boolean hasReconnected(Entable store) {
        try {
            for (String name : store.worldNames()) {
                World world = store.existing(name);
                world.setSpeed(world.status().speed() + 1);
                world.sql("SELECT 1");
            }
            return store.problems().isEmpty();
        } catch (EntableException e) {
            return false;
        }
    }

    private void noteReuse(Operation operation) {
        if (operation instanceof PowerCutDisk.Write write
                && write.path().toString().endsWith(".mv.db")) {
            reusesSpace |= write.position() > 3 * 4096 && write.position() < fileEnd / 2;
            fileEnd = Math.max(fileEnd, write.position());
        }
    }

    private static String describe(Path image, Moment moment, Throwable failure) {
        String reason = failure.toString().replaceAll("\\s+", " ");
        return "%n%s, cut while %s with %s: %.300s".formatted(image, moment.kind(), moment.promised, reason);
    }
}
