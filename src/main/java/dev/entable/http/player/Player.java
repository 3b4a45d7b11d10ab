package dev.entable.http.player;

import dev.entable.World;
import dev.entable.document.Node;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import dev.entable.world.Caller;
import dev.entable.world.View;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/**
 * The holder of a player's token.
 *
 * @param identity tells its world from a later one of that name
 */
public record Player(
        String subject,
        Instant expiresAt,
        String world,
        long identity,
        Set<String> send,
        Set<String> call,
        Set<String> hear,
        Sight sight) {

    static Player of(Node grant, Instant expiresAt, String world, long identity) {
        String subject = grant.get("subject").asText();
        return new Player(
                subject,
                expiresAt,
                world,
                identity,
                names(grant, "send"),
                names(grant, "call"),
                names(grant, "hear"),
                Sight.of(grant, subject));
    }

    private static Set<String> names(Node grant, String key) {
        return grant.find(key).map(list -> Set.copyOf(List.of(list.asTexts()))).orElse(Set.of());
    }

    /** What its limits are counted under. */
    public String key() {
        return world + "/" + subject;
    }

    /** Refuses once the token has expired, or if this is not the world that it was made for. */
    public void checkValid(World given) {
        if (given.identity() != identity) {
            throw worldIsGone();
        }
        if (!Instant.now().isBefore(expiresAt)) {
            throw expired();
        }
    }

    public static EntableException worldIsGone() {
        return new EntableException(ErrorCode.UNAUTHORIZED, "The token's world has been deleted. Log in again.");
    }

    static EntableException expired() {
        return new EntableException(ErrorCode.UNAUTHORIZED, "The token has expired. Log in again.");
    }

    public void checkMaySend(String type) {
        checkAmong(send, "send", type);
    }

    public void checkMayCall(String command) {
        checkAmong(call, "call", command);
    }

    private static void checkAmong(Set<String> allowed, String verb, String name) {
        if (!allowed.contains(name)) {
            throw new EntableException(
                    ErrorCode.FORBIDDEN,
                    "The token may not " + verb + " " + Wording.quote(name) + ". It may " + verb + " "
                            + (allowed.isEmpty()
                                    ? "nothing"
                                    : Wording.list(allowed.stream().sorted().toList())) + ".");
        }
    }

    /** This player in a state of its world, for a command. */
    public Caller caller(View state) {
        return Caller.player(subject, sight.me(state));
    }

    /** As {@link #caller}, for a tick, which a token that no longer fits must not stop. */
    public Caller sender(View state) {
        EntityId me;
        try {
            me = sight.me(state);
        } catch (EntableException misfit) {
            me = null;
        }
        return Caller.player(subject, me);
    }
}
