package dev.entable.model;

import dev.entable.text.Advice;

/** A bound on input or on a queue. {@link Limits} holds the values in force. Later releases may add limits. */
public enum Limit {
    BODY_BYTES(16L << 20, "bytes in a JSON, YAML or CSV document"),
    SAVE_BYTES(4L << 30, "bytes in a save, unpacked"),
    NESTING(64, "levels of nesting"),
    VALUE_BYTES(1L << 20, "bytes in one value"),
    FIELDS(250, "fields in a component"),
    COMPONENTS(2_000, "components in a world"),
    ENTITIES(10_000_000, "entities in a world"),
    REQUEST_ENTITIES(1_000_000, "entities that one request spawns, children included, or changes by SQL"),
    INHERITANCE(32, "levels of inheritance"),
    REQUEST_TICKS(100_000, "ticks in one request"),
    SELECT_MILLIS(5_000, "milliseconds for a SELECT"),
    SELECT_ROWS(10_000, "rows from a SELECT"),
    HISTORY_BYTES(256L << 20, "bytes of history in a world"),
    QUEUED_EVENTS(10_000, "events waiting for a tick, or for one stream client"),
    STREAM_CLIENTS(2_000, "clients of the change stream, and as many of players' views"),
    IDEMPOTENCY_KEYS(1_000_000, "idempotency keys that a world keeps"),
    AUDIT_DAYS(90, "days for which the audit keeps an entry"),
    WORLDS(100, "worlds"),
    WAITING_REQUESTS(128, "requests in progress"),
    TICK_MILLIS(30_000, "milliseconds for a tick before its world counts as stuck"),
    PLAYER_REQUESTS(50, "requests in a second from one player"),
    PLAYER_STREAMS(4, "views that one player has open"),
    PLAYER_BODY_BYTES(16L << 10, "bytes in a player's request"),
    PLAYER_KEYS(20_000, "idempotency keys that a world keeps for one player");

    private final long defaultValue;
    private final String subject;

    Limit(long defaultValue, String subject) {
        this.defaultValue = defaultValue;
        this.subject = subject;
    }

    /** The value in force unless another is set. */
    public long defaultValue() {
        return defaultValue;
    }

    /** What is counted, such as "fields in a component". */
    public String subject() {
        return subject;
    }

    /** The command-line option that sets it, such as {@code --max-fields}. */
    public String option() {
        return Advice.limitOption(name());
    }
}
