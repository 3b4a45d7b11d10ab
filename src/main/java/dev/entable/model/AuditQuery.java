package dev.entable.model;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Chooses {@link AuditEntry audit entries}, as in {@code AuditQuery.ALL.withEntity(id).withSince(yesterday)}. A part
 * that is null chooses all.
 *
 * @param since the earliest time
 * @param before an {@code auditId}; only earlier entries match
 */
public record AuditQuery(
        @Nullable EntityId entity,
        @Nullable String component,
        @Nullable String actor,
        @Nullable Instant since,
        @Nullable Long before) {
    public static final AuditQuery ALL = new AuditQuery(null, null, null, null, null);

    public AuditQuery withEntity(EntityId id) {
        return new AuditQuery(id, component, actor, since, before);
    }

    /** By the name that the component had at the time. */
    public AuditQuery withComponent(String name) {
        return new AuditQuery(entity, name, actor, since, before);
    }

    public AuditQuery withActor(String name) {
        return new AuditQuery(entity, component, name, since, before);
    }

    public AuditQuery withSince(Instant time) {
        return new AuditQuery(entity, component, actor, time, before);
    }

    public AuditQuery withBefore(long auditId) {
        return new AuditQuery(entity, component, actor, since, auditId);
    }
}
