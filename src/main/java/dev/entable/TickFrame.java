package dev.entable;

import dev.entable.world.View;

/**
 * What to draw after {@link World#advance}. Both states may be ahead of the disk, and so of {@link World#view}.
 *
 * @param previous the state before the last tick; or {@code current}, if that tick was not one of {@code advance}
 * @param current the newest state
 * @param alpha how much of the next tick has passed, from 0 to below 1: draw that far from previous to current
 */
public record TickFrame(View previous, View current, double alpha) {}
