package dev.entable.bench;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.EntityId;
import dev.entable.world.Tick;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;

/** Entable with no database. Each tick still makes a new version that could be undone, read or committed. */
final class EntableContender implements Contender {
    private final World world;
    private final long[] ids;
    private Consumer<Tick> work;
    private final Consumer<Tick> move;

    EntableContender(int places, Consumer<Tick> move) {
        this.move = move;
        world = Entable.inMemory().world("main", Drift.game(tick -> work.accept(tick)));
        ids = new long[places];
    }

    @Override
    public void replace(int[] places, IntUnaryOperator kindOfPlace) {
        work = tick -> {
            for (int place : places) {
                if (ids[place] != 0) {
                    tick.entity(new EntityId(ids[place])).destroy();
                }
                ids[place] = Drift.spawn(tick, place, kindOfPlace.applyAsInt(place))
                        .id()
                        .value();
            }
        };
        world.step();
    }

    @Override
    public void move() {
        work = move;
        world.step();
    }

    @Override
    public double[] positions() {
        return LongStream.of(ids)
                .mapToObj(id -> world.view().entity(new EntityId(id)).get(Drift.POSITION))
                .flatMapToDouble(position -> Arrays.stream(new double[] {position.x(), position.y()}))
                .toArray();
    }
}
