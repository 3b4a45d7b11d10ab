package dev.entable.http.body;

import dev.entable.document.Node;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import dev.entable.world.Entity;

/** The {@code if} of a change to one entity. */
final class Precondition {
    private Precondition() {}

    /** Refuses a change whose {@code if} does not hold for the entity as it is now. */
    static void check(Node change, Entity entity) {
        change.find("if").ifPresent(node -> {
            String condition = node.asText();
            if (!node.within(() -> entity.matches(condition))) {
                throw node.refuse(
                        ErrorCode.CONDITION_FAILED,
                        "The condition " + Wording.quote(condition) + " is false for entity " + entity.id()
                                + ", so nothing was changed. Read the entity to see why.");
            }
        });
    }
}
