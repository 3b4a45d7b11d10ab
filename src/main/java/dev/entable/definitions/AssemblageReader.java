package dev.entable.definitions;

import dev.entable.document.DocumentProblems;
import dev.entable.document.Node;
import dev.entable.model.Assemblage;
import dev.entable.model.AssemblagePatch;
import dev.entable.model.Json;
import dev.entable.text.Wording;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Reads an assemblage as written. It notes what is wrong and goes on, so that one pass finds every fault. */
record AssemblageReader(DocumentProblems problems) {
    /** The assemblage, as far as it could be read; empty if its name is not allowed. */
    Optional<Assemblage> read(String name, Node body) {
        problems.hasOnly(
                body,
                "components",
                "extends",
                "children",
                "transient",
                "description",
                "renamedFrom",
                "name",
                "resolved",
                "origins",
                "propagated");
        return problems.attempt(body, () -> Assemblage.named(name))
                .map(empty -> body.kind() == Json.Kind.OBJECT ? fill(empty, body) : empty);
    }

    /** A patch, as far as it could be read; empty if its name is not allowed. */
    Optional<AssemblagePatch> readPatch(String name, Node body) {
        problems.hasOnly(body, "components", "extends", "children", "transient", "description");
        return problems.attempt(body, () -> Assemblage.named(name))
                .filter(empty -> body.kind() == Json.Kind.OBJECT)
                .map(empty -> new AssemblagePatch.Step(fill(empty, body), named(body, "", new HashSet<>())));
    }

    /** Adds the pointers of the keys that a patch gives, as an assemblage cannot tell empty from absent. */
    private Set<String> named(Node body, String path, Set<String> pointers) {
        body.members().forEach((key, member) -> {
            if (!key.equals("components") && !key.equals("children")) {
                if (!member.isBlank()) {
                    pointers.add(path + Wording.step(key));
                }
            } else if (isRemoval(member)) {
                problems.add(member.expected("an object, with null for each one to remove"));
            } else if (key.equals("children") && member.kind() == Json.Kind.OBJECT) {
                member.members().forEach((child, inner) -> {
                    if (inner.kind() == Json.Kind.OBJECT) {
                        named(inner, path + "/children" + Wording.step(child), pointers);
                    }
                });
            }
        });
        return pointers;
    }

    private Assemblage fill(Assemblage empty, Node body) {
        Assemblage read = problems.refine(empty, body, "extends", (a, names) -> a.extending(names.asTexts()));
        read = problems.refine(read, body, "description", (a, text) -> a.withDescription(text.asText()));
        read = problems.refine(read, body, "renamedFrom", (a, names) -> a.renamedFrom(names.asTexts()));
        return contents(read, body);
    }

    private Assemblage contents(Assemblage start, Node body) {
        Assemblage read = problems.refine(start, body, "components", (a, node) -> each(a, node, this::withComponent));
        read = problems.refine(read, body, "transient", (a, flag) -> a.withTransient(flag.asBoolean()));
        return problems.refine(read, body, "children", (a, node) -> each(a, node, this::withChild));
    }

    private Assemblage each(
            Assemblage start, Node object, BiFunction<Assemblage, Map.Entry<String, Node>, Assemblage> step) {
        Assemblage read = start;
        for (Map.Entry<String, Node> member : object.members().entrySet()) {
            Assemblage before = read;
            read = problems.attempt(member.getValue(), () -> step.apply(before, member))
                    .orElse(before);
        }
        return read;
    }

    private Assemblage withComponent(Assemblage assemblage, Map.Entry<String, Node> member) {
        Node values = member.getValue();
        if (isRemoval(values)) {
            return assemblage.without(member.getKey());
        }
        if (values.kind() != Json.Kind.OBJECT) {
            throw values.expected("an object of field values, {} for the defaults, or null to remove the component");
        }
        return assemblage.with(member.getKey(), values.asValues());
    }

    private Assemblage withChild(Assemblage parent, Map.Entry<String, Node> member) {
        Node body = member.getValue();
        // Call withoutChild first even to add: it refuses a bad key as a child's key, not as an assemblage's name.
        Assemblage without = parent.withoutChild(member.getKey());
        if (isRemoval(body)) {
            return without;
        }
        Assemblage child = Assemblage.named(member.getKey());
        if (body.kind() != Json.Kind.OBJECT) {
            problems.add(body.expected("an object, such as {assemblage: Turret}, or null to remove the child"));
            return parent.withChild(child);
        }
        problems.hasOnly(body, "assemblage", "components", "children", "transient");
        child = problems.refine(child, body, "assemblage", (c, name) -> c.extending(name.asText()));
        return parent.withChild(contents(child, body));
    }

    /** YAML reads {@code Tracked:} as null, but its author may mean to add the component, so only a written null removes. */
    private static boolean isRemoval(Node node) {
        return node.kind() == Json.Kind.NULL && !node.isBlank();
    }
}
