package dev.entable.definitions;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import dev.entable.model.Assemblage;
import dev.entable.model.AssemblagePatch;
import dev.entable.model.Component;
import dev.entable.model.DefineReport;
import dev.entable.model.Definitions;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import dev.entable.world.ComponentStatus;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes definitions in the shapes that REST answers with, all of which {@link DefinitionDocument} accepts. */
public final class DefinitionWriter {
    /** Characters that JSON allows unescaped in a string and YAML does not. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\x7f-\\x9f\\u2028\\u2029\\ufeff\\ufffe\\uffff]");

    private static final DefinitionWriter ANSWER = new DefinitionWriter(false);

    /** Whether this is input for a server, in YAML and with former names, rather than an answer in JSON. */
    private final boolean request;

    private DefinitionWriter(boolean request) {
        this.request = request;
    }

    /** One component, with its name, table and count, and each field in its long form with its column. */
    public static JsonObject component(ComponentStatus component) {
        Component<?> definition = component.definition();
        return new JsonObject()
                .put("name", definition.name())
                .put("description", definition.description())
                .put("singleton", definition.singleton())
                .putIf(definition.isTransient(), "transient", true)
                .putIf(definition.isAudited(), "audited", true)
                .put("table", component.table())
                .put("entityCount", component.entityCount())
                .put("ownedByGame", component.ownedByGame())
                .put("fields", ANSWER.fields(definition.fields(), component.columns()));
    }

    /** The shape of a command or an event. */
    public static JsonObject message(Component<?> shape) {
        return new JsonObject()
                .put("name", shape.name())
                .put("description", shape.description())
                .put("fields", ANSWER.fields(shape.fields(), List.of()));
    }

    /** One assemblage as written, with its name, {@code resolved} and {@code origins}. */
    public static JsonObject assemblage(Assemblage written, ResolvedAssemblage resolved) {
        JsonObject origins = new JsonObject();
        resolved.components().forEach((component, values) -> {
            JsonObject fields = new JsonObject();
            values.asMap().keySet().forEach(field -> fields.put(field, resolved.origin(component, field)));
            origins.put(component, fields);
        });
        return ANSWER.addAssemblage(new JsonObject().put("name", written.name()), written)
                .put("resolved", resolved.components())
                .put("origins", origins);
    }

    /** The export: {@code {components: {...}, assemblages: {...}}}. */
    public static JsonObject definitions(Definitions definitions) {
        return ANSWER.document(definitions);
    }

    public static JsonObject report(DefineReport report) {
        return withPropagated(
                new JsonObject()
                        .put("created", group(report.created()))
                        .put("updated", group(report.updated()))
                        .put("unchanged", group(report.unchanged()))
                        .putIf(!report.warnings().isEmpty(), "warnings", report.warnings()),
                report);
    }

    /** An answer, with the counts of a propagation if there was one. */
    public static JsonObject withPropagated(JsonObject answer, DefineReport report) {
        report.propagated()
                .ifPresent(counts -> answer.put(
                        "propagated",
                        new JsonObject().put("entities", counts.entities()).put("kept", counts.kept())));
        return answer;
    }

    /** The definitions in YAML's flow style, from which a server reads exactly what was read here. */
    static byte[] yaml(Definitions definitions) {
        byte[] text = JsonOutput.toBytes(new DefinitionWriter(true).document(definitions));
        return UNPRINTABLE
                .matcher(new String(text, StandardCharsets.UTF_8))
                .replaceAll(match ->
                        "\\\\u" + HexFormat.of().toHexDigits(match.group().charAt(0)))
                .getBytes(StandardCharsets.UTF_8);
    }

    private JsonObject document(Definitions definitions) {
        JsonObject components = new JsonObject();
        for (Component<?> component : definitions.components()) {
            JsonObject json = addRemarks(new JsonObject(), component.description(), component.formerNames())
                    .putIf(component.singleton(), "singleton", true)
                    .putIf(component.isTransient(), "transient", true)
                    .putIf(component.isAudited(), "audited", true)
                    .put("fields", fields(component.fields(), List.of()));
            components.put(component.name(), json);
        }
        JsonObject assemblages = new JsonObject();
        for (Assemblage assemblage : definitions.assemblages()) {
            assemblages.put(assemblage.name(), addAssemblage(new JsonObject(), assemblage));
        }
        List<Object> patches = definitions.patches().stream().map(this::patch).toList();
        return new JsonObject()
                .put("components", components)
                .put("assemblages", assemblages)
                .putIf(!patches.isEmpty(), "patches", patches);
    }

