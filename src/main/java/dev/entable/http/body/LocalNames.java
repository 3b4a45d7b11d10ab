package dev.entable.http.body;

import dev.entable.document.Node;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.text.Wording;

/** Says which entity a name such as {@code "@boss"} stands for. */
interface LocalNames {
    /** For a body outside a batch. */
    LocalNames NONE = reference -> {
        throw reference.refuse(
                ErrorCode.INVALID_VALUE,
                Wording.quote(reference.asText()) + " is a local name, and only a batch has those."
                        + " Give the id of an entity.");
    };

    /** The id for a node that {@link #isReference} accepts. */
    EntityId idOf(Node reference);

    static boolean isReference(Node node) {
        return node.kind() == Json.Kind.STRING && node.asText().startsWith("@");
    }
}
