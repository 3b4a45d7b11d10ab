package dev.entable.http;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.Advice;
import java.io.IOException;
import java.util.List;
import org.eclipse.jetty.http.HttpStatus;

/** An error as RFC 9457 has it. The first problem stands at the top, and {@code errors} lists several. */
record ProblemDocument(int status, List<Problem> problems) implements JsonBody {
    static final String CONTENT_TYPE = "application/problem+json";

    static ProblemDocument of(EntableException refusal) {
        return new ProblemDocument(refusal.code().status(), refusal.problems());
    }

    static ProblemDocument of(ErrorCode code, String detail) {
        return new ProblemDocument(code.status(), List.of(Problem.of(code, detail)));
    }

    void send(Reply reply) throws IOException {
        if (status == 429 || status == 503) {
            reply.header("Retry-After", "1");
        }
        reply.status(status).bytes(CONTENT_TYPE, toBytes());
    }

    @Override
    public void write(JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeStringField("type", "about:blank");
        out.writeStringField("title", HttpStatus.getMessage(status));
        out.writeNumberField("status", status);
        members(out, problems.get(0));
        if (problems.size() > 1) {
            out.writeArrayFieldStart("errors");
            for (Problem problem : problems) {
                out.writeStartObject();
                members(out, problem);
                out.writeEndObject();
            }
            out.writeEndArray();
        }
        out.writeEndObject();
    }

    /** Writes the members that say what a problem is, without its place. */
    static void summary(JsonGenerator out, Problem problem) throws IOException {
        out.writeStringField("code", problem.code().code());
        out.writeStringField("detail", Advice.forRest(problem.detail()));
    }

    private static void members(JsonGenerator out, Problem problem) throws IOException {
        summary(out, problem);
        if (!problem.pointer().isEmpty()) {
            out.writeStringField("pointer", problem.pointer());
        }
        if (problem.line() > 0) {
            out.writeNumberField("line", problem.line());
        }
        if (problem.column() > 0) {
            out.writeNumberField("column", problem.column());
        }
    }
}
