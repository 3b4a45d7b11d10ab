package dev.entable.http.body;

import dev.entable.document.Node;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import dev.entable.world.Entity;
import dev.entable.world.Transaction;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One batch in one transaction. Operations run in order. When one refers to a later spawn by its local name, that spawn's entity is created early, and so are those of all spawns before it, so that ids rise in the order written.
 */
final class BatchRun implements LocalNames {
    private final BatchRequest batch;
    private final Transaction transaction;
    private final Iterator<Map.Entry<Node, SpawnRequest>> uncreated;
    private final Map<Node, long[]> created = new HashMap<>();
    private final Map<Node, SpawnRequest> unfinished;

    BatchRun(BatchRequest batch, Transaction transaction) {
        this.batch = batch;
        this.transaction = transaction;
        uncreated = batch.spawns.entrySet().iterator();
        unfinished = new HashMap<>(batch.spawns);
    }

    Map<String, EntityId> complete() {
        for (Node operation : batch.spawnsAndPatches) {
            if (batch.spawns.containsKey(operation)) {
                finish(operation);
            } else {
                EntityPatch.patchIf(operation, transaction, target(operation), this, batch.mode);
            }
        }
        for (Node operation : batch.destroys) {
            Entity entity = target(operation);
            Precondition.check(operation, entity);
            entity.destroy();
        }
        Map<String, EntityId> ids = new LinkedHashMap<>();
        batch.named.forEach((name, spawn) -> ids.put(name, new EntityId(idsOf(spawn)[0])));
        return ids;
    }

    /** The entity that a patch or a destroy is about. */
    Entity target(Node operation) {
        Node id = operation.get("id");
        if (LocalNames.isReference(id)) {
            // A patch overrides its entity's spawn, even one that is written after it.
            finish(spawnOf(id));
            return transaction.entity(idOf(id));
        }
        EntityId given = new EntityId(id.asLong(1, EntityId.MAX));
        return id.within(() -> transaction.entity(given));
    }

    @Override
    public EntityId idOf(Node reference) {
        return new EntityId(idsOf(spawnOf(reference))[0]);
    }

    private void finish(Node operation) {
        SpawnRequest spawn = unfinished.remove(operation);
        if (spawn != null) {
            long[] ids = idsOf(operation);
            SpawnRequest.apply(spawn.settings(transaction, this), ids, transaction);
        }
    }

    private long[] idsOf(Node spawn) {
        while (!created.containsKey(spawn)) {
            Map.Entry<Node, SpawnRequest> next = uncreated.next();
            created.put(next.getKey(), next.getValue().create(transaction));
        }
        return created.get(spawn);
    }

    private Node spawnOf(Node reference) {
        String name = reference.asText().substring(1);
        Node spawn = batch.named.get(name);
        if (spawn == null) {
            throw reference.refuse(
                    ErrorCode.UNKNOWN_ENTITY,
                    "No spawn of this batch has the local name " + Wording.quote(name) + ". "
                            + Wording.suggest(name, batch.named.keySet(), "Give it to one with 'as'."));
        }
        return spawn;
    }
}
