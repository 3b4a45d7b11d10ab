package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static dev.entable.sql.TestDatabase.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.engine.EntityImport;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.store.Store;
import dev.entable.store.WorldStore;
import dev.entable.store.journal.BadJournal;
import dev.entable.store.journal.FrameHeader;
import dev.entable.store.journal.StoredJournal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The journal's files, cut and damaged. There are two segments, of two frames each. */
class H2JournalTest {
    private final List<byte[]> frames = new ArrayList<>();
    private TestDatabase database;
    private List<String> saves;
    private Path older;
    private Path newer;

    @BeforeEach
    void kill(@TempDir Path folder) throws IOException {
        database = TestDatabase.Kind.H2.create(folder);
        try (KilledWorld world = new KilledWorld(database)) {
            for (int tick = 1; tick <= 4; tick++) {
                frames.add((tick == 3 ? world.beginSegment() : world).nextFrame());
                world.append(frames.get(tick - 1));
            }
            saves = world.saves;
        }
        try (Stream<Path> files = Files.list(folder.resolve("journal"))) {
            List<Path> sorted = files.sorted().toList();
            older = sorted.get(0);
            newer = sorted.get(1);
        }
    }

    @Test
    void aJournalCutAtAnyByteGivesTheFramesThatAreWhole() throws IOException {
        byte[] whole = Files.readAllBytes(newer);
        int third = FrameHeader.BYTES + frames.get(2).length;
        int fourth = third + FrameHeader.BYTES + frames.get(3).length;
        withJournal(journal -> {
            for (int length = 0; length <= whole.length; length++) {
                Files.write(newer, Arrays.copyOf(whole, length));
                assertThat(read(journal))
                        .containsExactlyElementsOf(frames.subList(0, length >= fourth ? 4 : length >= third ? 3 : 2));
            }
        });
    }

    @Test
    void aWorldGoesOnFromATornFrame() throws IOException {
        byte[] whole = Files.readAllBytes(newer);
        Files.write(newer, Arrays.copyOf(whole, whole.length - FrameHeader.BYTES - 1));

        try (Entable store = Entable.open(Options.database(database.url()).withCommitMode(CommitMode.JOURNAL))) {
            assertThat(save(store.existing("main"))).isEqualTo(saves.get(3));
            store.existing("main").step(2);
        }

        database.with(world -> assertThat(world.view().tick()).isEqualTo(5));
    }

    @Test
    void aFlippedBitInAnySyncedFrameIsRefused() throws IOException {
        withJournal(journal -> {
            for (Path file : List.of(older, newer)) {
                byte[] whole = Files.readAllBytes(file);
                for (int at = 0; at < whole.length; at++) {
                    byte[] flipped = whole.clone();
                    flipped[at] ^= (byte) (1 << (at % Byte.SIZE));
                    Files.write(file, flipped);
                    if (at < whole.length - FrameHeader.BYTES) {
                        assertThatThrownBy(() -> read(journal))
                                .isInstanceOf(BadJournal.class)
                                .hasMessageContaining("is damaged");
                    } else {
                        assertThat(read(journal)).containsExactlyElementsOf(frames);
                    }
                }
                Files.write(file, whole);
            }
        });
    }

    @Test
    void aFlippedBitInAFrameThatMayNotHaveBeenSyncedDropsIt() throws IOException {
        byte[] whole = Files.readAllBytes(newer);
        byte[] unsynced = Arrays.copyOf(whole, whole.length - FrameHeader.BYTES);
        unsynced[unsynced.length - 9] ^= 1;
        Files.write(newer, unsynced);

        database.with(world -> assertThat(save(world)).isEqualTo(saves.get(3)));
    }

    @Test
    void theLossOfTheNewestFileIsNoticed() throws IOException {
        Files.delete(newer);

        assertThat(refusal(ErrorCode.INVALID_TABLES, () -> database.with(World::view)))
                .contains("lacks its newest part", older.getParent().toString(), "after tick 0");
    }

    @Test
    void aDatabaseInMemoryCanHaveAJournalAndAnEncryptedOneCannot(@TempDir Path folder) {
        try (Entable store = Entable.open(Options.database("jdbc:h2:mem:").withCommitMode(CommitMode.JOURNAL))) {
            store.world("main").step(3);
            assertThat(store.world("main").sql("SELECT tick FROM world").rows()).containsExactly(List.of(3L));
        }
        Options encrypted = Options.database("jdbc:h2:" + folder.resolve("secret") + ";CIPHER=AES;PASSWORD=a b");
        assertThat(refusal(ErrorCode.INVALID_REQUEST, () -> Entable.open(encrypted.withCommitMode(CommitMode.JOURNAL))))
                .contains("is encrypted");
        Entable.open(encrypted).close();
        Options mistyped = Options.database("jdbc:h2:" + folder.resolve("secret") + ";CIPHER=AES;PASSWORD=c b");
        assertThat(refusal(ErrorCode.UNAVAILABLE, () -> Entable.open(mistyped))).contains("cannot be decrypted");
    }

    private interface Check {
        void on(StoredJournal journal) throws IOException;
    }

    private void withJournal(Check check) throws IOException {
        try (Store store = SqlStore.atUrl(database.url(), null, Limits.DEFAULT);
                WorldStore tables = store.claim("main").orElseThrow()) {
            check.on(tables.load(EntityImport.STORED).orElseThrow().journal());
        }
    }

    private static List<byte[]> read(StoredJournal journal) {
        List<byte[]> found = new ArrayList<>();
        journal.read(found::add);
        return found;
    }
}
