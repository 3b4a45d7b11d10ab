package dev.entable.http.body;

import com.fasterxml.jackson.core.JsonPointer;
import dev.entable.document.Node;
import dev.entable.model.EntableException;
import dev.entable.model.Json;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.world.View;
import java.util.List;
import java.util.Optional;

/**
 * Finds the place in a request that gave a singleton to a second entity. A write may move a singleton from one entity to another, so the world checks only when the write ends, and cannot say which operation was at fault.
 */
public final class SingletonClash {
    private SingletonClash() {}

    /** The refusal at the last place in a spawn, a patch or a batch that gives the singleton which it names. */
    public static EntableException locate(EntableException refusal, Node body, View view) {
        // The engine's pointer is /components/NAME.
        String component =
                JsonPointer.compile(refusal.problems().get(0).pointer()).tail().getMatchingProperty();
        EntableException plain = withoutPointer(refusal);
        return body.find("operations").map(Node::items).orElse(List.of(body)).stream()
                .flatMap(operation -> giver(operation, component, view).stream())
                .reduce((earlier, later) -> later)
                .map(place -> place.locate(plain))
                .orElse(plain);
    }

    /** The refusal without the engine's pointer, which leads nowhere in a request. */
    public static EntableException withoutPointer(EntableException refusal) {
        return new EntableException(refusal.code(), refusal.problems().get(0).detail());
    }

    private static Optional<Node> giver(Node operation, String component, View view) {
        Optional<Node> own = operation.find("components").flatMap(components -> components.find(component));
        if (own.isPresent() && own.get().kind() != Json.Kind.NULL) {
            return own;
        }
        return operation
                .find("assemblage")
                .filter(name -> name.kind() != Json.Kind.NULL)
                .filter(name -> {
                    ResolvedAssemblage spawned = view.resolve(name.asText());
                    return own.isPresent() ? anyChildHas(spawned, component) : has(spawned, component);
                });
    }

    private static boolean has(ResolvedAssemblage entity, String component) {
        return entity.components().containsKey(component) || anyChildHas(entity, component);
    }

    private static boolean anyChildHas(ResolvedAssemblage entity, String component) {
        return entity.children().values().stream().anyMatch(child -> has(child, component));
    }
}
