package dev.entable.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import dev.entable.world.FieldChange;
import dev.entable.world.Referrer;
import java.io.IOException;
import java.util.Collection;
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

    /** {@code {id, label, active, assemblage, components}}. */
    public void entity(JsonGenerator out, Entity entity) throws IOException {
        out.writeStartObject();
        out.writeNumberField("id", entity.id().value());
        out.writeStringField("label", entity.label().orElse(null));
        out.writeBooleanField("active", entity.active());
        out.writeStringField("assemblage", entity.assemblage().orElse(null));
        out.writeObjectFieldStart("components");
        for (Map.Entry<String, Values> component : entity.components().entrySet()) {
            if (shows(component.getKey())) {
                out.writeFieldName(component.getKey());
                ValueWriter.values(out, component.getValue());
            }
        }
        out.writeEndObject();
        out.writeEndObject();
    }

    /** {@code {id, component, field}}. */
    public static void referrer(JsonGenerator out, Referrer referrer) throws IOException {
        out.writeStartObject();
        out.writeNumberField("id", referrer.id().value());
        out.writeStringField("component", referrer.component());
        out.writeStringField("field", referrer.field());
        out.writeEndObject();
    }

    /** {@code {tick, by, component, field, from, to}}. */
    public static void fieldChange(JsonGenerator out, FieldChange change) throws IOException {
        out.writeStartObject();
        out.writeNumberField("tick", change.tick());
        out.writeStringField("by", change.by());
        out.writeStringField("component", change.component().orElse(null));
        out.writeStringField("field", change.field().orElse(null));
        out.writeFieldName("from");
        ValueWriter.value(out, change.from());
        out.writeFieldName("to");
        ValueWriter.value(out, change.to());
        out.writeEndObject();
    }

    boolean shows(String component) {
        return selected == null || selected.contains(component);
    }
}
