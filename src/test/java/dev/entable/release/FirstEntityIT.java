package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.testing.Programs;
import dev.entable.world.Game;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a new process loads is what its start costs, so the slow libraries must stay off the way to a first entity. */
class FirstEntityIT {
    private static final List<String> NEVER = List.of(
            "org.jooq.",
            "org.flywaydb.core.Flyway",
            "com.fasterxml.jackson.databind.",
            "org.slf4j.",
            "org.postgresql.",
            "dev.entable.games.arena.Components",
            "java.text.Normalizer");

    @TempDir
    Path folder;

    /** The program under test. It takes a folder, or {@code memory}. */
    static final class FirstEntity {
        record Position(double x, double y) {}

        public static void main(String[] args) {
            Game game =
                    Game.named("drift").components(Component.of(Position.class)).build();
            try (Entable store = args[0].equals("memory") ? Entable.inMemory() : Entable.open(Path.of(args[0]))) {
                World world = store.world("main", game);
                world.edit(tx -> tx.spawn(new Position(1, 2)));
                world.define(Component.named(
                        "Shape", Field.of("sides", FieldType.JSON).withDefault(Json.parse("[1]"))));
                world.save(world.view(), OutputStream.nullOutputStream());
                System.out.println(world.view().entityCount() + " spawned");
            }
        }
    }

    @Test
    void inMemoryNeedsNoDatabase() throws Exception {
        assertThat(loaded("memory", 1)).noneMatch(name -> name.startsWith("org.h2.") || isSlow(name));
    }

    @Test
    void aNewAndAnExistingFolderNeedOnlyH2() throws Exception {
        String data = folder.resolve("data").toString();

        assertThat(loaded(data, 1)).contains("org.h2.mvstore.MVStore").noneMatch(FirstEntityIT::isSlow);
        assertThat(loaded(data, 2)).noneMatch(FirstEntityIT::isSlow);
    }

    private static boolean isSlow(String name) {
        return NEVER.stream().anyMatch(name::startsWith);
    }

    private List<String> loaded(String place, int entities) throws Exception {
        Path log = folder.resolve("classes" + entities + ".txt");
        Path tests = Path.of(
                getClass().getProtectionDomain().getCodeSource().getLocation().toURI());
        String output = Tools.run(List.of(
                Programs.JAVA,
                "-Xlog:class+load:file=" + log + ":none",
                "-cp",
                System.getProperty("entable.jar") + File.pathSeparator + tests,
                FirstEntity.class.getName(),
                place));

        assertThat(output).contains(entities + " spawned");
        List<String> names = Files.readAllLines(log).stream()
                .map(line -> line.split(" ", 2)[0])
                .toList();
        assertThat(names).contains(FirstEntity.Position.class.getName());
        return names;
    }
}
