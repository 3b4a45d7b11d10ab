package dev.entable.http.player;

import com.auth0.jwt.JWT;
import com.auth0.jwt.JWTVerifier;
import com.auth0.jwt.algorithms.Algorithm;
import com.auth0.jwt.exceptions.TokenExpiredException;
import com.auth0.jwt.interfaces.DecodedJWT;
import dev.entable.World;
import dev.entable.document.JsonObject;
import dev.entable.document.Node;
import dev.entable.model.Actor;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Signs and reads players' tokens. A token holds the request that it was made from, so no server stores anything. */
public final class PlayerTokens {
    private static final int MIN_SECRET_LENGTH = 32;
    private static final long DEFAULT_SECONDS = 3_600;
    private static final long MAX_SECONDS = 24 * 3_600;

    /** Proxies commonly refuse a header line of more than 8 KiB. */
    private static final int MAX_LENGTH = 8_000;

    private static final String GRANT = "grant";
    private static final String IDENTITY = "world_id";

    private record Key(Algorithm algorithm, JWTVerifier verifier) {}

    private final @Nullable String secret;

    /** Made on first use, since loading the library would slow every start. */
    private volatile @Nullable Key key;

    /** With the server's own token. One that is short could be guessed from any player's, so it signs none. */
    public PlayerTokens(@Nullable String token) {
        secret = token != null && token.length() >= MIN_SECRET_LENGTH ? token : null;
    }

    /** The answer to a request for a token. */
    public JsonObject issue(World world, Node grant) {
        Algorithm algorithm = key().algorithm;
        grant.allowing("subject", "expiresIn", "me", "send", "call", "hear", "see");
        checkSubject(grant.get("subject"));
        long seconds =
                grant.find("expiresIn").map(time -> time.asLong(1, MAX_SECONDS)).orElse(DEFAULT_SECONDS);
        Instant expiresAt = Instant.now().truncatedTo(ChronoUnit.SECONDS).plusSeconds(seconds);
        Player player = Player.of(grant, expiresAt, world.name(), world.identity());
        player.sight().check(grant, world.view());
        String token = JWT.create()
                .withSubject(player.subject())
                .withAudience(player.world())
                .withExpiresAt(expiresAt)
                .withClaim(IDENTITY, Long.toString(player.identity()))
                .withClaim(GRANT, grant.asJson().toString())
                .sign(algorithm);
        if (token.length() > MAX_LENGTH) {
            throw new EntableException(
                    ErrorCode.OVER_LIMIT,
                    "The token would have " + Wording.number(token.length()) + " characters, and the most is "
                            + Wording.number(MAX_LENGTH) + ". Shorten its rules.");
        }
        return new JsonObject().put("token", token).put("expiresAt", expiresAt.toString());
    }

    private static void checkSubject(Node subject) {
        String name = subject.asText();
        if (name.isEmpty()) {
            throw subject.refuse(ErrorCode.INVALID_REQUEST, "The subject is empty. Give the player's name or id.");
        }
        subject.within(() -> new Actor(name, null));
    }

    /** The player of a token that was signed with this secret; it refuses one that has expired. */
    public Optional<Player> read(String token) {
        if (secret == null || token.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        try {
            DecodedJWT jwt = key().verifier.verify(token);
            byte[] grant = jwt.getClaim(GRANT).asString().getBytes(StandardCharsets.UTF_8);
            return Optional.of(Player.of(
                    Node.parse(grant, Node.Syntax.JSON, "", Limits.DEFAULT),
                    jwt.getExpiresAtAsInstant(),
                    jwt.getAudience().get(0),
                    Long.parseLong(jwt.getClaim(IDENTITY).asString())));
        } catch (TokenExpiredException e) {
            throw Player.expired();
        } catch (RuntimeException e) {
            // Beside its own exceptions, the library throws others for claims that it reads before the signature.
            return Optional.empty();
        }
    }

    private Key key() {
        if (secret == null) {
            throw new EntableException(
                    ErrorCode.FORBIDDEN,
                    "Players' tokens are signed with the server's own. Start it with a --token of at least "
                            + MIN_SECRET_LENGTH + " characters.");
        }
        Key known = key;
        if (known == null) {
            Algorithm algorithm = Algorithm.HMAC256(
                    Algorithm.HMAC256(secret).sign("Entable player tokens".getBytes(StandardCharsets.UTF_8)));
            known = new Key(algorithm, JWT.require(algorithm).build());
            key = known;
        }
        return known;
    }
}
