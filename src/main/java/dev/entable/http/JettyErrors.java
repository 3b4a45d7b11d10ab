package dev.entable.http;

import dev.entable.document.JsonOutput;
import dev.entable.http.exchange.ProblemDocument;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.Wording;
import java.nio.ByteBuffer;
import java.util.List;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Gives the requests that Jetty refuses, before any route sees them, the same kind of error as all others. */
final class JettyErrors implements Request.Handler {
    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        int status = response.getStatus();
        Problem problem = problem(status, request.getAttribute(ErrorHandler.ERROR_MESSAGE));
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, ProblemDocument.CONTENT_TYPE);
        byte[] body = JsonOutput.toBytes(new ProblemDocument(status, List.of(problem)).toJson());
        response.write(true, ByteBuffer.wrap(body), callback);
        return true;
    }

    private static Problem problem(int status, @Nullable Object message) {
        return switch (status) {
            case 404 -> Problem.of(ErrorCode.NOT_FOUND, "There is no such route. /docs lists them.");
            case 414, 431 ->
                Problem.of(
                        ErrorCode.OVER_LIMIT,
                        "The URL and the headers are over the limit of " + Wording.number(Server.HEADER_BYTES)
                                + " bytes. Shorten them.");
            case 500 -> Problem.of(ErrorCode.INTERNAL_ERROR, "The server failed. Its log has the details.");
            case 503 -> Problem.of(ErrorCode.UNAVAILABLE, "The server is stopping. Try again when it is back.");
            default -> {
                String reason = message == null ? HttpStatus.getMessage(status) : message.toString();
                yield Problem.of(
                        ErrorCode.INVALID_REQUEST,
                        "The request is not valid HTTP: " + Wording.quote(reason)
                                + ". Check its headers, and percent-encode its URL as UTF-8.");
            }
        };
    }
}