    /** One item of the list of patches, so that an index there is an index among the definitions' patches. */
    private Object patch(AssemblagePatch patch) {
        if (patch instanceof AssemblagePatch.Step step) {
            return new JsonObject().put(step.changes().name(), changes(step.changes(), step.named(), ""));
        }
        return ((Sheet) patch).table().text();
    }

    private JsonObject changes(Assemblage changes, Set<String> named, String path) {
        JsonObject children = new JsonObject();
        changes.children()
                .forEach((key, child) -> children.put(
                        key, child.map(inner -> changes(inner, named, path + "/children" + Wording.step(key)))));
        return new JsonObject()
                .putIf(named.contains(path + "/description"), "description", changes.description())
                .putIf(named.contains(path + "/extends"), "extends", changes.parents())
                .putIf(
                        named.contains(path + "/assemblage"),
                        "assemblage",
                        changes.parents().stream().findFirst())
                .putIf(named.contains(path + "/transient"), "transient", changes.isTransient())
                .put("components", settings(changes))
                .put("children", children);
    }

    private JsonObject fields(List<Field> fields, List<String> columns) {
        JsonObject all = new JsonObject();
        for (int i = 0; i < fields.size(); i++) {
            JsonObject json = field(fields.get(i));
            all.put(fields.get(i).name(), columns.isEmpty() ? json : json.put("column", columns.get(i)));
        }
        return all;
    }

    private JsonObject field(Field field) {
        JsonObject json = new JsonObject()
                .put("type", field.type().toString())
                .putIf(field.type() == FieldType.ENUM, "values", field.values())
                .putIf(field.optional(), "optional", true)
                .putIf(field.merge(), "merge", true)
                .put("default", field.defaultValue())
                .putIf(
                        field.type() == FieldType.ENTITY,
                        "onDestroy",
                        field.onDestroy().toString());
        return addRemarks(json, field.description(), field.formerNames()).putIf(field.inferred(), "inferred", true);
    }

    private JsonObject addAssemblage(JsonObject json, Assemblage assemblage) {
        addRemarks(json, assemblage.description(), assemblage.formerNames())
                .putIf(!assemblage.parents().isEmpty(), "extends", assemblage.parents());
        return addContents(json, assemblage);
    }

    private JsonObject settings(Assemblage assemblage) {
        JsonObject components = new JsonObject();
        assemblage
                .components()
                .forEach((name, values) -> components.put(name, request ? values.map(DefinitionWriter::yaml) : values));
        return components;
    }

    private JsonObject addContents(JsonObject json, Assemblage assemblage) {
        JsonObject children = new JsonObject();
        assemblage.children().forEach((key, child) -> children.put(key, child.map(this::child)));
        return json.putIf(assemblage.isTransient(), "transient", true)
                .put("components", settings(assemblage))
                .putIf(!assemblage.children().isEmpty(), "children", children);
    }

    private JsonObject child(Assemblage child) {
        JsonObject json = new JsonObject();
        child.parents().forEach(parent -> json.put("assemblage", parent));
        return addContents(json, child);
    }

    private static JsonObject yaml(Values values) {
        JsonObject json = new JsonObject();
        values.asMap()
                .forEach((field, value) ->
                        json.put(field, new RawValue(" " + yaml(value instanceof Json read ? read : Json.of(value)))));
        return json;
    }

    /** Keeps a YAML scalar's spelling. Tags a JSON number, boolean or null, which a text field would else take as text. */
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

    private JsonObject addRemarks(JsonObject json, String description, List<String> formerNames) {
        return json.putIf(!description.isEmpty(), "description", description)
                .putIf(request && !formerNames.isEmpty(), "renamedFrom", formerNames);
    }

    private static JsonObject group(DefineReport.Group group) {
        return new JsonObject().put("components", group.components()).put("assemblages", group.assemblages());
    }
}
