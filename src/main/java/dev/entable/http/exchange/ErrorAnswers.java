package dev.entable.http.exchange;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.URI;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns whatever a route throws into an answer. */
public final class ErrorAnswers {
    private static final System.Logger LOG = System.getLogger("dev.entable.http.Server");

    private ErrorAnswers() {}

    public static void answer(Call call, Throwable thrown) {
        Reply reply = call.reply();
        try {
            if (reply.retract()) {
                refuse(call, thrown);
                call.body().discard(reply.connection());
            } else {
                log(
                        clientHasGone(thrown) ? Level.DEBUG : Level.WARNING,
                        call,
                        "failed after its answer had begun",
                        thrown);
                reply.abort(thrown);
            }
        } catch (IOException e) {
            reply.abort(e);
        }
    }

    /** Once an answer has begun, its only I/O is the writing to the client. */
    private static boolean clientHasGone(Throwable thrown) {
        return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).anyMatch(IOException.class::isInstance);
    }

    private static void refuse(Call call, Throwable thrown) throws IOException {
        if (thrown instanceof EntableException refusal && refusal.code() == ErrorCode.OWNED_ELSEWHERE) {
            redirect(call, refusal);
            return;
        }
        ProblemDocument problem = describe(call, thrown);
        if (problem.status() == 500) {
            log(Level.ERROR, call, "failed", thrown);
        }
        problem.send(call.reply());
    }

    private static ProblemDocument describe(Call call, Throwable thrown) {
        if (thrown instanceof PathNotFound missing) {
            return new ProblemDocument(404, missing.refusal.problems());
        }
        if (thrown instanceof EntableException refusal) {
            return ProblemDocument.of(refusal);
        }
        if (thrown instanceof OutOfMemoryError) {
            log(Level.WARNING, call, "ran out of memory", null);
            return ProblemDocument.of(
                    call.reads() ? ErrorCode.UNAVAILABLE : ErrorCode.OVER_LIMIT,
                    "The request does not fit in the server's memory. Make it smaller, or give Java more with -Xmx.");
        }
        return ProblemDocument.of(
                ErrorCode.INTERNAL_ERROR, "The server failed through a fault of its own. Its log has the details.");
    }

    private static void redirect(Call call, EntableException refusal) throws IOException {
        Optional<URI> owner;
        try {
            owner = call.owner();
        } catch (EntableException e) {
            ProblemDocument.of(e).send(call.reply());
            return;
        }
        owner.ifPresent(address -> call.reply()
                .header("Location", address.toString().replaceFirst("/+$", "") + call.rawPath() + call.rawQuery()));
        new ProblemDocument(owner.isPresent() ? 307 : 503, refusal.problems()).send(call.reply());
    }

    private static void log(Level level, Call call, String what, @Nullable Throwable thrown) {
        LOG.log(level, call.method() + " " + Wording.quote(call.rawPath()) + " " + what + ".", thrown);
    }
}
