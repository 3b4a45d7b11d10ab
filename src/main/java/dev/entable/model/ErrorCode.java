package dev.entable.model;

import java.util.Locale;

/** Why something was refused. {@link #code()} is the stable {@code code} of a REST error. Later releases add codes. */
public enum ErrorCode {
    /** The input has the wrong shape: an unknown key, a missing one, or an option out of range. */
    INVALID_REQUEST(400),
    /** JSON or YAML that cannot be parsed. */
    SYNTAX_ERROR(400),
    /** A name breaks the rules for names. */
    INVALID_NAME(400),
    /** A value does not fit its field. */
    INVALID_VALUE(400),
    /** A component, assemblage or game contradicts itself or others. */
    INVALID_DEFINITION(400),
    /** Assemblages inherit from, or contain, each other; or an entity would be its own ancestor. */
    CYCLE(400),
    /** An expression is wrong: a {@code where}, an {@code orderBy}, a {@code set} or an {@code if}. */
    INVALID_WHERE(400),
    /** A save is broken, cut off, or holds a statement that is not understood. */
    INVALID_SAVE(400),
    /** A SQL statement is wrong or not allowed. */
    INVALID_SQL(400),
    /** A save, a database or a game's world was written by a newer release. */
    NEWER_VERSION(400),
    UNKNOWN_COMPONENT(400),
    UNKNOWN_FIELD(400),
    UNKNOWN_ASSEMBLAGE(400),
    UNKNOWN_ENTITY(400),
    UNKNOWN_SYSTEM(400),
    UNKNOWN_COMMAND(400),
    UNKNOWN_GAME(400),
    UNKNOWN_WORLD(400),
    /** The entity lacks the component. */
    MISSING_COMPONENT(400),
    UNAUTHORIZED(401),
    FORBIDDEN(403),
    /** No such route. */
    NOT_FOUND(404),
    METHOD_NOT_ALLOWED(405),
    WORLD_EXISTS(409),
    /** The world's clock runs, so it cannot be stepped. */
    WORLD_RUNNING(409),
    /** The world has been closed for outside edits, and stays so until it is opened. */
    WORLD_CLOSED(409),
    /** Another server or process has the world open. */
    OWNED_ELSEWHERE(409),
    /** A second entity would have a singleton component. */
    SINGLETON_TAKEN(409),
    /** The change would drop or alter stored values. */
    WOULD_LOSE_DATA(409),
    OWNED_BY_GAME(409),
    /** The world's game is not installed, or is not the game asked for. */
    GAME_MISSING(409),
    SYSTEM_FAILED(409),
    UPGRADE_FAILED(409),
    /** The tick is not among those kept in memory. */
    NOT_IN_HISTORY(409),
    /** The stored rows break the model, or a user's constraint on the tables refuses a change. */
    INVALID_TABLES(409),
    /** An {@code If-Match} names a state that has since changed. */
    STALE(412),
    /** The {@code if} of a change is false. */
    CONDITION_FAILED(412),
    OVER_LIMIT(413),
    /** An idempotency key came with another request than at first. */
    KEY_REUSED(422),
    /** A command threw a {@code Refusal}, whose message is the detail. */
    COMMAND_REFUSED(422),
    /** A queue is full, or another database session holds a table; the same call can succeed later. */
    BUSY(429),
    /** A file cannot be read or written. */
    FILE_ERROR(500),
    INTERNAL_ERROR(500),
    /** A command threw anything else, which is the cause. */
    COMMAND_FAILED(500),
    /** The database cannot be reached, or the world has closed. */
    UNAVAILABLE(503),
    /** A tick has run for longer than {@link Limit#TICK_MILLIS}, and the world can only be read until it ends. */
    WORLD_STUCK(503);

    private final int status;

    ErrorCode(int status) {
        this.status = status;
    }

    /** The name in lower case, such as {@code unknown_component}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The HTTP status. REST answers 404 instead where the unknown name or id stands in the path. */
    public int status() {
        return status;
    }
}
