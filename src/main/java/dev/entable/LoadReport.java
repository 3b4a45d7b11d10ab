package dev.entable;

import java.util.List;

/**
 * What a save held.
 *
 * @param tick its tick
 * @param entityCount its entities, after repairs
 * @param componentCount its components
 * @param assemblageCount its assemblages
 * @param repairs one sentence for each kind of edit that loading finished, and for an upgrade of the game; then
 *     the warnings of that game, about assemblages that lost something and values that it cannot read; then, on
 *     PostgreSQL, one for each view, index or other object of yours that goes with a table or column
 */
public record LoadReport(long tick, long entityCount, int componentCount, int assemblageCount, List<String> repairs) {}
