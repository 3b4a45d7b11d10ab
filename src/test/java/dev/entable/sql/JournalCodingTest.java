package dev.entable.sql;

import static dev.entable.sql.TestDatabase.stream;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.engine.EntityImport;
import dev.entable.engine.Version;
import dev.entable.engine.journal.JournalEncoder;
import dev.entable.engine.journal.JournalReplay;
import dev.entable.engine.storage.Storage;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.save.read.SaveReader;
import dev.entable.store.RowRefusals;
import dev.entable.store.journal.BadJournal;
import dev.entable.testing.Tier;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Frames, from the encoder to the replay, with no database. */
class JournalCodingTest {
    enum Mood {
        A,
        B
    }

    record Body(
            double x, float y, int age, long odometer, boolean lit, Mood mood, EntityId friend, List<Integer> bag) {}

    record Rare(String name) {}

    record Spot(double x, double y) {}

    private static final Component<Body> BODY = Component.of(Body.class);
    private static final Component<Rare> RARE = Component.of(Rare.class);
    private static final Component<Spot> SPOT = Component.of(Spot.class);
    private static final long SEED = Long.getLong("entable.seed", 1);

    private final World world = Entable.inMemory().world("main");
    private final List<byte[]> frames = new ArrayList<>();
    private JournalEncoder encoder;
    private Version first;
    private Version last;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aReplayGivesTheStateThatWasJournaled(int round) {
        Random random = new Random(SEED + round);
        world.define(BODY, RARE);
        world.edit(tx -> IntStream.range(0, 1_500).forEach(i -> tx.spawn(body(random))));
        begin();
        for (int step = 0; step < 40; step++) {
            for (int ticks = random.nextInt(3); ticks > 0; ticks--) {
                world.stepWith(tick -> play(tick, random));
            }
            if (random.nextInt(10) == 0) {
                encoder = new JournalEncoder("main", Long.MAX_VALUE);
            }
            journal();
        }
        assertReplays();
    }

    @Test
    void soDoesThatOfTheValuesThatDatabasesMostLikeToAlter() {
        RandomScript script = new RandomScript(SEED);
        begin();
        for (int step = 0; step < 150; step++) {
            script.step(world);
            if (JournalEncoder.canEncode(last, (Version) world.view())) {
                journal();
            } else {
                assertReplays();
                begin();
            }
        }
    }

    @Test
    void aStraightLineCostsUnderAByteHoweverTicksAreGroupedAndWhateverIsWrittenBetweenThem() {
        Random random = new Random(SEED);
        world.define(SPOT);
        world.edit(tx -> random.doubles(1_000, 600, 900).forEach(x -> tx.spawn(new Spot(x, -x))));
        begin();
        for (int frame = 0; frame < 20; frame++) {
            for (int ticks = 1 + frame % 3; ticks > 0; ticks--) {
                world.stepWith(tick -> tick.update(SPOT, spot -> new Spot(spot.x() + 0.37, spot.y() - 0.01)));
            }
            journal();
            if (frame >= 2) {
                assertThat(frames.get(frames.size() - 1)).hasSizeLessThan(1_000);
            }
            world.edit(tx -> tx.entity(new EntityId(7)).set(new Spot(700, -700)));
            journal();
        }
        assertReplays();
    }

    @Test
    void aChangeThatNeedsTooMuchMemoryGivesNoFrame() {
        world.define(SPOT);
        Version empty = (Version) world.view();
        world.edit(tx -> IntStream.range(0, 1_000).forEach(i -> tx.spawn(new Spot(i, i))));
        Version full = (Version) world.view();

        assertThat(new JournalEncoder("main", 200_000).encode(full.since(empty), List.of()))
                .isNotNull();
        assertThat(new JournalEncoder("main", 20_000).encode(full.since(empty), List.of()))
                .isNull();
    }

