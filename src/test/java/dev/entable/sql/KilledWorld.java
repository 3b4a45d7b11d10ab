package dev.entable.sql;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.engine.Version;
import dev.entable.engine.journal.JournalEncoder;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Limits;
import dev.entable.store.Attachment;
import dev.entable.store.Store;
import dev.entable.store.WorldStore;
import dev.entable.store.journal.JournalMark;
import dev.entable.world.Entity;
import java.util.ArrayList;
import java.util.List;

/**
 * Leaves the world {@code main} as a kill would at a chosen moment, by making a runner's calls to the store. The tables
 * hold tick 0, and each frame is one tick.
 */
final class KilledWorld implements AutoCloseable {
    record Ship(double x, String name, EntityId target) {}

    static final Component<Ship> SHIP = Component.of(Ship.class);

    /** The save of each tick. */
    final List<String> saves = new ArrayList<>();

    final WorldStore tables;
    JournalMark end = new JournalMark(0x0123456789abcdefL, 0);

    private final Store store;
    private final World world = Entable.inMemory().world("main");
    private JournalEncoder encoder;

    KilledWorld(TestDatabase database) {
        store = SqlStore.atUrl(database.url(), null, Limits.DEFAULT);
        tables = store.claim("main").orElseThrow();
        world.define(SHIP);
        world.edit(tx -> tx.spawn(new Ship(0, "first", null)));
        saves.add(TestDatabase.save(world));
        tables.replace(version(), List.of());
        beginSegment();
        tables.commit(version().since(version()), List.of(), end);
    }

    KilledWorld beginSegment() {
        tables.beginSegment(end);
        encoder = new JournalEncoder("main", Long.MAX_VALUE);
        return this;
    }

    KilledWorld ticks(int count) {
        for (int i = 0; i < count; i++) {
            append(nextFrame());
        }
        return this;
    }

    byte[] nextFrame(Attachment... attachments) {
        Version before = version();
        world.stepWith(tick -> {
            tick.update(SHIP, ship -> new Ship(ship.x() + 0.1, ship.name(), ship.target()));
            Entity oldest = tick.query(SHIP).first().orElseThrow();
            tick.spawn(new Ship(tick.tick(), "it's é\n" + tick.tick(), oldest.id()));
            if (tick.tick() % 2 == 0) {
                oldest.destroy();
            }
        });
        saves.add(TestDatabase.save(world));
        return encoder.encode(version().since(before), List.of(attachments));
    }

    void append(byte[] frame) {
        tables.append(end, frame);
        end = end.next();
    }

    private Version version() {
        return (Version) world.view();
    }

    /** Lets go of the database, and leaves the journal open. */
    @Override
    public void close() {
        store.close();
    }
}
