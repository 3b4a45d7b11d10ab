package dev.entable.http.exchange;

import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.Advice;
import java.io.IOException;
import java.util.List;
import org.eclipse.jetty.http.HttpStatus;

/** An error as RFC 9457 has it. The first problem stands at the top, and {@code errors} lists several. */
public record ProblemDocument(int status, List<Problem> problems) {
    public static final String CONTENT_TYPE = "application/problem+json";

    public static ProblemDocument of(EntableException refusal) {
        return new ProblemDocument(refusal.code().status(), refusal.problems());
    }

    static ProblemDocument of(ErrorCode code, String detail) {
        return new ProblemDocument(code.status(), List.of(Problem.of(code, detail)));
    }

    void send(Reply reply) throws IOException {
        if (status == 429 || status == 503) {
            reply.header("Retry-After", "1");
        }
        if (status == 401) {
            reply.header("WWW-Authenticate", "Bearer");
        }
        reply.status(status).bytes(CONTENT_TYPE, JsonOutput.toBytes(toJson()));
    }

    public JsonObject toJson() {
        JsonObject json = new JsonObject()
                .put("type", "about:blank")
                .put("title", HttpStatus.getMessage(status))
                .put("status", status);
        Iterable<Object> errors = JsonOutput.each(problems, problem -> add(new JsonObject(), problem));
        return add(json, problems.get(0)).putIf(problems.size() > 1, "errors", errors);
    }

    /** What a problem is, without its place. */
    public static JsonObject summary(Problem problem) {
        return add(new JsonObject(), Problem.of(problem.code(), problem.detail()));
    }

    private static JsonObject add(JsonObject json, Problem problem) {
        return json.put("code", problem.code().code())
                .put("detail", Advice.forRest(problem.detail()))
                .putIf(!problem.pointer().isEmpty(), "pointer", problem.pointer())
                .putIf(problem.line() > 0, "line", problem.line())
                .putIf(problem.column() > 0, "column", problem.column());
    }
}
