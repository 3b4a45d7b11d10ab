package dev.entable.http.body;

import dev.entable.document.Node;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import dev.entable.world.Entity;
import dev.entable.world.Transaction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The body of a batch: spawns, patches and destroys that take effect together. */
public final class BatchRequest {
    final List<Node> spawnsAndPatches = new ArrayList<>();
    final List<Node> destroys = new ArrayList<>();

    /** The spawns in order, by their operations. */
    final Map<Node, SpawnRequest> spawns = new LinkedHashMap<>();

    /** The spawn operations by their local names. */
    final Map<String, Node> named = new LinkedHashMap<>();

    private final List<Node> conditional = new ArrayList<>();

    final PatchMode mode;

    private BatchRequest(PatchMode mode) {
        this.mode = mode;
    }

    /** Reads {@code {operations: [...]}}. */
    public static BatchRequest of(Node body, PatchMode mode) {
        BatchRequest batch = new BatchRequest(mode);
        body.allowing("operations").get("operations").items().forEach(batch::add);
        return batch;
    }

    /**
     * Runs the operations.
     *
     * @param ifMatch throws unless an entity, as it is before the batch, or one of its components has the given ETag
     * @return the ids by local name
     */
    public Map<String, EntityId> run(Transaction transaction, Limits limits, BiConsumer<Entity, String> ifMatch) {
        SpawnRequest.checkSize(spawns.values(), transaction, limits);
        BatchRun run = new BatchRun(this, transaction);
        for (Node operation : conditional) {
            Entity entity = run.target(operation);
            Node tag = operation.get("ifMatch");
            String expected = tag.asText();
            try {
                ifMatch.accept(entity, expected);
            } catch (EntableException e) {
                throw tag.locate(e);
            }
        }
        return run.complete();
    }

    private void add(Node operation) {
        Node op = operation.get("op");
        switch (op.asText()) {
            case "spawn" -> addSpawn(operation);
            case "patch" ->
                spawnsAndPatches.add(
                        operation.allowing("op", "id", "ifMatch", "if", "label", "active", "components", "set"));
            case "destroy" -> destroys.add(operation.allowing("op", "id", "ifMatch", "if"));
            default ->
                throw op.refuse(
                        ErrorCode.INVALID_REQUEST,
                        Wording.quote(op.asText()) + " is not an operation. Use spawn, patch or destroy.");
        }
        operation.find("ifMatch").ifPresent(tag -> {
            if (LocalNames.isReference(operation.get("id"))) {
                throw tag.refuse(
                        ErrorCode.INVALID_REQUEST,
                        "An entity that this batch spawns has no ETag yet. Remove 'ifMatch'.");
            }
            conditional.add(operation);
        });
    }

    private void addSpawn(Node operation) {
        SpawnRequest spawn = new SpawnRequest(
                operation.allowing("op", "as", "assemblage", "label", "active", "components", "count", "transient"));
        spawnsAndPatches.add(operation);
        spawns.put(operation, spawn);
        operation.find("as").ifPresent(as -> {
            String name = as.asText();
            if (name.isEmpty() || name.startsWith("@") || Unicode.flaw(name).isPresent()) {
                throw as.refuse(
                        ErrorCode.INVALID_NAME,
                        Wording.quote(name)
                                + " cannot be a local name. Give one such as 'boss', and use it as '@boss'.");
            }
            if (spawn.counted()) {
                throw as.refuse(
                        ErrorCode.INVALID_REQUEST, "A local name stands for one entity. Remove 'as' or 'count'.");
            }
            if (named.putIfAbsent(name, operation) != null) {
                throw as.refuse(
                        ErrorCode.INVALID_REQUEST,
                        "Two spawns have the local name " + Wording.quote(name) + ". Rename one.");
            }
        });
    }
}
