package dev.entable.model;

import java.time.Instant;
import java.util.Optional;

/**
 * One change to one field of an {@link Audited} component: a row of {@code entable_audit}.
 *
 * @param auditId higher for each later entry of a world
 * @param changedBy a system's name, {@code api}, {@code load} or {@code rewind}
 * @param actor the name of the {@link Actor} who made the change; a system has none
 * @param field empty for a tag, whose values are whether the entity has it
 * @param from empty if the entity lacked the field, or it was not audited
 * @param to empty if the field, its component or its entity is gone
 */
public record AuditEntry(
        long auditId,
        long epoch,
        long tick,
        Instant changedAt,
        String changedBy,
        Optional<String> actor,
        Optional<String> reason,
        EntityId entity,
        String component,
        Optional<String> field,
        Optional<Json> from,
        Optional<Json> to) {}
