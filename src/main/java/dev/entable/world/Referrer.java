package dev.entable.world;

import dev.entable.model.EntityId;

/**
 * An entity field that names some entity.
 *
 * @param id the entity that holds the field
 * @param component the field's component
 * @param field the field's name
 */
public record Referrer(EntityId id, String component, String field) {}
