package dev.entable.release;

import dev.entable.cli.CommandSurface;
import dev.entable.model.ErrorCode;
import dev.entable.store.rows.Layout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One part of what a release promises, with the file that records it. */
enum Surface {
    JAVA("java.txt", () -> lines(JavaSurface.current())),
    COMMAND_LINE("cli.txt", () -> lines(CommandSurface.current())),
    ERROR_CODES("errors.txt", Surface::errorCodes),
    TABLES("tables.txt", Surface::tables),
    MIGRATIONS("migrations.txt", () -> checksums(Path.of("db/migrations"))),
    REST("openapi.yaml", () -> Files.readString(Path.of("api-spec/openapi.yaml")));

    final Path file;
    private final Callable<String> current;

    Surface(String name, Callable<String> current) {
        file = Path.of("src/test/resources/release/api", name);
        this.current = current;
    }

    String current() throws Exception {
        return current.call();
    }

    /** What a release promises. */
    String toRecord() throws Exception {
        return this == JAVA ? lines(JavaSurface.promised(Files.readAllLines(file))) : current();
    }

    /** What was promised in the first text and no longer holds in the second. */
    List<String> breaks(String released, String now) {
        if (this == REST) {
            return OpenApiComparison.breaks(released, now);
        }
        Set<String> facts = now.lines().collect(Collectors.toSet());
        return released.lines()
                .filter(fact -> !facts.contains(fact) && !asksNothingNow(fact, facts))
                .toList();
    }

    private static boolean asksNothingNow(String fact, Set<String> facts) {
        return facts.contains(fact.replaceFirst("(asks its users for) \\[.*", "$1 []"));
    }

    static String lines(Collection<String> facts) {
        return String.join("\n", facts) + "\n";
    }

    static String checksums(Path folder) throws Exception {
        List<String> sums = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                byte[] sum = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file));
                sums.add(HexFormat.of().formatHex(sum) + "  " + file.getFileName());
            }
        }
        return lines(sums);
    }

    private static String errorCodes() {
        return lines(Stream.of(ErrorCode.values())
                .map(code -> code.code() + " " + code.status())
                .sorted()
                .toList());
    }

    private static String tables() {
        return lines(Layout.fixedTables().stream()
                .flatMap(table -> table.columns().stream()
                        .map(column -> table.name() + "." + column.name() + " " + column.type()
                                + (column.nullable() ? "" : " NOT NULL")))
                .sorted()
                .toList());
    }
}
