package dev.entable.http.routes;

import dev.entable.World;
import dev.entable.document.JsonObject;
import dev.entable.document.Node;
import dev.entable.http.body.BatchRequest;
import dev.entable.http.body.EntityPatch;
import dev.entable.http.body.EntityWriter;
import dev.entable.http.body.SingletonClash;
import dev.entable.http.body.SpawnRequest;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.PathNotFound;
import dev.entable.http.exchange.Route;
import dev.entable.http.exchange.TaggedBody;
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
public final class EntityRoutes {
    static final String ENTITIES = Route.WORLD + "/entities";
    static final String ENTITY = ENTITIES + "/{id}";

    private EntityRoutes() {}

    public static List<Route> routes() {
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
        TaggedBody.entity(view, call.entity(view)).answer(call);
    }

    private static void patch(Call call) throws IOException {
        World world = call.world();
        Node body = call.body().document();
        TaggedBody patched = write(world, body, transaction -> {
            Entity entity = matching(call, transaction);
            EntityPatch.of(body, transaction, call.body().patchMode()).applyTo(entity);
            return TaggedBody.entity(transaction, entity);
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
        SpawnRequest spawn = SpawnRequest.of(body);
        Limits limits = call.store().limits();
        String entities = WorldRoutes.pathOf(world.name()) + "/entities/";
        if (spawn.counted()) {
            long[] ids = write(world, body, transaction -> spawn.run(transaction, limits));
            call.reply().created(entities + ids[0]).json(new JsonObject().put("ids", ids));
        } else {
            Map.Entry<EntityId, TaggedBody> spawned = write(world, body, transaction -> {
                EntityId id = new EntityId(spawn.run(transaction, limits)[0]);
                return Map.entry(id, TaggedBody.entity(transaction, transaction.entity(id)));
            });
            call.reply().created(entities + spawned.getKey()).json(spawned.getValue());
        }
    }

    private static void batch(Call call) throws IOException {
        World world = call.world();
        Node body = call.body().document();
        BatchRequest batch = BatchRequest.of(body, call.body().patchMode());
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
        List<FieldChange> changes = PathNotFound.find(() -> world.history(call.id()));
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
        boolean holds = TaggedBody.entity(view, entity).matches(condition)
                || entity.components().entrySet().stream()
                        .anyMatch(own -> TaggedBody.knowledge(view, own.getKey(), own.getValue())
                                .matches(condition));
        if (!holds) {
            throw TaggedBody.stale("Entity " + entity.id(), condition);
        }
    }
}
