package dev.entable.sql.select;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Limits;
import dev.entable.testing.Postgres;
import dev.entable.world.Entity;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The same small world on each database. */
final class Zoo implements AutoCloseable {
    enum Kind {
        CAT,
        DOG
    }

    record Animal(Kind kind, int legs, long serial, float speed, double weight, boolean tame, String motto) {}

    record Keeper(EntityId favourite, List<String> keys) {}

    private final List<Entable> stores;

    Zoo(Path folder, Limits limits) {
        stores = Stream.of(
                        Options.folder(folder),
                        Options.database(Postgres.shared().newDatabase()))
                .map(options -> Entable.open(options.withLimits(limits)))
                .toList();
        worlds("zoo").forEach(Zoo::fill);
    }

    /** The world of this name on H2, then on PostgreSQL. */
    List<World> worlds(String name) {
        return stores.stream().map(store -> store.world(name)).toList();
    }

    List<World> worlds() {
        return worlds("zoo");
    }

    private static void fill(World world) {
        world.define(Component.of(Animal.class), Component.of(Keeper.class));
        world.edit(tx -> {
            Entity tom = tx.spawn(new Animal(Kind.CAT, 4, 9007199254740993L, 0.1f, 2.5, true, "it's \\ {0}; --"));
            tom.setLabel("tom");
            tx.spawn(new Animal(Kind.DOG, 3, Long.MAX_VALUE, 2f, 30, true, "Woof"))
                    .setLabel("Rex");
            tx.spawn(new Animal(Kind.CAT, 4, 1, 8f, -0.5, false, "é😀"));
            tx.spawn(new Keeper(tom.id(), List.of("gate"))).setLabel("ann");
        });
        world.step(2);
    }

    @Override
    public void close() {
        stores.forEach(Entable::close);
    }
}
