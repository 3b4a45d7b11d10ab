package dev.entable.release;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.testing.Postgres;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The folder that holds the same worlds in each way that one format stores them, and what they must open as. */
record Fixture(Path folder) {
    private static final String H2 = "entable.mv.db";
    private static final String CENSUS = ".census.txt";

    static Fixture of(int format) {
        return new Fixture(Path.of("src/test/resources/release/format-" + format));
    }

    List<String> worlds() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(CENSUS))
                    .map(name -> name.replace(CENSUS, ""))
                    .sorted()
                    .toList();
        }
    }

    Path census(String world) {
        return folder.resolve(world + CENSUS);
    }

    Path save(String world) {
        return folder.resolve(world + ".sql");
    }

    Path dump() {
        return folder.resolve("postgres.sql.gz");
    }

    /** Writes the fixture with this build. The census is of worlds that no table or save has held. */
    void write(Path scratch) throws Exception {
        try (Entable store = Entable.inMemory()) {
            Specimen.build(store);
            for (String name : store.worldNames()) {
                store.existing(name).save(save(name));
                Files.writeString(census(name), Surface.lines(Census.take(store.existing(name))));
            }
        }
        try (Entable store = Entable.open(scratch)) {
            Specimen.build(store);
        }
        pack(scratch.resolve(H2), folder.resolve(H2 + ".gz"));
        String url = Postgres.shared().newDatabase();
        try (Entable store = Entable.open(Options.database(url))) {
            Specimen.build(store);
        }
        Path dump = scratch.resolve("postgres.sql");
        Tools.run(Postgres.shared().command("pg_dump", url, "--no-owner", "--file=" + dump));
        pack(dump, dump());
    }

    /** A copy of the H2 database. */
    Options h2(Path scratch) throws IOException {
        unpack(folder.resolve(H2 + ".gz"), scratch.resolve(H2));
        return Options.folder(scratch);
    }

    /** A new database into which PostgreSQL itself has restored the dump. */
    Options postgres(Path scratch) throws Exception {
        Path dump = scratch.resolve("postgres.sql");
        unpack(dump(), dump);
        String url = Postgres.shared().newDatabase();
        Tools.run(Postgres.shared().command("psql", url, "-qX1", "--set=ON_ERROR_STOP=1", "--file=" + dump));
        return Options.database(url);
    }

    private static void pack(Path file, Path packed) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            Files.copy(file, out);
        }
    }

    private static void unpack(Path packed, Path file) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(packed))) {
            Files.copy(in, file);
        }
    }
}
