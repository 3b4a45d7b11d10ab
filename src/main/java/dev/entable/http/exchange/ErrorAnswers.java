package dev.entable.http.exchange;

import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.Wording;
import dev.entable.world.Refusal;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.URI;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns whatever a route throws into an answer. */
public final class ErrorAnswers {
    private static final System.Logger LOG = System.getLogger("dev.entable.http.Server");

    /** The refusals that speak only of a player's own request. Others may name systems, tables or components. */
    private static final Set<ErrorCode> FOR_PLAYERS = EnumSet.of(
            ErrorCode.INVALID_REQUEST,
            ErrorCode.SYNTAX_ERROR,
            ErrorCode.INVALID_NAME,
            ErrorCode.INVALID_VALUE,
            ErrorCode.UNKNOWN_FIELD,
            ErrorCode.UNAUTHORIZED,
            ErrorCode.FORBIDDEN,
            ErrorCode.OVER_LIMIT,
            ErrorCode.KEY_REUSED,
            ErrorCode.COMMAND_REFUSED,
            ErrorCode.COMMAND_FAILED,
            ErrorCode.BUSY);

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

    /** What the caller may be told of a failure. */
    public static ProblemDocument describe(Call call, Throwable thrown) {
        ProblemDocument problem = inFull(call, thrown);
        ErrorCode code = problem.problems().get(0).code();
        if (call.player() == null) {
            return problem;
        }
        Throwable cause = thrown.getCause();
        if (code == ErrorCode.INVALID_VALUE && cause != null && !(cause instanceof EntableException)) {
            // The message quotes what a record's constructor threw, or names the game's classes.
            String reason = cause instanceof Refusal
                    ? String.valueOf(cause.getMessage())
                    : "The game does not take these values. Check them against the fields that it expects.";
            return new ProblemDocument(
                    problem.status(),
                    List.of(Problem.of(code, reason)
                            .under(problem.problems().get(0).pointer())));
        }
        if (FOR_PLAYERS.contains(code)) {
            return problem;
        }
        String detail = switch (code) {
            case UNKNOWN_COMMAND -> "The game has no such command. Check its name.";
            case OWNED_ELSEWHERE -> "Another server has this world. Ask again, at 'owner' if it is given.";
            default -> "The world cannot answer now. Try again later.";
        };
        return new ProblemDocument(problem.status(), List.of(Problem.of(code, detail)));
    }

    private static ProblemDocument inFull(Call call, Throwable thrown) {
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
            describe(call, e).send(call.reply());
            return;
        }
        List<Problem> problems = describe(call, refusal).problems();
        String address =
                owner.map(uri -> uri.toString().replaceFirst("/+$", "")).orElse(null);
        if (address == null) {
            new ProblemDocument(503, problems).send(call.reply());
        } else if (call.player() == null) {
            call.reply().header("Location", address + call.rawPath() + call.rawQuery());
            new ProblemDocument(307, problems).send(call.reply());
        } else {
            // A browser drops the token when it follows a redirect to another origin.
            JsonObject json = new ProblemDocument(421, problems).toJson().put("owner", address);
            call.reply().status(421).bytes(ProblemDocument.CONTENT_TYPE, JsonOutput.toBytes(json));
        }
    }

    private static void log(Level level, Call call, String what, @Nullable Throwable thrown) {
        LOG.log(level, call.method() + " " + Wording.quote(call.rawPath()) + " " + what + ".", thrown);
    }
}
