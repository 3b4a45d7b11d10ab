package dev.entable.http.access;

import dev.entable.http.exchange.Call;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import io.javalin.http.HandlerType;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps the pages of other sites from using a visitor's browser to reach the server, and lets the allowed ones in. */
public final class OriginPolicy {
    private static final String ANY = "*";
    private static final Pattern ORIGIN =
            Pattern.compile("[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\\[[0-9a-f:.]+])(:\\d{1,5})?");
    private static final Pattern LOOPBACK = Pattern.compile("localhost\\.?|127(\\.\\d{1,3}){3}|\\[(::|(0:){7})1]");

    private final Set<String> allowed = new HashSet<>();
    private final String ownHost;
    private final boolean anyHost;

    public OriginPolicy(String ownHost, List<String> allowedOrigins, boolean hasToken) {
        this.ownHost = ownHost;
        anyHost = hasToken;
        for (String given : allowedOrigins) {
            String origin = canonical(given.endsWith("/") ? given.substring(0, given.length() - 1) : given);
            if (origin.equals(ANY) && !hasToken) {
                throw new EntableException(
                        ErrorCode.INVALID_REQUEST,
                        "--allow-origin '*' would let every web page change the worlds. Name the origins, or add --token.");
            }
            if (!origin.equals(ANY) && !ORIGIN.matcher(origin).matches()) {
                throw new EntableException(
                        ErrorCode.INVALID_REQUEST,
                        "--allow-origin " + Wording.quote(given) + " is not an origin."
                                + " Give a scheme, a host and perhaps a port, such as http://localhost:5173.");
            }
            allowed.add(origin);
        }
    }

    /** Refuses a foreign Host or Origin, and gives an allowed origin its CORS headers. */
    public void check(Call call) {
        String host = call.header("Host");
        if (!anyHost && host != null && !isOwn(host)) {
            throw new EntableException(
                    ErrorCode.FORBIDDEN,
                    "The Host " + Wording.quote(host) + " is not this machine, and the server has no token."
                            + " Use localhost, or start the server with --token.");
        }
        if (!allowed.isEmpty()) {
            call.reply().header("Vary", "Origin");
        }
        String origin = call.header("Origin");
        if (origin == null) {
            return;
        }
        if (allowed.contains(ANY) || allowed.contains(canonical(origin))) {
            call.reply()
                    .header("Access-Control-Allow-Origin", origin)
                    .header(
                            "Access-Control-Expose-Headers",
                            "ETag, Location, Retry-After, Content-Disposition, Idempotent-Replayed");
        } else if (!isSame(canonical(origin), host)) {
            throw new EntableException(
                    ErrorCode.FORBIDDEN,
                    "Pages from " + Wording.quote(origin)
                            + " may not call this server. To let them, start it with --allow-origin.");
        }
    }

    /** Answers a CORS preflight, which browsers send without the token. Returns false for any other request. */
    public static boolean answerPreflight(Call call) {
        if (!call.method().equals(HandlerType.OPTIONS)
                || call.header("Origin") == null
                || call.header("Access-Control-Request-Method") == null) {
            return false;
        }
        call.reply()
                .header("Access-Control-Allow-Methods", "GET, HEAD, POST, PUT, PATCH, DELETE")
                .header(
                        "Access-Control-Allow-Headers",
                        "Authorization, Content-Type, If-Match, If-None-Match, Cache-Control, Last-Event-ID,"
                                + " Idempotency-Key, Entable-Actor, Entable-Reason")
                .header("Access-Control-Max-Age", "600")
                .empty(204);
        return true;
    }

    /** Guards against DNS rebinding, where a foreign page points its own host name at this machine. */
    private boolean isOwn(String host) {
        int colon = host.lastIndexOf(':');
        String name = colon > host.lastIndexOf(']') ? host.substring(0, colon) : host;
        return name.equalsIgnoreCase(ownHost)
                || LOOPBACK.matcher(name.toLowerCase(Locale.ROOT)).matches();
    }

    /** Whether the origin is this server. Its scheme may be https, since a proxy in front may handle TLS. */
    private static boolean isSame(String origin, @Nullable String host) {
        return host != null
                && (origin.equals(canonical("http://" + host)) || origin.equals(canonical("https://" + host)));
    }

    private static String canonical(String origin) {
        String lower = origin.toLowerCase(Locale.ROOT);
        String defaultPort = lower.startsWith("https:") ? ":443" : ":80";
        return lower.endsWith(defaultPort) ? lower.substring(0, lower.length() - defaultPort.length()) : lower;
    }
}
