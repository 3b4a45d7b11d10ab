package dev.entable.model;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A refusal or a failure. Its message gives culprit, reason and fix, one line for each problem. */
public final class EntableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Problem[] problems;

    public EntableException(ErrorCode code, String detail) {
        this(List.of(Problem.of(code, detail)), null);
    }

    public EntableException(ErrorCode code, String detail, @Nullable Throwable cause) {
        this(List.of(Problem.of(code, detail)), cause);
    }

    public EntableException(Problem problem) {
        this(List.of(problem), null);
    }

    /** Reports several problems at once; there must be at least one. */
    public EntableException(List<Problem> problems, @Nullable Throwable cause) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")), cause);
        if (problems.isEmpty()) {
            throw new IllegalArgumentException("An EntableException needs at least one problem.");
        }
        this.problems = problems.toArray(Problem[]::new);
    }

    /** The code of the first problem. */
    public ErrorCode code() {
        return problems[0].code();
    }

    /** Every problem found; never empty. */
    public List<Problem> problems() {
        return List.of(problems);
    }

    /**
     * The same problems, seen from the document that holds their subject at the JSON pointer {@code prefix}.
     *
     * @hidden
     */
    public EntableException under(String prefix) {
        return new EntableException(
                problems().stream().map(problem -> problem.under(prefix)).toList(), getCause());
    }
}