    /** A checksum is no protection in a dump that someone made up. */
    @Test
    void anyBytesAreRefusedOrGiveAWorldThatLoads() {
        Random random = new Random(SEED);
        world.define(BODY, RARE);
        world.edit(tx -> IntStream.range(0, 6).forEach(i -> tx.spawn(body(random))));
        begin();
        for (int tick = 0; tick < 4; tick++) {
            world.stepWith(now -> play(now, random));
            world.setTickRate(1 + tick);
            journal();
        }
        int refused = 0;
        int rounds = Tier.rounds("entable.fuzz", 2_000, 10_000);
        for (int round = 0; round < rounds; round++) {
            List<byte[]> mangled = new ArrayList<>(frames.subList(0, 1 + random.nextInt(frames.size())));
            int which = random.nextInt(mangled.size());
            mangled.set(which, mangle(mangled.get(which), random));
            Version result;
            try {
                result = replay(mangled);
            } catch (BadJournal | EntableException e) {
                refused++;
                continue;
            }
            assertThat(SaveReader.read(stream(save(result)), Limits.DEFAULT, EntityImport.STORED)
                            .repairs())
                    .isEmpty();
        }
        assertThat(refused).isBetween(rounds / 10, rounds - rounds / 10);
    }

    private static byte[] mangle(byte[] frame, Random random) {
        byte[] bytes =
                Arrays.copyOf(frame, random.nextInt(8) == 0 ? 1 + random.nextInt(2 * frame.length) : frame.length);
        int at = random.nextInt(bytes.length);
        if (random.nextInt(4) == 0) {
            Arrays.fill(bytes, at, Math.min(bytes.length, at + 12), (byte) -random.nextInt(2));
        } else {
            bytes[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
        }
        return bytes;
    }

    private static Body body(Random random) {
        return new Body(
                random.nextInt(9) == 0 ? Double.longBitsToDouble(random.nextLong()) : random.nextGaussian(),
                random.nextFloat(),
                random.nextInt(),
                random.nextLong(),
                random.nextBoolean(),
                Mood.values()[random.nextInt(2)],
                null,
                List.of(random.nextInt(3)));
    }

    private static void play(Tick tick, Random random) {
        tick.update(
                random.nextInt(4) == 0 ? Query.of(RARE) : Query.all(),
                BODY,
                b -> new Body(
                        b.x() + 0.1,
                        b.y() * 1.01f,
                        b.age() + 3,
                        b.odometer() - 1,
                        b.lit(),
                        b.mood(),
                        b.friend(),
                        b.bag()));
        IntStream.range(0, 8).forEach(i -> tick.spawnTransient(body(random)));
        int deaths = random.nextInt(12) == 0 ? 3 : 60;
        EntityId newcomer =
                tick.spawn(body(random), new Rare("n" + random.nextInt(2))).id();
        for (Entity entity : tick.query(Query.all().includingInactive())) {
            switch (random.nextInt(deaths)) {
                case 0 -> entity.destroy();
                case 1 -> entity.set(new Body(1, 2, 3, 4, true, Mood.B, newcomer, List.of(5, 6)));
                case 3 -> entity.remove(random.nextBoolean() ? BODY : RARE);
                case 4 -> entity.set(new Rare("😀")).setLabel("rare").setActive(random.nextBoolean());
                default -> {}
            }
        }
    }

    /** Starts from the rows as the tables would give them, which lie in other blocks than the world's own. */
    private void begin() {
        last = (Version) world.view();
        Version read = (Version) SaveReader.read(stream(save(last)), Limits.DEFAULT, EntityImport.STORED)
                .snapshot();
        first = read.with(last.header());
        encoder = new JournalEncoder("main", Long.MAX_VALUE);
        frames.clear();
    }

    private void journal() {
        Version now = (Version) world.view();
        frames.add(encoder.encode(now.since(last), List.of()));
        last = now;
    }

    private void assertReplays() {
        Version replayed = replay(frames);
        assertThat(replayed.header()).isEqualTo(last.header());
        assertThat(save(replayed)).isEqualTo(save(last));
    }

    private Version replay(List<byte[]> all) {
        Storage rows = first.editRows();
        JournalReplay replay = new JournalReplay(
                first.header(), first.catalog(), rows, new RowRefusals(Limits.DEFAULT, ErrorCode.INVALID_SAVE));
        all.forEach(replay::apply);
        return first.with(replay.finish(), rows);
    }

    private String save(Version version) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(version, out);
        return out.toString(StandardCharsets.UTF_8);
    }
}
