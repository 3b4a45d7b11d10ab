package dev.entable.sql;

import static dev.entable.sql.TestDatabase.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.sql.crash.Await;
import dev.entable.testing.Postgres;
import dev.entable.testing.Relay;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A PostgreSQL that is reached through a relay, which stops forwarding without closing anything. */
@Timeout(value = 200, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SilentConnectionTest {
    record Note(String text) {}

    private static final EntityId FIRST = new EntityId(1);
    private static final Component<Values> BOOK = Component.named(
            "Book",
            IntStream.range(0, 20)
                    .mapToObj(i -> Field.of("page" + i, FieldType.TEXT))
                    .toList());

    private final TestDatabase database = new TestDatabase(Postgres.shared().newDatabase());
    private Relay relay;
    private Entable store;
    private World world;

    @BeforeEach
    void open() throws IOException {
        database.with(direct -> direct.define(Component.of(Note.class), BOOK));
        int port = Postgres.shared().port();
        relay = new Relay(port);
        String url = database.url().replace(":" + port + "/", ":" + relay.port() + "/");
        store = new TestDatabase(url + "&socketTimeout=2").open();
        world = store.world("main");
        world.edit(tx -> tx.spawn(new Note("before")));
    }

    @AfterEach
    void close() throws IOException {
        relay.close();
        store.close();
    }

    @Test
    void aWriteThatGetsNoAnswerIsRefusedAndTheWorldTakesItsLockBack() throws Exception {
        relay.silenceAll();

        refusal(ErrorCode.UNAVAILABLE, () -> world.edit(tx -> tx.spawn(new Note("lost"))));
        int connections = relay.accepted();
        List<CompletableFuture<Boolean>> checks = Stream.generate(
                        () -> CompletableFuture.supplyAsync(store::healthy, task -> new Thread(task).start()))
                .limit(20)
                .toList();
        assertThat(checks).extracting(CompletableFuture::join).containsOnly(false);
        assertThat(relay.accepted() - connections)
                .as("attempts to connect, which those who wait together share")
                .isLessThan(checks.size());

        relay.silenceExisting();
        checkRecovery();
    }

    @Test
    void aWriteThatCannotEvenBeSentIsRefusedToo() throws Exception {
        // One row, so that it is one message, and larger than the sockets' buffers.
        Values row = Values.EMPTY;
        for (Field field : BOOK.fields()) {
            row = row.with(field.name(), "x".repeat(1_000_000));
        }
        Values large = row;
        world.edit(tx -> tx.entity(FIRST).add(BOOK));
        relay.silenceExisting();

        refusal(ErrorCode.UNAVAILABLE, () -> world.edit(tx -> tx.entity(FIRST).set(BOOK, large)));

        checkRecovery();
        assertThat(database.rows("SELECT length(page0) FROM world_main.k_book")).containsExactly("0");
    }

    private void checkRecovery() throws Exception {
        Await.until("the world is back", this::answers);
        world.edit(tx -> tx.spawn(new Note("after")));
        assertThat(database.rows("SELECT text FROM world_main.k_note ORDER BY knowledge_id"))
                .containsExactly("before", "after");
        assertThat(world.view().entityCount()).isEqualTo(2);
    }

    private boolean answers() {
        try {
            world.status();
            return true;
        } catch (EntableException e) {
            assertThat(e.code()).as(e.getMessage()).isEqualTo(ErrorCode.UNAVAILABLE);
            return false;
        }
    }
}
