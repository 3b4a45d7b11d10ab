package dev.entable.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs the benchmarks and prints their table. With no arguments it runs every part; otherwise the parts named. The
 * table, and a chart of the whole game's tick, are also written to target/bench.
 */
public final class Suite {
    private interface Part {
        void run(Report report) throws Exception;
    }

    private Suite() {}

    public static void main(String[] args) throws Exception {
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "error");
        Map<String, Part> parts = new LinkedHashMap<>();
        Trial trial = new Trial();
        parts.put("systems", report -> OrdinaryCode.run(report, trial));
        parts.put("game", report -> WholeGame.run(report, trial));
        parts.put("full", report -> WholeGame.withEverything(report, trial));
        parts.put("react", Reacting::run);
        parts.put("within", report -> Searches.within(report, trial));
        parts.put("lookup", report -> Searches.lookUps(report, trial));
        parts.put("top", report -> TopTen.run(report, trial));
        parts.put("paging", Searches::paging);
        parts.put("movement", InMemory::movement);
        parts.put("spawn", InMemory::spawning);
        parts.put("heap", HeapUse::run);
        parts.put("commit", Commits::run);
        parts.put("audit", Auditing::run);
        parts.put("background", BackgroundCommits::run);
        parts.put("journal", Journaling::onTheClock);
        parts.put("random", Journaling::worstCase);
        parts.put("advance", Journaling::ownLoop);
        parts.put("replay", KilledOpening::run);
        parts.put("sql", SqlWrites::run);
        parts.put("save", SaveAndLoad::run);
        parts.put("parts", PartsAndDiffs::run);
        parts.put("http", Requests::run);
        parts.put("players", Players::run);
        parts.put("start", Starts::run);
        parts.put("growth", Growth::run);
        List<String> named = Stream.of(args).filter(word -> !trial.accept(word)).toList();
        List<String> chosen = named.isEmpty() ? List.copyOf(parts.keySet()) : named;
        if (!parts.keySet().containsAll(chosen)) {
            System.err.println("The parts are " + String.join(", ", parts.keySet()) + ".");
            System.err.println("The options are " + Trial.OPTIONS + ".");
            System.exit(2);
        }
        Report report = new Report();
        for (String part : chosen) {
            parts.get(part).run(report);
        }
        Path folder = Files.createDirectories(Path.of("target", "bench"));
        Files.writeString(folder.resolve("performance.md"), report.markdown());
        if (!report.ticks().isEmpty()) {
            Files.writeString(folder.resolve("performance.svg"), Chart.of(report.ticks()));
        }
        System.out.println(report.markdown());
        System.exit(0);
    }
}
