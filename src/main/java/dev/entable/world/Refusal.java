package dev.entable.world;

/** Thrown by a {@linkplain Game.Builder#command command} that says no. Its caller gets the message, and nothing changes. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** A refusal with a reason that a player may read. */
    public Refusal(String reason) {
        super(reason, null, false, false);
    }
}
