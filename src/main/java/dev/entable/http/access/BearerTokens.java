package dev.entable.http.access;

import dev.entable.http.exchange.Call;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/** Decides what a request's bearer token allows. */
public final class BearerTokens {
    private static final String SCHEME = "Bearer ";

    private final byte @Nullable [] full;
    private final byte @Nullable [] readOnly;

    public BearerTokens(@Nullable String token, @Nullable String readToken) {
        full = bytes("--token", token);
        readOnly = bytes("--read-token", readToken);
        if (readToken != null && (token == null || token.equals(readToken))) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "--read-token restricts nobody unless changes need another token. Give a different one as --token.");
        }
    }

    public boolean required() {
        return full != null;
    }

    public void check(Call call) {
        if (!mayRead(call)) {
            throw unauthorized(
                    call,
                    given(call) == null
                            ? "This server needs a token. Send it as 'Authorization: Bearer <token>'."
                            : "The token is wrong. Send the one that the server was started with.");
        }
        if (!call.reads() && !mayWrite(call)) {
            throw new EntableException(ErrorCode.FORBIDDEN, "The read token allows only GET. Send the full token.");
        }
    }

    public boolean mayRead(Call call) {
        return mayWrite(call) || carries(call, readOnly);
    }

    private boolean mayWrite(Call call) {
        return full == null || carries(call, full);
    }

    /** Leaks nothing by timing: {@code isEqual}'s time depends only on its first argument, the client's own token. */
    private static boolean carries(Call call, byte @Nullable [] token) {
        String given = given(call);
        return given != null && MessageDigest.isEqual(given.getBytes(StandardCharsets.UTF_8), token);
    }

    private static @Nullable String given(Call call) {
        String header = call.header("Authorization");
        return header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                ? header.substring(SCHEME.length()).strip()
                : null;
    }

    private static EntableException unauthorized(Call call, String detail) {
        call.reply().header("WWW-Authenticate", "Bearer");
        return new EntableException(ErrorCode.UNAUTHORIZED, detail);
    }

    private static byte @Nullable [] bytes(String option, @Nullable String token) {
        if (token == null) {
            return null;
        }
        if (!token.matches("[!-~]([ -~]*[!-~])?")) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    option + " is empty, or has characters that a header cannot carry. Use printable ASCII.");
        }
        return token.getBytes(StandardCharsets.UTF_8);
    }
}
