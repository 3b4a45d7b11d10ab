package dev.entable.bench.game;

/** What a soldier is doing. */
enum State {
    IDLE,
    CHASE,
    FLEE
}
