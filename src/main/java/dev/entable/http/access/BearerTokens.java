package dev.entable.http.access;

import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.Route;
import dev.entable.http.player.Player;
import dev.entable.http.player.PlayerTokens;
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
    private final PlayerTokens players;

    public BearerTokens(@Nullable String token, @Nullable String readToken) {
        full = bytes("--token", token);
        readOnly = bytes("--read-token", readToken);
        players = new PlayerTokens(token);
        if (readToken != null && (token == null || token.equals(readToken))) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "--read-token restricts nobody unless changes need another token. Give a different one as --token.");
        }
    }

    public boolean required() {
        return full != null;
    }

    public PlayerTokens players() {
        return players;
    }

    /** Refuses a call that its token does not allow, and tells one that carries a player's token of its player. */
    public void check(Call call, Route route) {
        if (!mayRead(call)) {
            checkPlayer(call, route);
            return;
        }
        if (!call.reads() && !mayWrite(call)) {
            throw new EntableException(ErrorCode.FORBIDDEN, "The read token allows only GET. Send the full token.");
        }
    }

    private void checkPlayer(Call call, Route route) {
        String given = given(call);
        if (given == null) {
            throw new EntableException(
                    ErrorCode.UNAUTHORIZED, "This server needs a token. Send it as 'Authorization: Bearer <token>'.");
        }
        Player player = players.read(given)
                .orElseThrow(() -> new EntableException(
                        ErrorCode.UNAUTHORIZED,
                        "The token is wrong. Send the one that the server was started with, or a player's."));
        call.setPlayer(player);
        if (!route.forPlayers()) {
            throw new EntableException(
                    ErrorCode.FORBIDDEN,
                    "A player's token opens only GET view, POST events and POST commands/{name}. Use one of those.");
        }
        if (!player.world().equals(call.path("world"))) {
            throw new EntableException(
                    ErrorCode.FORBIDDEN, "The token is for world '" + player.world() + "'. Get one for this world.");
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
