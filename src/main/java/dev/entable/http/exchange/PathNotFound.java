package dev.entable.http.exchange;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.util.Set;
import java.util.function.Supplier;

/** Marks a refusal whose unknown name or id stands in the path, which makes it a 404 rather than a 400. */
public final class PathNotFound extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Set<ErrorCode> UNKNOWN = Set.of(
            ErrorCode.UNKNOWN_WORLD,
            ErrorCode.UNKNOWN_COMPONENT,
            ErrorCode.UNKNOWN_ASSEMBLAGE,
            ErrorCode.UNKNOWN_ENTITY,
            ErrorCode.UNKNOWN_SYSTEM,
            ErrorCode.MISSING_COMPONENT);

    final EntableException refusal;

    public PathNotFound(EntableException refusal) {
        super(refusal.getMessage(), refusal, false, false);
        this.refusal = refusal;
    }

    /** Looks up something that the path names. */
    public static <T> T find(Supplier<T> lookUp) {
        try {
            return lookUp.get();
        } catch (EntableException e) {
            throw UNKNOWN.contains(e.code()) ? new PathNotFound(e) : e;
        }
    }

    /** Acts on something that the path names. */
    public static void act(Runnable action) {
        find(() -> {
            action.run();
            return action;
        });
    }
}
