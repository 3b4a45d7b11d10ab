package dev.entable.http.body;

import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import dev.entable.world.Caller;
import dev.entable.world.Changes;
import dev.entable.world.Entity;
import dev.entable.world.Event;
import dev.entable.world.FieldChange;
import dev.entable.world.Referrer;
import dev.entable.world.View;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes entities, and what happened to them, in the shapes that REST answers with. */
public final class EntityWriter {
    /** Writes every component. */
    public static final EntityWriter WHOLE = new EntityWriter(null);

    private final @Nullable Set<String> selected;

    private EntityWriter(@Nullable Set<String> selected) {
        this.selected = selected;
    }

    /** Writes only these components. */
    public static EntityWriter selecting(Collection<String> components) {
        return new EntityWriter(Set.copyOf(components));
    }

    public JsonObject entity(Entity entity) {
        return new JsonObject()
                .put("id", entity.id())
                .put("label", entity.label())
                .put("active", entity.active())
                .put("assemblage", entity.assemblage())
                .putIf(entity.isTransient(), "transient", true)
                .put("components", shown(entity.components()));
    }

    /** The change stream's first message. */
    public JsonObject snapshot(Changes changes) {
        return moment(changes.view()).put("items", JsonOutput.each(changes.entered(), this::entity));
    }

    /** A later message of the change stream. */
    public JsonObject change(Changes changes) {
        return moment(changes.view())
                .put("entered", JsonOutput.each(changes.entered(), this::entity))
                .put(
                        "changed",
                        JsonOutput.each(
                                changes.changed().stream().filter(this::shows).toList(), this::patch))
                .put("left", changes.left())
                .put("events", JsonOutput.each(changes.events(), EntityWriter::eventWithSender))
                .putIf(changes.droppedEvents() > 0, "droppedEvents", changes.droppedEvents());
    }

    /** Whether {@link #change} would say more than the tick. */
    public boolean hasNews(Changes changes) {
        return !changes.events().isEmpty()
                || changes.droppedEvents() > 0
                || !changes.left().isEmpty()
                || changes.entered().iterator().hasNext()
                || changes.changed().stream().anyMatch(this::shows);
    }

    public static JsonObject referrer(Referrer referrer) {
        return new JsonObject()
                .put("id", referrer.id())
                .put("component", referrer.component())
                .put("field", referrer.field());
    }

    public static JsonObject fieldChange(FieldChange change) {
        return new JsonObject()
                .put("tick", change.tick())
                .put("by", change.by())
                .put("component", change.component())
                .put("field", change.field())
                .put("from", change.from())
                .put("to", change.to());
    }

    /** What every message of a stream starts with. */
    public static JsonObject moment(View state) {
        return new JsonObject().put("epoch", state.epoch()).put("tick", state.tick());
    }

    private static JsonObject eventWithSender(Event event) {
        Caller sender = event.sender();
        return sender.subject().isEmpty()
                ? event(event)
                : event(event)
                        .put(
                                "sender",
                                new JsonObject()
                                        .put("subject", sender.subject())
                                        .put("entity", sender.entity()));
    }

    /** An event as players hear it. */
    public static JsonObject event(Event event) {
        return new JsonObject()
                .put("type", event.type())
                .put("tick", event.tick())
                .put("data", event.data());
    }

    private JsonObject patch(Changes.Patch patch) {
        Entity entity = patch.entity();
        Map<String, ?> components = shown(patch.components());
        return new JsonObject()
                .put("id", entity.id())
                .putIf(patch.labelChanged(), "label", entity.label())
                .putIf(patch.activeChanged(), "active", entity.active())
                .putIf(!components.isEmpty(), "components", components);
    }

    private boolean shows(Changes.Patch patch) {
        return patch.labelChanged()
                || patch.activeChanged()
                || !shown(patch.components()).isEmpty();
    }

    private Map<String, ?> shown(Map<String, ?> components) {
        if (selected == null) {
            return components;
        }
        Map<String, ?> shown = new LinkedHashMap<>(components);
        shown.keySet().retainAll(selected);
        return shown;
    }
}
