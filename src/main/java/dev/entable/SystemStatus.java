package dev.entable;

import dev.entable.world.Query;
import java.time.Duration;

/**
 * One system of a world.
 *
 * @param name its name
 * @param priority lower runs first
 * @param enabled whether it runs
 * @param query the entities that it works on
 * @param matches how many of those there are now
 * @param lastTime how long its last run took
 * @param totalTime how long it has run since the world was opened
 */
public record SystemStatus(
        String name, int priority, boolean enabled, Query query, long matches, Duration lastTime, Duration totalTime) {}
