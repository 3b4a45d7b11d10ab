package dev.entable.bench;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.world.Game;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** A small program that uses only the released API, for {@link Starts} to run on either build in a new process. */
final class StartingProgram {
    record Position(double x, double y) {}

    record Velocity(double dx, double dy) {}

    private StartingProgram() {}

    /**
     * Takes the work, a folder or {@code memory}, and the file that the work reads. It prints a result on which both
     * builds must agree as soon as it has one. All works but {@code first} then print their own nanoseconds.
     */
    public static void main(String[] args) throws IOException {
        Options place = args[1].equals("memory") ? Options.inMemory() : Options.folder(Path.of(args[1]));
        if (args[0].equals("first")) {
            try (Entable store = Entable.open(place)) {
                System.out.println(firstEntity(store).view().entityCount());
            }
            return;
        }
        warmUp(args[1].equals("memory") ? place : Options.database("jdbc:h2:mem:"));
        long start = System.nanoTime();
        try (Entable store = Entable.open(place)) {
            World world = work(store, args[0], Path.of(args[2]));
            long nanos = System.nanoTime() - start;
            System.out.println(
                    world.view().entityCount() + " " + world.view().components().size());
            System.out.println(nanos);
        }
    }

    private static World firstEntity(Entable store) {
        Game game = Game.named("drift")
                .components(Component.of(Position.class), Component.of(Velocity.class))
                .build();
        World world = store.world("main", game);
        world.edit(tx -> tx.spawn(new Position(0, 0), new Velocity(60, 0)));
        return world;
    }

    /** Loads the libraries, so that what the first entity costs is not counted again. */
    private static void warmUp(Options place) {
        try (Entable store = Entable.open(place)) {
            World world = firstEntity(store);
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            world.save(world.view(), save);
            store.load("copy", new ByteArrayInputStream(save.toByteArray()));
        }
    }

    private static World work(Entable store, String work, Path file) throws IOException {
        if (work.equals("apply")) {
            store.world("main").apply(List.of(file));
        } else if (work.equals("save")) {
            World world = store.world("main");
            world.apply(List.of(file));
            world.edit(tx -> tx.definitions().assemblages().forEach(assemblage -> tx.spawn(assemblage.name())));
            world.save(file.resolveSibling("save.sql"));
        } else if (work.equals("fill")) {
            World source = Entable.inMemory().world("main");
            source.define(Component.of(Position.class), Component.of(Velocity.class));
            source.edit(tx ->
                    IntStream.range(0, 1_000_000).forEach(i -> tx.spawn(new Position(i, 0), new Velocity(i % 7, 1))));
            store.fork("main", source.view());
        } else if (work.equals("load")) {
            try (InputStream save = Files.newInputStream(file)) {
                store.load("main", save);
            }
        }
        return store.existing("main");
    }
}
