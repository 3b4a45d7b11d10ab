package dev.entable.http.body;

import dev.entable.document.Node;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.world.Entity;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.util.Collection;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A request to spawn: {@code {assemblage?, label?, active?, components?, count?, transient?}}. */
public final class SpawnRequest {
    private final Node body;
    private final @Nullable Node assemblage;
    private final long count;
    private final boolean isTransient;

    /** Reads those keys of an object, which may have others. */
    SpawnRequest(Node body) {
        this.body = body;
        assemblage = body.find("assemblage")
                .filter(node -> node.kind() != Json.Kind.NULL)
                .orElse(null);
        count = body.find("count").map(node -> node.asLong(1, Long.MAX_VALUE)).orElse(1L);
        isTransient = body.find("transient").map(Node::asBoolean).orElse(false);
    }

    /** Reads the body of a POST. */
    public static SpawnRequest of(Node body) {
        return new SpawnRequest(body.allowing("assemblage", "label", "active", "components", "count", "transient"));
    }

    /** Whether the request has a {@code count}, and so wants ids instead of the entity. */
    public boolean counted() {
        return body.find("count").isPresent();
    }

    /** Spawns, and gives the ids without those of the children. */
    public long[] run(Transaction transaction, Limits limits) {
        checkSize(List.of(this), transaction, limits);
        EntityPatch settings = settings(transaction, LocalNames.NONE);
        long[] ids = create(transaction);
        apply(settings, ids, transaction);
        return ids;
    }

    /** Refuses spawns that would make too many entities together, before any is made. */
    static void checkSize(Collection<SpawnRequest> spawns, View view, Limits limits) {
        // No array holds more ids than this, whatever the limit.
        long room = Math.min(limits.get(Limit.REQUEST_ENTITIES), Integer.MAX_VALUE);
        for (SpawnRequest spawn : spawns) {
            long each = spawn.entitiesEach(view);
            if (spawn.count > room / each) {
                throw spawn.body.locate(limits.exceeded(Limit.REQUEST_ENTITIES, "The request"));
            }
            room -= spawn.count * each;
        }
    }

    /** Makes the entities as their assemblage has them, without the request's own settings. */
    long[] create(Transaction transaction) {
        String name = assemblage == null ? null : assemblage.asText();
        return body.within(() -> LongStream.range(0, count)
                .map(i -> spawn(transaction, name).id().value())
                .toArray());
    }

    private Entity spawn(Transaction transaction, @Nullable String name) {
        if (isTransient) {
            return name == null ? transaction.spawnTransient() : transaction.spawnTransient(name);
        }
        return name == null ? transaction.spawn() : transaction.spawn(name);
    }

    EntityPatch settings(View view, LocalNames names) {
        return new EntityPatch(body, view, names, PatchMode.REPLACE);
    }

    static void apply(EntityPatch settings, long[] ids, Transaction transaction) {
        for (long id : ids) {
            settings.applyTo(transaction.entity(new EntityId(id)));
        }
    }

    private long entitiesEach(View view) {
        if (assemblage == null) {
            return 1;
        }
        String name = assemblage.asText();
        return assemblage.within(() -> view.resolve(name).entityCount());
    }
}
