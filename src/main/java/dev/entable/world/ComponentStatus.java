package dev.entable.world;

import dev.entable.model.Component;
import dev.entable.model.Values;
import java.util.List;

/**
 * A component as one world stores it.
 *
 * @param definition its name and fields
 * @param table its knowledge table
 * @param columns the column of each field, in field order
 * @param entityCount how many entities have it
 * @param ownedByGame whether only the world's game may reshape it
 */
public record ComponentStatus(
        Component<Values> definition, String table, List<String> columns, long entityCount, boolean ownedByGame) {}
