package dev.entable.http;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/** Decides what a request's bearer token allows. */
final class Tokens {
    private static final String SCHEME = "Bearer ";

    private final byte @Nullable [] full;
    private final byte @Nullable [] readOnly;

    Tokens(@Nullable String token, @Nullable String readToken) {
        full = bytes("--token", token);
        readOnly = bytes("--read-token", readToken);
        if (readToken != null && (token == null || token.equals(readToken))) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "--read-token restricts nobody unless changes need another token. Give a different one as --token.");
        }
    }

    boolean required() {
        return full != null;
    }

    void check(Call call) {
        if (full == null) {
            return;
        }
        String header = call.header("Authorization");
        if (header == null || !header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            throw unauthorized(call, "This server needs a token. Send it as 'Authorization: Bearer <token>'.");
        }
        // The time that isEqual takes depends only on the length of its first argument, which the client knows.
        byte[] given = header.substring(SCHEME.length()).strip().getBytes(StandardCharsets.UTF_8);
        boolean mayWrite = MessageDigest.isEqual(given, full);
        boolean mayRead = MessageDigest.isEqual(given, readOnly);
        if (!mayWrite && !mayRead) {
            throw unauthorized(call, "The token is wrong. Send the one that the server was started with.");
        }
        if (!mayWrite && !call.reads()) {
            throw new EntableException(ErrorCode.FORBIDDEN, "The read token allows only GET. Send the full token.");
        }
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
