package dev.entable.http;

import dev.entable.World;
import dev.entable.json.Batch;
import dev.entable.json.EntityPatch;
import dev.entable.json.EntityWriter;
import dev.entable.json.JsonObject;
import dev.entable.json.Node;
import dev.entable.json.SingletonClash;
import dev.entable.json.Spawn;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.world.Entity;
import dev.entable.world.FieldChange;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Single entities, and batches of changes to them. */
final class EntityRoutes {
    static final String ENTITIES = Route.WORLD + "/entities";
    static final String ENTITY = ENTITIES + "/{id}";

    private EntityRoutes() {}

    static List<Route> routes() {
        return List.of(
                Route.get(ENTITY, EntityRoutes::get).taking("at"),
                Route.patch(ENTITY, EntityRoutes::patch).withIfMatch(),
                Route.delete(ENTITY, EntityRoutes::destroy).withIfMatch(),
                Route.post(ENTITIES, EntityRoutes::spawn),
                Route.post(Route.WORLD + "/batch", EntityRoutes::batch),
                Route.get(ENTITY + "/referrers", EntityRoutes::referrers).taking("at"),
                Route.get(ENTITY + "/history", EntityRoutes::history));
    }

    /** Runs the write that a body asks for, and points a clash of singletons at its cause. */
    static <T> T write(World world, Node body, Function<Transaction, T> work) {
        try {
            return world.write(work);
        } catch (EntableException e) {
            throw e.code() == ErrorCode.SINGLETON_TAKEN ? SingletonClash.locate(e, body, world.view()) : e;
        }
    }

    private static void get(Call call) throws IOException {
        View view = call.view();
        Tagged.entity(view, call.entity(view)).answer(call);
    }

    private static void patch(Call call) throws IOException {
        World world = call.world();
        Node body = call.body().document();
        Tagged patched = write(world, body, transaction -> {
            Entity entity = matching(call, transaction);
            EntityPatch.of(body, transaction, call.body().patchMode()).applyTo(entity);
            return Tagged.entity(transaction, entity);
        });
        call.reply().json(patched);
    }

    private static void destroy(Call call) {
        call.world().edit(transaction -> matching(call, transaction).destroy());
        call.reply().empty(204);
    }

    private static void spawn(Call call) throws IOException {
        World world = call.world();
        Node body = call.body().documentOrEmpty();
        Spawn spawn = Spawn.of(body);
        Limits limits = call.store().limits();
        String entities = WorldRoutes.pathOf(world.name()) + "/entities/";
        if (spawn.counted()) {
            long[] ids = write(world, body, transaction -> spawn.run(transaction, limits));
            call.reply().created(entities + ids[0]).json(new JsonObject().put("ids", ids));
        } else {
            Map.Entry<EntityId, Tagged> spawned = write(world, body, transaction -> {
                EntityId id = new EntityId(spawn.run(transaction, limits)[0]);
                return Map.entry(id, Tagged.entity(transaction, transaction.entity(id)));
            });
            call.reply().created(entities + spawned.getKey()).json(spawned.getValue());
        }
    }

    private static void batch(Call call) throws IOException {
        World world = call.world();
        Node body = call.body().document();
        Batch batch = Batch.of(body, call.body().patchMode());
        Map<String, EntityId> ids = write(
                world,
                body,
                transaction -> batch.run(
                        transaction, call.store().limits(), (entity, tag) -> check(transaction, entity, tag)));
        call.reply().json(new JsonObject().put("ids", ids));
    }

    private static void referrers(Call call) throws IOException {
        call.reply().items(call.entity(call.view()).referrers(), EntityWriter::referrer);
    }

    private static void history(Call call) throws IOException {
        World world = call.world();
        List<FieldChange> changes = NotInPath.find(() -> world.history(call.id()));
        call.reply().items(changes, EntityWriter::fieldChange);
    }

    /** The entity in the path, if it meets the request's {@code If-Match}. */
    private static Entity matching(Call call, View view) {
        Entity entity = call.entity(view);
        String condition = call.header("If-Match");
        if (condition != null) {
            check(view, entity, condition);
        }
        return entity;
    }

    /** The condition may be the entity's ETag, or that of one of its components. */
    private static void check(View view, Entity entity, String condition) {
        boolean holds = Tagged.entity(view, entity).matches(condition)
                || entity.components().entrySet().stream()
                        .anyMatch(own -> Tagged.knowledge(view, own.getKey(), own.getValue())
                                .matches(condition));
        if (!holds) {
            throw Tagged.stale("Entity " + entity.id(), condition);
        }
    }
}
