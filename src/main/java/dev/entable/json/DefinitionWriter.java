package dev.entable.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.DefineReport;
import dev.entable.model.Definitions;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Values;
import dev.entable.world.ComponentStatus;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes definitions in the shapes that REST answers with, all of which {@link DefinitionDocument} accepts. */
public final class DefinitionWriter {
    /** What JSON strings may hold and YAML's may not. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\x7f-\\x9f\\u2028\\u2029\\ufeff\\ufffe\\uffff]");

    private final JsonGenerator out;

    /** Whether this is input for a server, in YAML and with former names, rather than an answer in JSON. */
    private final boolean request;

    private DefinitionWriter(JsonGenerator out, boolean request) {
        this.out = out;
        this.request = request;
    }

    /** One component, with its name, table and count, and each field in its long form with its column. */
    public static void component(JsonGenerator out, ComponentStatus component) throws IOException {
        Component<?> definition = component.definition();
        out.writeStartObject();
        out.writeStringField("name", definition.name());
        out.writeStringField("description", definition.description());
        out.writeBooleanField("singleton", definition.singleton());
        out.writeStringField("table", component.table());
        out.writeNumberField("entityCount", component.entityCount());
        out.writeBooleanField("ownedByGame", component.ownedByGame());
        new DefinitionWriter(out, false).fields(definition.fields(), component.columns());
        out.writeEndObject();
    }

    /** One assemblage as written, with its name, {@code resolved} and {@code origins}. */
    public static void assemblage(JsonGenerator out, Assemblage written, ResolvedAssemblage resolved)
            throws IOException {
        Map<String, Values> components = resolved.components();
        out.writeStartObject();
        out.writeStringField("name", written.name());
        new DefinitionWriter(out, false).asWritten(written);
        out.writeObjectFieldStart("resolved");
        for (Map.Entry<String, Values> component : components.entrySet()) {
            out.writeFieldName(component.getKey());
            ValueWriter.values(out, component.getValue());
        }
        out.writeEndObject();
        out.writeObjectFieldStart("origins");
        for (Map.Entry<String, Values> component : components.entrySet()) {
            out.writeObjectFieldStart(component.getKey());
            for (String field : component.getValue().asMap().keySet()) {
                out.writeStringField(
                        field, resolved.origin(component.getKey(), field).orElse(null));
            }
            out.writeEndObject();
        }
        out.writeEndObject();
        out.writeEndObject();
    }

    /** The export: {@code {components: {...}, assemblages: {...}}}. */
    public static void definitions(JsonGenerator out, Definitions definitions) throws IOException {
        new DefinitionWriter(out, false).document(definitions);
    }

    /** {@code {created, updated, unchanged}}. */
    public static void report(JsonGenerator out, DefineReport report) throws IOException {
        DefinitionWriter writer = new DefinitionWriter(out, false);
        out.writeStartObject();
        writer.group("created", report.created());
        writer.group("updated", report.updated());
        writer.group("unchanged", report.unchanged());
        if (!report.warnings().isEmpty()) {
            writer.names("warnings", report.warnings());
        }
        out.writeEndObject();
    }

