package dev.entable.world;

import dev.entable.model.EntityId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who called a command or sent an event. For a player it comes from the token, so it can be trusted.
 *
 * @param subject the player's name; empty for the {@link #HOST}
 * @param entity the player's own entity as the command or the tick began, if it has one
 */
public record Caller(Optional<String> subject, Optional<EntityId> entity) {
    /** Anyone but a player: the program itself, a system, or the holder of the server's own token. */
    public static final Caller HOST = new Caller(Optional.empty(), Optional.empty());

    /** A player, with or without an entity. */
    public static Caller player(String subject, @Nullable EntityId entity) {
        return new Caller(Optional.of(subject), Optional.ofNullable(entity));
    }
}
