package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.testing.Postgres;
import dev.entable.world.Query;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The folder that holds the same worlds in each way that one format stores them, and what they must open as. */
record Fixture(Path folder) {
    private static final String H2 = "entable.mv.db";
    private static final String KILLED_H2 = "killed-h2.zip";
    private static final String KILLED_DUMP = "killed-postgres.sql.gz";
    private static final String KILLED_CENSUS = ".killed.txt";
    private static final String CENSUS = ".census.txt";

    static Fixture of(int format) {
        return new Fixture(Path.of("src/test/resources/release/format-" + format));
    }

    List<String> worlds() throws IOException {
        return worldsWith(CENSUS);
    }

    /** The worlds that have a journal in the killed databases. */
    List<String> killedWorlds() throws IOException {
        return worldsWith(KILLED_CENSUS);
    }

    private List<String> worldsWith(String ending) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(ending))
                    .map(name -> name.replace(ending, ""))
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

    Path part() {
        return folder.resolve("zoo.part.sql");
    }

    Path killedCensus(String world) {
        return folder.resolve(world + KILLED_CENSUS);
    }

    Path dump() {
        return folder.resolve("postgres.sql.gz");
    }

    /** Writes the fixture with this build. The census is of worlds that no table or save has held. */
    void write(Path scratch) throws Exception {
        try (Entable store = Entable.inMemory()) {
            Specimen.build(store);
            store.existing(Specimen.ZOO).save(part(), Query.all().where("has(Purse)"), "Bag.items");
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
        dump(url, scratch, dump());
        writeKilled(scratch);
    }

    private void writeKilled(Path scratch) throws Exception {
        try (Entable store = KilledSpecimen.inMemory()) {
            for (String name : KilledSpecimen.JOURNALED) {
                Files.writeString(killedCensus(name), Surface.lines(Census.take(store.existing(name))));
            }
        }
        Path data = scratch.resolve("killed");
        KilledSpecimen.write(h2Url(data));
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve(KILLED_H2), Map.of("create", true))) {
            copyTree(data, zip.getPath("/"));
        }
        assertOnlyJournaled(h2Url(data));
        String url = Postgres.shared().newDatabase();
        KilledSpecimen.write(url);
        assertOnlyJournaled(url);
        dump(url, scratch, folder.resolve(KILLED_DUMP));
    }

    /** Otherwise opening the killed database would prove nothing of its journals. */
    void assertOnlyJournaled(String url) throws Exception {
        for (String name : killedWorlds()) {
            assertThat(KilledSpecimen.inTables(url, "SELECT tick FROM world_" + name + ".world"))
                    .as("the tick in the tables of %s; when recording, use an idle machine", name)
                    .isEqualTo(3);
        }
    }

    /** A copy of the H2 database. */
    Options h2(Path scratch) throws IOException {
        unpack(folder.resolve(H2 + ".gz"), scratch.resolve(H2));
        return Options.folder(scratch);
    }

    /** A new database into which PostgreSQL itself has restored the dump. */
    Options postgres(Path scratch) throws Exception {
        return Options.database(restore(dump(), scratch));
    }

    /** The URL of a copy of the killed H2 database. */
    String killedH2(Path scratch) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve(KILLED_H2))) {
            copyTree(zip.getPath("/"), scratch);
        }
        return h2Url(scratch);
    }

    String killedPostgres(Path scratch) throws Exception {
        return restore(folder.resolve(KILLED_DUMP), scratch);
    }

    private static String h2Url(Path data) {
        return "jdbc:h2:" + data.resolve("entable").toAbsolutePath() + ";USER=sa;MAX_COMPACT_TIME=0";
    }

    private static void dump(String url, Path scratch, Path packed) throws Exception {
        Path dump = scratch.resolve("postgres.sql");
        Tools.run(Postgres.shared().command("pg_dump", url, "--no-owner", "--file=" + dump));
        pack(dump, packed);
    }

    private static String restore(Path packed, Path scratch) throws Exception {
        Path dump = scratch.resolve("postgres.sql");
        unpack(packed, dump);
        String url = Postgres.shared().newDatabase();
        Tools.run(Postgres.shared().command("psql", url, "-qX1", "--set=ON_ERROR_STOP=1", "--file=" + dump));
        return url;
    }

    private static void copyTree(Path from, Path to) throws IOException {
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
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
