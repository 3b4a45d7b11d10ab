package dev.entable.bench;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.ChildOf;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Saving one player of many, and comparing two saves that differ in one entity. */
final class PartsAndDiffs {
    private static final int LARGEST = Integer.getInteger("entable.entities", 1_000_000);
    private static final int ENTITIES_OF_A_PLAYER = 10;
    private static final int SAVES_IN_A_ROUND = 200;

    record Player(int number) {}

    record Owned(EntityId owner, double weight) {}

    private record Times(double part, double diff) {}

    private PartsAndDiffs() {}

    static void run(Report report) throws Exception {
        if (new ProcessBuilder("./entable", "--version").inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("The jar could not be built.");
        }
        Times hundredth = measure(LARGEST / 100);
        Times tenth = measure(LARGEST / 10);
        Times all = measure(LARGEST);
        report.scaling("save 10 entities of " + Report.figure(LARGEST), tenth.part, all.part, "ms");
        report.scaling("diff, " + Report.figure(LARGEST / 10.0), hundredth.diff, tenth.diff, "ms");
        report.scaling("diff, " + Report.figure(LARGEST), tenth.diff, all.diff, "ms");
    }

    private static Times measure(int entities) throws Exception {
        try (Scratch scratch = new Scratch();
                Entable store = Entable.inMemory()) {
            int players = entities / ENTITIES_OF_A_PLAYER;
            World world = populate(store.world("main"), players);
            double round = Race.medians(9, List.of(() -> savePlayers(world, players)))[0];

            Path before = scratch.folder().resolve("before.sql");
            Path after = scratch.folder().resolve("after.sql");
            world.save(before);
            world.edit(tx -> tx.entity(new EntityId(1)).set(new Player(-1)));
            world.save(after);
            return new Times(round / SAVES_IN_A_ROUND, Race.medians(3, List.of(() -> diff(before, after)))[0]);
        }
    }

    private static World populate(World world, int players) {
        world.define(Component.of(Player.class), Component.of(Owned.class));
        world.edit(tx -> {
            for (int number = 0; number < players; number++) {
                Entity player = tx.spawn(new Player(number));
                for (int i = 1; i < ENTITIES_OF_A_PLAYER; i++) {
                    tx.spawn(i % 2 == 0 ? new ChildOf(player.id()) : new Owned(player.id(), i));
                }
            }
        });
        return world;
    }

    private static void savePlayers(World world, int players) {
        for (int i = 0; i < SAVES_IN_A_ROUND; i++) {
            Query one = Query.all().where("Player.number = ?", i * 7_919 % players);
            world.save(world.view(), OutputStream.nullOutputStream(), one, "Owned.owner");
        }
    }

    private static void diff(Path before, Path after) throws Exception {
        Process program = new ProcessBuilder(
                        "java", "-jar", "target/entable.jar", "diff", before.toString(), after.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(program.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (program.waitFor() != 0 || !output.equals("~ entity 1\n    ~ Player.number: 0 -> -1\n")) {
            throw new IllegalStateException("The diff is not the one changed entity: " + output);
        }
    }
}
