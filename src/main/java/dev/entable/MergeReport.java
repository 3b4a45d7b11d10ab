package dev.entable;

import dev.entable.model.EntityId;
import java.util.List;
import java.util.Map;

/**
 * What a merge added.
 *
 * @param ids each entity's id in the world by its id in the save, in ascending order of both
 * @param repairs one sentence for each kind of edit to the save that reading it finished
 */
public record MergeReport(Map<EntityId, EntityId> ids, List<String> repairs) {}
