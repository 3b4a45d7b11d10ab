package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.testing.Slow;
import dev.entable.world.ComponentStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a server that merges one level after another, each of which brings a component that the world lacks. */
@Slow
class MergeKillIT {
    private static final int LEVEL_SIZE = 2_000;

    @TempDir
    Path folder;

    @Test
    void aKillLeavesEachMergeWholeOrAbsent() throws Exception {
        String level = level();
        Random random = new Random(Long.getLong("entable.seed", 1));
        for (int kill = 0; kill < 3; kill++) {
            Path data = folder.resolve("data" + kill);
            AtomicInteger answered = new AtomicInteger();
            try (ServerProcess server = Launcher.plain(List.of(), List.of("--data", data.toString()))
                    .awaitAddress()) {
                CompletableFuture<Void> merges = CompletableFuture.runAsync(
                        () -> mergeUntilKilled(server, level, answered), task -> new Thread(task).start());
                Await.until("two merges are answered", () -> answered.get() >= 2 || merges.isDone());
                Thread.sleep(random.nextInt(500));
                server.kill();
                merges.join();
            }
            try (Entable store = Entable.open(data)) {
                World world = store.existing("main");
                List<ComponentStatus> components = world.view().components();
                assertThat(components)
                        .hasSizeBetween(Math.max(2, answered.get()), answered.get() + 1)
                        .allMatch(component -> component.entityCount() == LEVEL_SIZE);
                assertThat(world.view().entityCount()).isEqualTo((long) LEVEL_SIZE * components.size());
            }
        }
    }

    private static void mergeUntilKilled(ServerProcess server, String level, AtomicInteger answered) {
        try {
            while (true) {
                String renamed = level.replace("'Tile'", "'Tile" + answered.get() + "'");
                assertThat(server.send("POST", "/main/save", renamed).statusCode())
                        .isEqualTo(200);
                answered.incrementAndGet();
            }
        } catch (IOException | InterruptedException killed) {
            // The merge in progress may or may not have been committed.
        }
    }

    private String level() throws IOException {
        try (Entable store = Entable.inMemory()) {
            World world = store.world("main");
            world.define(Component.named("Tile", Field.of("height", FieldType.INT)));
            world.edit(tx -> {
                for (int i = 0; i < LEVEL_SIZE; i++) {
                    tx.spawn().set("Tile", Values.of("height", i));
                }
            });
            world.save(folder.resolve("level.sql"));
        }
        return Files.readString(folder.resolve("level.sql"));
    }
}
