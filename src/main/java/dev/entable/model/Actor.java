package dev.entable.model;

import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Who makes a change and why, for the audit.
 *
 * <pre>{@code
 * new Actor("support:ann", "refund 4711").run(() -> world.edit(tx -> ...));
 * }</pre>
 *
 * @param name at most 200 characters
 * @param reason at most 1,000 characters
 */
public record Actor(@Nullable String name, @Nullable String reason) {
    private static final int MAX_NAME_LENGTH = 200;
    private static final int MAX_REASON_LENGTH = 1_000;
    private static final ThreadLocal<@Nullable Actor> CURRENT = new ThreadLocal<>();

    public Actor {
        check("actor", name, MAX_NAME_LENGTH);
        check("reason", reason, MAX_REASON_LENGTH);
    }

    /** The actor for whom this thread is working, if any. */
    public static Optional<Actor> current() {
        return Optional.ofNullable(CURRENT.get());
    }

    /** Does work on this thread. The audit names this actor for all that it changes, but for what systems do. */
    public <R extends @Nullable Object> R call(Supplier<R> work) {
        Actor outer = CURRENT.get();
        CURRENT.set(this);
        try {
            return work.get();
        } finally {
            CURRENT.set(outer);
        }
    }

    /** As {@link #call}, for work with no result. */
    public void run(Runnable work) {
        call(() -> {
            work.run();
            return work;
        });
    }

    private static void check(String part, @Nullable String given, int most) {
        String text = Objects.requireNonNullElse(given, "");
        if (text.codePointCount(0, text.length()) > most) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "The " + part + " " + Wording.quote(text) + " has more than " + Wording.number(most)
                            + " characters. Shorten it.");
        }
        Unicode.flaw(text).ifPresent(flaw -> {
            throw new EntableException(ErrorCode.INVALID_REQUEST, "The " + part + " has " + flaw + ". Remove it.");
        });
    }
}
