package dev.entable.runtime;

import dev.entable.World;
import dev.entable.engine.Draft;
import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.runtime.commit.CommitQueue;
import dev.entable.runtime.commit.Publication;
import dev.entable.store.Attachment.KeptAnswer;
import dev.entable.store.Heap;
import dev.entable.text.Sha256;
import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import dev.entable.world.Event;
import dev.entable.world.Transaction;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs the functions of one world's writes: waiting for the disk or not, as a dry run, or once for a key. */
final class WorldWrites {
    private static final int MAX_KEY_LENGTH = 255;

    /** The first use of a key, which may be on its way to the disk. The answer is null if only the tables have it. */
    private record FirstUse(
            CommitQueue commits,
            CommitQueue.Receipt receipt,
            long stamp,
            @Nullable KeptAnswer answer,
            boolean earlier) {}

    private final WorldRunner runner;

    /** Completes the futures of {@link #submit} in order. On the commit thread, a callback that writes would wait for itself. */
    private final Executor callbacks;

    WorldWrites(WorldRunner runner) {
        this.runner = runner;
        callbacks = new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
            Thread thread = new Thread(task, "entable-submit-" + runner.name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Runs a function on a draft, and publishes the draft unless this is a dry run. */
    <R extends @Nullable Object> R transact(Function<Draft, R> function, boolean keep) {
        List<R> result = new ArrayList<>(1);
        runner.change(head -> {
            Revision revision = revise(head, draft -> result.add(function.apply(draft)), keep);
            return keep ? revision : Revision.of(head);
        });
        return result.get(0);
    }

    <R extends @Nullable Object> CompletableFuture<R> submit(Function<Transaction, R> function) {
        List<R> result = new ArrayList<>(1);
        runner.throttle();
        CommitQueue.Receipt receipt =
                runner.submit(head -> revise(head, draft -> result.add(function.apply(draft)), true));
        return CompletableFuture.supplyAsync(
                () -> {
                    receipt.await();
                    runner.closeDropped();
                    return result.get(0);
                },
                callbacks);
    }

    World.Once once(@Nullable String subject, String key, String request, Function<Transaction, String> function) {
        if (key.isEmpty() || key.length() > MAX_KEY_LENGTH || Unicode.flaw(key).isPresent()) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "The idempotency key " + Wording.quote(key) + " is not text of 1 to " + MAX_KEY_LENGTH
                            + " characters. Give a random UUID.");
        }
        UUID keyHash = subject == null
                ? IdempotencyKeys.ofHost(hash(key))
                : IdempotencyKeys.ofPlayer(hash(subject), hash(subject + '\0' + key));
        UUID requestHash = hash(request);
        runner.throttleWrite();
        FirstUse first = runner.exclusively(current -> firstUse(current, keyHash, requestHash, function));
        first.receipt.await();
        runner.closeDropped();
        KeptAnswer answer = first.answer != null
                ? first.answer
                : first.commits.tables().answer(first.stamp).orElseThrow(WorldWrites::justForgotten);
        if (!answer.request().equals(requestHash)) {
            throw new EntableException(
                    ErrorCode.KEY_REUSED,
                    "The idempotency key " + Wording.quote(key) + " has been used for another request. Give each new"
                            + " request a new key, and repeat a request exactly.");
        }
        return new World.Once(answer.text(), first.earlier);
    }

    private FirstUse firstUse(CommitQueue current, UUID key, UUID request, Function<Transaction, String> function) {
        IdempotencyKeys keys = runner.keys;
        Long stamp = keys.stampOf(key);
        if (stamp != null) {
            return new FirstUse(current, current.receipt(), stamp, keys.recent(stamp), true);
        }
        keys.checkRoom(key);
        List<String> text = new ArrayList<>(1);
        Revision revision = revise(current.head(), draft -> text.add(storable(function.apply(draft))), true);
        KeptAnswer answer = new KeptAnswer(keys.nextStamp(), key, request, text.get(0));
        CommitQueue.Receipt receipt =
                runner.publish(current, Publication.of(revision).with(answer));
        keys.add(answer);
        return new FirstUse(current, receipt, answer.stamp(), answer, false);
    }

    private static String storable(String answer) {
        Unicode.flaw(Objects.requireNonNull(answer, "The function of writeOnce must return its answer."))
                .ifPresent(flaw -> {
                    throw new EntableException(
                            ErrorCode.INVALID_VALUE, "The answer has " + flaw + ", which cannot be stored. Remove it.");
                });
        return answer;
    }

    private static EntableException justForgotten() {
        return new EntableException(
                ErrorCode.BUSY,
                "The idempotency key has just expired, or a load or rewind has forgotten it. Send the request again to"
                        + " run it anew.");
    }

    private static UUID hash(String text) {
        ByteBuffer digest = ByteBuffer.wrap(Sha256.start().digest(text.getBytes(StandardCharsets.UTF_8)));
        return new UUID(digest.getLong(), digest.getLong());
    }

    private Revision revise(Version head, Consumer<Draft> work, boolean keep) {
        Draft draft = new Draft(head);
        try {
            work.accept(draft);
            Revision revision = draft.finish();
            List<Event> emitted = draft.allEvents();
            if (keep && !emitted.isEmpty()) {
                runner.inputs.addEmitted(emitted);
            }
            return revision;
        } catch (OutOfMemoryError e) {
            throw Heap.exhausted("The change");
        } finally {
            draft.end();
            runner.ended(draft);
        }
    }
}
