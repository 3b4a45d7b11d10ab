package dev.entable.http.body;

import dev.entable.document.Node;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import dev.entable.world.Assignment;
import dev.entable.world.Entity;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code set} of a patch: fields, and the expressions for their new values. */
final class FieldAssignments {
    /** With {@code added} if the patch's {@code components} gives the entity the component. */
    private record Entry(Node source, Assignment assignment, boolean added) {}

    private final List<Entry> entries = new ArrayList<>();

    /** Reads the {@code set} of a patch, if it has one. The expressions will read {@code view}. */
    FieldAssignments(Node patch, View view) {
        Set<List<String>> fields = new HashSet<>();
        patch.find("set")
                .ifPresent(set -> set.members().forEach((name, node) -> {
                    if (node.kind() != Json.Kind.STRING
                            && node.asJson().spelling().isEmpty()) {
                        throw node.expected("an expression in quotes, as in \"Wallet.gold\": \"Wallet.gold - 10\"");
                    }
                    String expression = node.asText();
                    Assignment assignment = node.within(() -> view.assignment(name, expression));
                    Optional<Node> given = patch.find("components").flatMap(all -> all.find(assignment.component()));
                    boolean twice = !fields.add(List.of(assignment.component(), assignment.field()));
                    if (twice
                            || given.filter(values -> covers(values, assignment.field()))
                                    .isPresent()) {
                        throw node.refuse(
                                ErrorCode.INVALID_REQUEST,
                                "Field " + Wording.quote(assignment.component() + "." + assignment.field())
                                        + (twice
                                                ? " stands twice in 'set'."
                                                : " is changed by both 'set' and 'components'.")
                                        + " Keep one of the two.");
                    }
                    entries.add(new Entry(node, assignment, given.isPresent()));
                }));
    }

    private static boolean covers(Node values, String field) {
        return values.kind() == Json.Kind.NULL || values.members().containsKey(field);
    }

    /** Works out all the values for an entity, and stores none. */
    List<@Nullable Object> valuesFor(Entity entity) {
        List<@Nullable Object> values = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            String component = entry.assignment.component();
            if (!entry.added && !entity.has(component)) {
                throw entry.source.refuse(
                        ErrorCode.MISSING_COMPONENT,
                        "Entity " + entity.id() + " has no component " + Wording.quote(component)
                                + ", and 'set' adds none. Add it under 'components', or leave this entity out.");
            }
            values.add(entry.source.within(() -> entry.assignment.valueFor(entity.id())));
        }
        return values;
    }

    /** Stores what {@link #valuesFor} gave. */
    void store(List<@Nullable Object> values, Entity entity) {
        for (int i = 0; i < entries.size(); i++) {
            Assignment assignment = entries.get(i).assignment;
            Values value = Values.of(assignment.field(), values.get(i));
            try {
                entity.patch(assignment.component(), value);
            } catch (EntableException e) {
                // The refusal's own pointer is to a field, which this node does not have.
                throw entries.get(i).source.refuse(e.code(), e.problems().get(0).detail());
            }
        }
    }
}
