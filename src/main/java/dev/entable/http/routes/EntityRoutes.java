package dev.entable.http.routes;

import dev.entable.World;
import dev.entable.document.JsonObject;
import dev.entable.document.Node;
import dev.entable.http.body.BatchRequest;
import dev.entable.http.body.EntityPatch;
import dev.entable.http.body.EntityWriter;
import dev.entable.http.body.SingletonClash;
import dev.entable.http.body.SpawnRequest;
import dev.entable.http.exchange.Answer;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.PathNotFound;
import dev.entable.http.exchange.Route;
import dev.entable.http.exchange.TaggedBody;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.world.Entity;
import dev.entable.world.FieldChange;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Single entities, and batches of changes to them. */
public final class EntityRoutes {
    static final String ENTITIES = Route.WORLD + "/entities";
    static final String ENTITY = ENTITIES + "/{id}";

    private EntityRoutes() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(ENTITY, EntityRoutes::get).taking("at"),
                Route.patch(ENTITY, EntityRoutes::patch).withIfMatch().withKey(),
                Route.delete(ENTITY, EntityRoutes::destroy).withIfMatch().withKey(),
                Route.post(ENTITIES, EntityRoutes::spawn).withKey(),
                Route.post(Route.WORLD + "/batch", EntityRoutes::batch).withKey(),
                Route.get(ENTITY + "/referrers", EntityRoutes::referrers).taking("at"),
                Route.get(ENTITY + "/history", EntityRoutes::history).taking("component"));
    }

    /** Runs the write that a body asks for, and points a clash of singletons at its cause. */
    static void write(Call call, Node body, Function<Transaction, Answer> work) throws IOException {
        try {
            call.write(work);
        } catch (EntableException e) {
            throw e.code() == ErrorCode.SINGLETON_TAKEN
                    ? SingletonClash.locate(e, body, call.world().view())
                    : e;
        }
    }

    private static void get(Call call) throws IOException {
        View view = call.view();
        TaggedBody.entity(view, call.entity(view)).answer(call);
    }

    private static void patch(Call call) throws IOException {
        Node body = call.body().document();
        write(call, body, transaction -> {
            Entity entity = matching(call, transaction);
            EntityPatch.patchOne(body, transaction, entity, call.body().patchMode());
            return Answer.of(TaggedBody.entity(transaction, entity));
        });
    }

    private static void destroy(Call call) throws IOException {
        call.write(transaction -> {
            matching(call, transaction).destroy();
            return Answer.EMPTY;
        });
    }

    private static void spawn(Call call) throws IOException {
        Node body = call.body().documentOrEmpty();
        SpawnRequest spawn = SpawnRequest.of(body);
        write(call, body, transaction -> {
            long[] ids = spawn.run(transaction, call.store().limits());
            Answer answer = spawn.counted()
                    ? Answer.of(new JsonObject().put("ids", ids))
                    : Answer.of(TaggedBody.entity(transaction, transaction.entity(new EntityId(ids[0]))));
            return answer.created(WorldRoutes.pathOf(call.worldName()) + "/entities/" + ids[0]);
        });
    }

    private static void batch(Call call) throws IOException {
        Node body = call.body().document();
        BatchRequest batch = BatchRequest.of(body, call.body().patchMode());
        write(call, body, transaction -> {
            Map<String, EntityId> ids =
                    batch.run(transaction, call.store().limits(), (entity, tag) -> check(transaction, entity, tag));
            return Answer.of(new JsonObject().put("ids", ids));
        });
    }

    private static void referrers(Call call) throws IOException {
        call.reply().items(call.entity(call.view()).referrers(), EntityWriter::referrer);
    }

    private static void history(Call call) throws IOException {
        World world = call.world();
        List<FieldChange> changes = PathNotFound.find(() -> world.history(call.id()));
        Optional<String> component = call.parameters().text("component").filter(name -> !name.isEmpty());
        if (component.isPresent()) {
            changes = changes.stream()
                    .filter(change -> change.component().equals(component))
                    .toList();
            if (changes.isEmpty()) {
                // Refuses a misspelt name. A former one is fine for as long as history has changes under it.
                world.view().component(component.get());
            }
        }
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
