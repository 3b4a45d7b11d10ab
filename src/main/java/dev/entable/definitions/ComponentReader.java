package dev.entable.definitions;

import dev.entable.document.DocumentProblems;
import dev.entable.document.Node;
import dev.entable.model.Component;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.OnDestroy;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads a component's definition. It notes what is wrong and goes on, so that one pass finds every fault. */
record ComponentReader(DocumentProblems problems) {
    private static final List<String> TYPES =
            Arrays.stream(FieldType.values()).map(FieldType::toString).toList();

    /** What other languages call our types, for suggestions. */
    private static final Map<String, String> FOREIGN_TYPES = Map.of(
            "string", "text", "str", "text", "integer", "int", "boolean", "bool", "number", "double", "list", "json",
            "array", "json", "object", "json");

    /** The component, as far as it could be read; empty if its name is not allowed. */
    Optional<Component<Values>> read(String name, Node body) {
        if (body.kind() != Json.Kind.OBJECT) {
            problems.add(body.expected("an object with 'fields', or {} for a tag"));
            return problems.attempt(body, () -> Component.named(name));
        }
        problems.hasOnly(
                body,
                "fields",
                "description",
                "singleton",
                "transient",
                "audited",
                "renamedFrom",
                "name",
                "table",
                "entityCount",
                "ownedByGame",
                "propagated");
        List<Field> fields = problems.refine(List.<Field>of(), body, "fields", (none, node) -> fields(node));
        return problems.attempt(body, () -> Component.named(name, fields)).map(component -> refine(component, body));
    }

    private Component<Values> refine(Component<Values> bare, Node body) {
        Component<Values> component =
                problems.refine(bare, body, "description", (c, node) -> c.withDescription(node.asText()));
        component = problems.refine(component, body, "singleton", (c, node) -> c.withSingleton(node.asBoolean()));
        component = problems.refine(component, body, "transient", (c, node) -> c.withTransient(node.asBoolean()));
        component = problems.refine(component, body, "audited", (c, node) -> c.withAudited(node.asBoolean()));
        return problems.refine(component, body, "renamedFrom", (c, node) -> c.renamedFrom(node.asTexts()));
    }

    private List<Field> fields(Node fields) {
        List<Field> read = new ArrayList<>();
        fields.members().forEach((name, node) -> {
            // A broken field is replaced by a json field, which accepts any value, so its uses cause no more errors.
            problems.attempt(node, () -> Field.of(name, FieldType.JSON))
                    .map(standIn ->
                            problems.attempt(node, () -> field(name, node)).orElse(standIn))
                    .ifPresent(read::add);
        });
        return read;
    }

    private Field field(String name, Node node) {
        if (node.kind() == Json.Kind.STRING) {
            return Field.of(name, type(node));
        }
        if (node.kind() != Json.Kind.OBJECT) {
            throw node.expected("a type, such as int, or an object with 'type' and 'default'");
        }
        node.allowing(
                "type",
                "default",
                "values",
                "optional",
                "merge",
                "onDestroy",
                "description",
                "renamedFrom",
                "inferred",
                "column");
        Field typed =
                problems.refine(typed(name, node), node, "optional", (f, flag) -> f.withOptional(flag.asBoolean()));
        Field field = node.find("default")
                .flatMap(value -> problems.attempt(value, () -> typed.withDefault(value.asJson())))
                .orElse(typed);
        field = problems.refine(field, node, "merge", (f, flag) -> f.withMerge(flag.asBoolean()));
        field = problems.refine(field, node, "onDestroy", (f, rule) -> f.withOnDestroy(onDestroy(rule)));
        field = problems.refine(field, node, "description", (f, text) -> f.withDescription(text.asText()));
        field = problems.refine(field, node, "renamedFrom", (f, names) -> f.renamedFrom(names.asTexts()));
        return problems.refine(field, node, "inferred", (f, flag) -> f.withInferred(flag.asBoolean()));
    }

    private static Field typed(String name, Node node) {
        FieldType type = type(node.get("type"));
        Optional<Node> values = node.find("values").filter(list -> list.kind() != Json.Kind.NULL);
        List<String> names = values.map(
                        list -> list.items().stream().map(Node::asText).toList())
                .orElse(List.of());
        if (type == FieldType.ENUM) {
            return Field.ofEnum(name, names);
        }
        if (!names.isEmpty()) {
            throw values.orElseThrow()
                    .refuse(
                            ErrorCode.INVALID_DEFINITION,
                            "Field " + Wording.quote(name) + " has the type " + type
                                    + ", and only enum fields take values. Make it an enum, or remove them.");
        }
        return Field.of(name, type);
    }

    private static FieldType type(Node node) {
        String name = node.asText();
        if (TYPES.contains(name)) {
            return FieldType.valueOf(name.toUpperCase(Locale.ROOT));
        }
        String ours = FOREIGN_TYPES.get(name.toLowerCase(Locale.ROOT));
        String fix = ours == null
                ? Wording.suggest(name, TYPES, "The types are " + Wording.list(TYPES) + ".")
                : "Did you mean " + Wording.quote(ours) + "?";
        throw node.refuse(ErrorCode.INVALID_DEFINITION, Wording.quote(name) + " is not a field type. " + fix);
    }

    private static OnDestroy onDestroy(Node node) {
        String name = node.asText();
        return Arrays.stream(OnDestroy.values())
                .filter(rule -> rule.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> node.expected("clear or destroy"));
    }
}
