package dev.entable.model;

/**
 * Why a world paused itself.
 *
 * @param system the system that threw
 * @param tick the tick that was undone
 * @param cause the exception's class and message
 */
public record TickFailure(String system, long tick, String cause) {}
