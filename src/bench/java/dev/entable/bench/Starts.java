package dev.entable.bench;

import dev.entable.testing.Programs;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Starting, opening and loading, beside the released build. Each figure is from a new process with no JVM options. */
final class Starts {
    private static final int COMPONENTS = 580;
    private static final List<String> TYPES = List.of("int", "double", "text", "bool", "float", "json", "long");

    private interface Place {
        String of(int side) throws IOException;
    }

    private final Report report;
    private final Scratch scratch;
    private final List<String> jars;
    private final Path program;

    private Starts(Report report, Scratch scratch, String released) throws IOException {
        this.report = report;
        this.scratch = scratch;
        jars = List.of("target/entable.jar", released);
        program = scratch.folder();
        for (Class<?> type : StartingProgram.class.getNestMembers()) {
            String name = type.getName().replace('.', '/') + ".class";
            try (InputStream bytes = type.getResourceAsStream("/" + name)) {
                Files.createDirectories(program.resolve(name).getParent());
                Files.copy(bytes, program.resolve(name));
            }
        }
    }

    static void run(Report report) throws Exception {
        String released = System.getProperty("entable.released", "");
        if (released.isEmpty()) {
            report.note("The rows beside the released build were skipped. Give its jar as -Dentable.released=PATH.");
            return;
        }
        if (new ProcessBuilder("./entable", "--version").inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("The jar could not be built.");
        }
        try (Scratch scratch = new Scratch()) {
            Starts starts = new Starts(report, scratch, released);
            starts.firstEntity();
            starts.manyComponents();
            starts.manyEntities();
        }
    }

    private void firstEntity() throws Exception {
        race("first entity in a new process, in memory", 9, "first", side -> "memory", program);
        race("first entity in a new process, new H2 folder", 5, "first", side -> newFolder(), program);
        List<Path> stored = storedByEach("first");
        race(
                "first entity in a new process, existing H2 folder",
                5,
                "first",
                side -> copyOf(stored.get(side)),
                program);
    }

    private void manyComponents() throws Exception {
        Path document = Files.writeString(scratch.folder().resolve("definitions.json"), definitions());
        // Both builds read a save of the released one.
        millis(jars.get(1), "save", "memory", document, new HashSet<>());
        race("apply 580 components, H2", 3, "apply", side -> newFolder(), document);
        race("load a save of 580 components, H2", 3, "load", side -> newFolder(), document.resolveSibling("save.sql"));
    }

    private void manyEntities() throws Exception {
        List<Path> stored = storedByEach("fill");
        race(
                "open a stored world of 1,000,000, H2",
                3,
                "open",
                side -> stored.get(side).toString(),
                program);
    }

    /** A folder for each build, in its own format. */
    private List<Path> storedByEach(String work) throws Exception {
        List<Path> folders = List.of(scratch.folder(), scratch.folder());
        for (int side = 0; side < folders.size(); side++) {
            millis(jars.get(side), work, folders.get(side).toString(), program, new HashSet<>());
        }
        return folders;
    }

    /** Components of 1 to 6 fields, and half as many assemblages. Each has 6 components, and a third have a parent. */
    private static String definitions() {
        String components = members(
                COMPONENTS,
                "Part",
                part -> "{\"fields\": "
                        + members(1 + part % 6, "field", field -> '"' + TYPES.get((part + field) % TYPES.size()) + '"')
                        + "}");
        String assemblages = members(
                COMPONENTS / 2,
                "Thing",
                thing -> IntStream.range(0, 6)
                        .map(i -> (2 * thing + i) % COMPONENTS)
                        .mapToObj(part -> "\"Part" + part + "\": {\"field0\": " + value(part) + "}")
                        .collect(Collectors.joining(
                                ", ",
                                "{" + (thing % 3 == 2 ? "\"extends\": [\"Thing" + thing / 2 + "\"], " : "")
                                        + "\"components\": {",
                                "}}")));
        return "{\"components\": " + components + ", \"assemblages\": " + assemblages + "}";
    }

    private static String value(int part) {
        return switch (TYPES.get(part % TYPES.size())) {
            case "text" -> "\"some text\"";
            case "bool" -> "true";
            case "json" -> "[1, 2, 3]";
            default -> "7";
        };
    }

    private static String members(int count, String prefix, IntFunction<String> value) {
        return IntStream.range(0, count)
                .mapToObj(i -> '"' + prefix + i + "\": " + value.apply(i))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private String newFolder() throws IOException {
        return scratch.folder().toString();
    }

    private String copyOf(Path stored) throws IOException {
        Path copy = scratch.folder();
        Files.copy(stored.resolve("entable.mv.db"), copy.resolve("entable.mv.db"));
        return copy.toString();
    }

    /** The builds take turns, and which of them goes first changes with each round. */
    private void race(String row, int rounds, String work, Place place, Path file) throws Exception {
        double[][] times = new double[2][rounds];
        Set<String> results = new HashSet<>();
        for (int run = 0; run < 2 * rounds; run++) {
            int side = (run + run / 2) % 2;
            times[side][run / 2] = millis(jars.get(side), work, place.of(side), file, results);
        }
        if (results.size() != 1) {
            throw new IllegalStateException("The builds differ in '" + row + "': " + results);
        }
        report.atMost(0.5, row, Race.percentile(times[0], 50), "released", Race.percentile(times[1], 50), "ms");
    }

    private double millis(String jar, String work, String place, Path file, Set<String> results) throws Exception {
        String path = program + File.pathSeparator + jar;
        long start = System.nanoTime();
        Process process = new ProcessBuilder(
                        Programs.JAVA, "-cp", path, StartingProgram.class.getName(), work, place, file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader out = process.inputReader()) {
            results.add(out.readLine());
            long untilResult = System.nanoTime() - start;
            String own = out.readLine();
            if (process.waitFor() != 0) {
                throw new IllegalStateException("The program failed on " + jar + ".");
            }
            return (own == null ? untilResult : Long.parseLong(own)) / 1e6;
        }
    }
}