    /** The definitions in YAML's flow style, from which a server reads exactly what was read here. */
    static byte[] yaml(Definitions definitions) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
            new DefinitionWriter(out, true).document(definitions);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return UNPRINTABLE
                .matcher(text.getBuffer())
                .replaceAll(match ->
                        "\\\\u" + HexFormat.of().toHexDigits(match.group().charAt(0)))
                .getBytes(StandardCharsets.UTF_8);
    }

    private void document(Definitions definitions) throws IOException {
        out.writeStartObject();
        out.writeObjectFieldStart("components");
        for (Component<?> component : definitions.components()) {
            out.writeObjectFieldStart(component.name());
            remarks(component.description(), component.formerNames());
            if (component.singleton()) {
                out.writeBooleanField("singleton", true);
            }
            fields(component.fields(), List.of());
            out.writeEndObject();
        }
        out.writeEndObject();
        out.writeObjectFieldStart("assemblages");
        for (Assemblage assemblage : definitions.assemblages()) {
            out.writeObjectFieldStart(assemblage.name());
            asWritten(assemblage);
            out.writeEndObject();
        }
        out.writeEndObject();
        out.writeEndObject();
    }

    private void fields(List<Field> fields, List<String> columns) throws IOException {
        out.writeObjectFieldStart("fields");
        for (int i = 0; i < fields.size(); i++) {
            out.writeObjectFieldStart(fields.get(i).name());
            field(fields.get(i));
            if (!columns.isEmpty()) {
                out.writeStringField("column", columns.get(i));
            }
            out.writeEndObject();
        }
        out.writeEndObject();
    }

    private void field(Field field) throws IOException {
        out.writeStringField("type", field.type().toString());
        if (field.type() == FieldType.ENUM) {
            names("values", field.values());
        }
        out.writeFieldName("default");
        ValueWriter.value(out, field.defaultValue());
        if (field.type() == FieldType.ENTITY) {
            out.writeStringField("onDestroy", field.onDestroy().toString());
        }
        remarks(field.description(), field.formerNames());
        if (field.inferred()) {
            out.writeBooleanField("inferred", true);
        }
    }

    private void asWritten(Assemblage assemblage) throws IOException {
        remarks(assemblage.description(), assemblage.formerNames());
        if (!assemblage.parents().isEmpty()) {
            names("extends", assemblage.parents());
        }
        contents(assemblage);
    }

    private void contents(Assemblage assemblage) throws IOException {
        out.writeObjectFieldStart("components");
        for (Map.Entry<String, Optional<Values>> component :
                assemblage.components().entrySet()) {
            out.writeFieldName(component.getKey());
            if (component.getValue().isPresent()) {
                values(component.getValue().get());
            } else {
                out.writeNull();
            }
        }
        out.writeEndObject();
        if (!assemblage.children().isEmpty()) {
            out.writeObjectFieldStart("children");
            for (Map.Entry<String, Optional<Assemblage>> child :
                    assemblage.children().entrySet()) {
                out.writeFieldName(child.getKey());
                child(child.getValue());
            }
            out.writeEndObject();
        }
    }

    private void child(Optional<Assemblage> child) throws IOException {
        if (child.isEmpty()) {
            out.writeNull();
            return;
        }
        out.writeStartObject();
        for (String parent : child.get().parents()) {
            out.writeStringField("assemblage", parent);
        }
        contents(child.get());
        out.writeEndObject();
    }

    private void values(Values values) throws IOException {
        if (!request) {
            ValueWriter.values(out, values);
            return;
        }
        out.writeStartObject();
        for (Map.Entry<String, @Nullable Object> field : values.asMap().entrySet()) {
            out.writeFieldName(field.getKey());
            out.writeRawValue(" " + yaml(field.getValue() instanceof Json read ? read : Json.of(field.getValue())));
        }
        out.writeEndObject();
    }

    /** A scalar from YAML goes as it was spelled. One from JSON gets a tag, so that a text field still refuses it. */
    private static String yaml(Json value) {
        return switch (value.kind()) {
            case NULL -> value.spelling().orElse("!!null null");
            case BOOLEAN -> value.spelling().orElse("!!bool " + value);
            case NUMBER -> value.spelling().orElse("!!float " + value);
            case STRING ->
                value.spelling()
                        .filter(text -> !text.equals(value.as(String.class)))
                        .orElse(value.toString());
            case ARRAY, OBJECT -> value.toString();
        };
    }

    private void remarks(String description, List<String> formerNames) throws IOException {
        if (!description.isEmpty()) {
            out.writeStringField("description", description);
        }
        if (request && !formerNames.isEmpty()) {
            names("renamedFrom", formerNames);
        }
    }

    private void group(String key, DefineReport.Group group) throws IOException {
        out.writeObjectFieldStart(key);
        names("components", group.components());
        names("assemblages", group.assemblages());
        out.writeEndObject();
    }

    private void names(String key, List<String> names) throws IOException {
        out.writeArrayFieldStart(key);
        for (String name : names) {
            out.writeString(name);
        }
        out.writeEndArray();
    }
}
