package dev.entable.cli.backend;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.entable.document.Node;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Talks HTTP to a server: follows it to a world's owner, and throws its refusals as they were thrown there. */
public final class ApiClient {
    private static final String API = "/api/v1";
    private static final int TEMPORARY_REDIRECT = 307;
    private static final int MAX_REDIRECTS = 5;
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

    /** Only for reads: a load or a run of ticks may take any time. */
    private static final Duration READ_TIMEOUT = Duration.ofSeconds(60);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECT_TIMEOUT)
            .build();
    private final URI address;
    private final @Nullable String token;

    public ApiClient(URI address, @Nullable String token) {
        this.address = address;
        this.token = token;
    }

    URI address() {
        return address;
    }

    /** Sends a request and reads its JSON answer. */
    <T> T call(ApiRequest request, Function<Node, T> reading) {
        return read(accepted(follow(request)), reading);
    }

    /** As {@link #call}, for a body that can be read only once: a GET of the world first finds who should get it. */
    <T> T upload(String worldPath, ApiRequest request, Function<Node, T> reading) {
        return read(sendOnce(worldPath, request), reading);
    }

    /** Reads an answer of any length. */
    interface AnswerReader<T> {
        T read(InputStream answer) throws IOException;
    }

    /** As {@link #upload}, for an answer that may be longer than a document. */
    <T> T uploadForStream(String worldPath, ApiRequest request, AnswerReader<T> reader) {
        HttpResponse<InputStream> response = sendOnce(worldPath, request);
        try (InputStream body = response.body()) {
            return reader.read(body);
        } catch (JsonProcessingException | IllegalArgumentException | EntableException e) {
            throw foreign(response);
        } catch (IOException e) {
            throw failure(response.uri(), e);
        }
    }

    private HttpResponse<InputStream> sendOnce(String worldPath, ApiRequest request) {
        HttpResponse<InputStream> probe = follow(ApiRequest.of("GET", worldPath));
        discard(probe);
        URI owner = URI.create(
                probe.uri().resolve(probe.uri().getRawPath()) + request.path().substring(worldPath.length()));
        return accepted(send(owner, request));
    }

    /** Sends a request and hands its answer on, piece by piece. */
    void download(ApiRequest request, ObjIntConsumer<byte[]> sink) {
        HttpResponse<InputStream> response = accepted(follow(request));
        byte[] buffer = new byte[1 << 16];
        try (InputStream body = response.body()) {
            for (int length = body.read(buffer); length >= 0; length = body.read(buffer)) {
                sink.accept(buffer, length);
            }
        } catch (IOException e) {
            throw failure(response.uri(), e);
        }
    }

    /** Follows redirects by hand, because the JDK's client drops the token when it follows one. */
    private HttpResponse<InputStream> follow(ApiRequest request) {
        HttpResponse<InputStream> response = send(URI.create(address + API + request.path()), request);
        for (int i = 0; i < MAX_REDIRECTS && response.statusCode() == TEMPORARY_REDIRECT; i++) {
            discard(response);
            response = send(owner(response), request);
        }
        return response;
    }

    private static URI owner(HttpResponse<?> redirect) {
        URI from = redirect.uri();
        URI to;
        try {
            to = from.resolve(redirect.headers().firstValue("Location").orElse(""));
        } catch (IllegalArgumentException e) {
            throw foreign(redirect);
        }
        if (!ServerUrl.isServer(to)) {
            throw foreign(redirect);
        }
        if (from.getScheme().equalsIgnoreCase("https") && !to.getScheme().equalsIgnoreCase("https")) {
            throw new EntableException(
                    ErrorCode.OWNED_ELSEWHERE,
                    "The world's owner is at " + origin(to) + ", where the request would travel unencrypted. Have"
                            + " that server --advertise an https address, or give it as --url.");
        }
        return to;
    }

    private HttpResponse<InputStream> send(URI to, ApiRequest request) {
        HttpRequest.Builder builder = HttpRequest.newBuilder(to)
                .method(request.method(), request.body())
                .header("Content-Type", request.contentType());
        if (token != null) {
            builder.header("Authorization", "Bearer " + token);
        }
        if (request.method().equals("GET")) {
            builder.timeout(READ_TIMEOUT);
        }
        try {
            return http.send(builder.build(), HttpResponse.BodyHandlers.ofInputStream());
        } catch (IOException e) {
            throw failure(to, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(to, new IOException("interrupted", e));
        }
    }

    private HttpResponse<InputStream> accepted(HttpResponse<InputStream> response) {
        if (response.statusCode() / 100 == 2) {
            return response;
        }
        if (response.statusCode() == TEMPORARY_REDIRECT) {
            discard(response);
            throw new EntableException(
                    ErrorCode.OWNED_ELSEWHERE,
                    "The servers do not agree on who owns the world. Try again, and check each one's --advertise.");
        }
        EntableException refusal = read(response, ProblemAnswer::read);
        if (refusal.code() == ErrorCode.UNAUTHORIZED) {
            throw new EntableException(
                    ErrorCode.UNAUTHORIZED,
                    "The server at " + origin(response.uri())
                            + (token == null ? " needs a token" : " refuses this token")
                            + ". Give its token with --token or ENTABLE_TOKEN.");
        }
        throw refusal;
    }

    private static <T> T read(HttpResponse<InputStream> response, Function<Node, T> reading) {
        try (InputStream body = response.body()) {
            byte[] bytes = body.readNBytes((int) Limit.BODY_BYTES.defaultValue());
            return reading.apply(Node.parse(bytes, Node.Syntax.JSON, "", Limits.DEFAULT));
        } catch (IOException e) {
            throw failure(response.uri(), e);
        } catch (EntableException e) {
            throw foreign(response);
        }
    }

    private static void discard(HttpResponse<InputStream> response) {
        try {
            response.body().close();
        } catch (IOException e) {
            throw failure(response.uri(), e);
        }
    }

    private static EntableException foreign(HttpResponse<?> response) {
        return new EntableException(
                ErrorCode.UNAVAILABLE,
                "The server at " + origin(response.uri()) + " answered with status " + response.statusCode()
                        + ", and not as Entable does. Check --url, and any proxy in between.");
    }

    private static EntableException failure(URI to, IOException e) {
        if (e.getCause() instanceof EntableException fromBody) {
            return fromBody;
        }
        String detail;
        if (e instanceof ConnectException || e instanceof HttpConnectTimeoutException) {
            detail = "No server answers at " + origin(to) + ". Check --url, or start one with 'entable serve'.";
        } else if (e instanceof SSLException) {
            detail = "No secure connection to " + origin(to) + " could be made ("
                    + Wording.printable(String.valueOf(e.getMessage()), 200)
                    + "). Check its certificate; Entable itself speaks plain http.";
        } else if (e instanceof HttpTimeoutException) {
            detail = "The server at " + origin(to) + " gave no answer in " + READ_TIMEOUT.toSeconds()
                    + " seconds. Check its log, and try again.";
        } else {
            detail = "The connection to " + origin(to) + " broke: "
                    + Wording.printable(String.valueOf(e.getMessage()), 200)
                    + ". A change is wholly made or not at all; check --url and the server's log, and try again.";
        }
        return new EntableException(ErrorCode.UNAVAILABLE, detail, e);
    }

    private static String origin(URI url) {
        return url.getScheme() + "://" + url.getRawAuthority();
    }
}
