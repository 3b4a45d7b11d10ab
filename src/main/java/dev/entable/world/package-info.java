/**
 * What a game's author touches: games, ticks, transactions, entities and queries.
 *
 * <p>{@link dev.entable.world.Tick} extends {@link dev.entable.world.Transaction}, which extends
 * {@link dev.entable.world.View}. Only Entable implements these interfaces (apart from
 * {@link dev.entable.world.GameProvider}) and builds the records that it answers with, so later releases may add
 * methods and record components.
 */
@NullMarked
package dev.entable.world;

import org.jspecify.annotations.NullMarked;
