package dev.entable.engine.history;

import dev.entable.engine.EntityHandle;
import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.world.FieldChange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the changes to one entity out of a world's revisions. */
public final class EntityHistory {
    private final long id;
    private final List<FieldChange> changes = new ArrayList<>();
    private long tick;
    private String by = Revision.API;

    private EntityHistory(long id) {
        this.id = id;
    }

    /** The changes, oldest first. The entity must be alive in at least one of the revisions. */
    public static List<FieldChange> of(EntityId id, List<Revision> revisions) {
        if (revisions.stream().allMatch(revision -> revision.version().handle(id.value()) == null)) {
            throw revisions.get(revisions.size() - 1).version().unknown(id);
        }
        EntityHistory history = new EntityHistory(id.value());
        for (int i = 1; i < revisions.size(); i++) {
            history.read(revisions.get(i - 1).version(), revisions.get(i));
        }
        return Collections.unmodifiableList(history.changes);
    }

    private void read(Version before, Revision revision) {
        Version after = revision.version();
        EntityHandle old = before.handle(id);
        EntityHandle now = after.handle(id);
        tick = after.tick();
        by = revision.culprits().getOrDefault(id, revision.by());
        note(null, "exists", old != null, now != null);
        if (now == null) {
            return;
        }
        note(
                null,
                "label",
                old == null ? null : old.label().orElse(null),
                now.label().orElse(null));
        note(null, "active", old == null || old.active(), now.active());
        for (int componentId : after.since(before).touchedComponents()) {
            ComponentType former = before.registry.find(componentId);
            ComponentType type = after.registry.find(componentId);
            Values was = values(old, former);
            Values is = values(now, type);
            if (!Objects.equals(was, is)) {
                compare(Objects.requireNonNull(type == null ? former : type).name(), was, is);
            }
        }
    }

    private void compare(String component, @Nullable Values was, @Nullable Values is) {
        Map<String, @Nullable Object> from = was == null ? Map.of() : was.asMap();
        Map<String, @Nullable Object> to = is == null ? Map.of() : is.asMap();
        Set<String> fields = new LinkedHashSet<>(to.keySet());
        fields.addAll(from.keySet());
        int noted = changes.size();
        fields.forEach(field -> note(component, field, from.get(field), to.get(field)));
        if (changes.size() == noted) {
            note(component, null, was != null, is != null);
        }
    }

    private static @Nullable Values values(@Nullable EntityHandle entity, @Nullable ComponentType type) {
        if (entity == null || type == null) {
            return null;
        }
        Page page = entity.pageOf(type);
        return page == null ? null : type.values(page, entity.slot);
    }

    private void note(@Nullable String component, @Nullable String field, @Nullable Object from, @Nullable Object to) {
        if (!Objects.equals(from, to) && !Json.of(from).equals(Json.of(to))) {
            changes.add(new FieldChange(
                    tick, by, Optional.ofNullable(component), Optional.ofNullable(field), Json.of(from), Json.of(to)));
        }
    }
}
