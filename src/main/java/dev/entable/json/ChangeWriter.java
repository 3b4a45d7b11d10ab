package dev.entable.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.entable.model.EntityId;
import dev.entable.model.Values;
import dev.entable.world.Changes;
import dev.entable.world.Entity;
import dev.entable.world.Event;
import dev.entable.world.View;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** Writes the messages of the change stream. */
public final class ChangeWriter {
    private final EntityWriter entities;

    /** A writer that leaves out the components that {@code entities} leaves out. */
    public ChangeWriter(EntityWriter entities) {
        this.entities = entities;
    }

    /** {@code {epoch, tick, items}}. */
    public void snapshot(JsonGenerator out, Changes changes) throws IOException {
        start(out, changes.view());
        entered(out, "items", changes);
        out.writeEndObject();
    }

    /** {@code {epoch, tick, entered, changed, left, events, droppedEvents?}}. */
    public void change(JsonGenerator out, Changes changes) throws IOException {
        start(out, changes.view());
        entered(out, "entered", changes);
        out.writeArrayFieldStart("changed");
        for (Changes.Patch patch : changes.changed()) {
            if (shows(patch)) {
                patch(out, patch);
            }
        }
        out.writeEndArray();
        out.writeArrayFieldStart("left");
        for (EntityId id : changes.left()) {
            out.writeNumber(id.value());
        }
        out.writeEndArray();
        events(out, changes);
        out.writeEndObject();
    }

    /** Whether {@link #change} would say more than the tick. */
    public boolean hasNews(Changes changes) {
        return !changes.events().isEmpty()
                || changes.droppedEvents() > 0
                || !changes.left().isEmpty()
                || changes.entered().iterator().hasNext()
                || changes.changed().stream().anyMatch(this::shows);
    }

    private static void start(JsonGenerator out, View view) throws IOException {
        out.writeStartObject();
        out.writeNumberField("epoch", view.epoch());
        out.writeNumberField("tick", view.tick());
    }

    private void entered(JsonGenerator out, String key, Changes changes) throws IOException {
        out.writeArrayFieldStart(key);
        for (Entity entity : changes.entered()) {
            entities.entity(out, entity);
        }
        out.writeEndArray();
    }

    private boolean shows(Changes.Patch patch) {
        return patch.labelChanged() || patch.activeChanged() || showsComponents(patch);
    }

    private boolean showsComponents(Changes.Patch patch) {
        for (String component : patch.components().keySet()) {
            if (entities.shows(component)) {
                return true;
            }
        }
        return false;
    }

    private void patch(JsonGenerator out, Changes.Patch patch) throws IOException {
        Entity entity = patch.entity();
        out.writeStartObject();
        out.writeNumberField("id", entity.id().value());
        if (patch.labelChanged()) {
            out.writeStringField("label", entity.label().orElse(null));
        }
        if (patch.activeChanged()) {
            out.writeBooleanField("active", entity.active());
        }
        if (showsComponents(patch)) {
            components(out, patch.components());
        }
        out.writeEndObject();
    }

    private void components(JsonGenerator out, Map<String, Optional<Values>> components) throws IOException {
        out.writeObjectFieldStart("components");
        for (Map.Entry<String, Optional<Values>> component : components.entrySet()) {
            if (entities.shows(component.getKey())) {
                out.writeFieldName(component.getKey());
                if (component.getValue().isPresent()) {
                    ValueWriter.values(out, component.getValue().get());
                } else {
                    out.writeNull();
                }
            }
        }
        out.writeEndObject();
    }

    private static void events(JsonGenerator out, Changes changes) throws IOException {
        out.writeArrayFieldStart("events");
        for (Event event : changes.events()) {
            out.writeStartObject();
            out.writeStringField("type", event.type());
            out.writeNumberField("tick", event.tick());
            out.writeFieldName("data");
            ValueWriter.value(out, event.data());
            out.writeEndObject();
        }
        out.writeEndArray();
        if (changes.droppedEvents() > 0) {
            out.writeNumberField("droppedEvents", changes.droppedEvents());
        }
    }
}
