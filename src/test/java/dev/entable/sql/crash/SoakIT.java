package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.testing.Postgres;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Runs the arena at 60 Hz with constant spawning and destroying, for {@code -Dentable.soakMinutes}. */
@EnabledIfSystemProperty(named = "entable.soakMinutes", matches = "\\d+")
class SoakIT {
    private record Sample(long tick, long entities, long heapBytes, long threads, long fileBytes) {}

    private static final int SAMPLES = 15;
    private static final int TICKS_BETWEEN_COMMANDS = 30;
    private static final long MB = 1_000_000;
    private static final Pattern LIVE_BYTES = Pattern.compile("Total\\s+\\d+\\s+(\\d+)");

    @Test
    void heapThreadsAndFileLevelOff(@TempDir Path folder) throws Exception {
        soak(Site.h2(folder), "tick", 50 * MB);
    }

    @Test
    void soDoesAJournalOnH2(@TempDir Path folder) throws Exception {
        soak(Site.h2(folder), "journal", 50 * MB);
    }

    @Test
    void soDoesAJournalOnPostgres() throws Exception {
        soak(Site.postgres(Postgres.shared()), "journal", 200 * MB);
    }

    private static void soak(Site site, String mode, long maxBytes) throws Exception {
        long period = Duration.ofMinutes(Long.getLong("entable.soakMinutes")).toNanos() / SAMPLES;
        List<Sample> samples = new ArrayList<>();
        List<String> options = new ArrayList<>(site.options());
        options.addAll(List.of("--commit", mode, "--game", "arena"));
        try (ServerProcess server = Launcher.plain(List.of("-Xmx256m"), options).awaitAddress()) {
            long due = 0;
            while (samples.size() < SAMPLES) {
                long largestFile = 0;
                for (long end = System.nanoTime() + period; System.nanoTime() < end; Thread.sleep(100)) {
                    // Paced by ticks, so that the arena is as full on a slow machine as on a fast one.
                    long tick = server.status("arena").get("tick").asLong();
                    if (tick >= due) {
                        due = tick + TICKS_BETWEEN_COMMANDS;
                        command(server, "SPAWN_PARTICLES");
                        command(server, "SPAWN_ENEMY");
                        command(server, "DAMAGE_ALL");
                        largestFile = Math.max(largestFile, site.bytes());
                    }
                }
                samples.add(sample(server, largestFile));
                System.out.println(samples.get(samples.size() - 1));
            }
            assertThat(server.status("arena").get("running").asBoolean())
                    .as(server.output())
                    .isTrue();
            String spawned = server.send("POST", "/arena/sql", "SELECT next_entity_id FROM world")
                    .body();
            System.out.println(spawned);
        }
        // The first third fills the history and the caches.
        List<Sample> middle = samples.subList(SAMPLES / 3, 2 * SAMPLES / 3);
        List<Sample> last = samples.subList(2 * SAMPLES / 3, SAMPLES);
        assertThat(most(last, Sample::heapBytes)).isLessThan(most(middle, Sample::heapBytes) * 11 / 10);
        assertThat(most(last, Sample::threads)).isLessThanOrEqualTo(most(middle, Sample::threads) + 3);
        assertThat(most(last, Sample::fileBytes)).isLessThan(most(middle, Sample::fileBytes) * 3 / 2);
        assertThat(most(samples, Sample::fileBytes)).isLessThan(maxBytes);
    }

    private static void command(ServerProcess server, String action) throws Exception {
        String event = "{\"type\": \"Command\", \"data\": {\"action\": \"" + action + "\"}}";
        assertThat(server.send("POST", "/arena/events", event).statusCode()).isEqualTo(202);
    }

    private static Sample sample(ServerProcess server, long fileBytes) throws Exception {
        Matcher live = LIVE_BYTES.matcher(jcmd(server, "GC.class_histogram"));
        assertThat(live.find()).isTrue();
        long threads = jcmd(server, "Thread.print")
                .lines()
                .filter(line -> line.startsWith("\""))
                .count();
        var status = server.status("arena");
        return new Sample(
                status.get("committedTick").asLong(),
                status.get("entityCount").asLong(),
                Long.parseLong(live.group(1)),
                threads,
                fileBytes);
    }

    private static String jcmd(ServerProcess server, String command) throws Exception {
        Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
        return ServerProcess.run(jcmd.toString(), Long.toString(server.pid()), command);
    }

    private static long most(List<Sample> samples, ToLongFunction<Sample> figure) {
        return samples.stream().mapToLong(figure).max().orElseThrow();
    }
}
