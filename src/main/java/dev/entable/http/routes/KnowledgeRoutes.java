package dev.entable.http.routes;

import dev.entable.document.Node;
import dev.entable.http.body.SingletonClash;
import dev.entable.http.exchange.Answer;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.PathNotFound;
import dev.entable.http.exchange.Route;
import dev.entable.http.exchange.TaggedBody;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import dev.entable.world.Entity;
import dev.entable.world.View;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entity's values for one component. */
public final class KnowledgeRoutes {
    private static final String KNOWLEDGE = EntityRoutes.ENTITY + "/components/{name}";

    /** {@link Entity#set} or a patch. */
    private interface Setter {
        Entity set(Entity entity, Component<?> component, Values values);
    }

    private KnowledgeRoutes() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(KNOWLEDGE, KnowledgeRoutes::get).taking("at"),
                Route.put(KNOWLEDGE, KnowledgeRoutes::put).withIfMatch().withKey(),
                Route.patch(KNOWLEDGE, KnowledgeRoutes::patch).withIfMatch().withKey(),
                Route.delete(KNOWLEDGE, KnowledgeRoutes::remove).withIfMatch().withKey());
    }

    private static void get(Call call) throws IOException {
        View view = call.view();
        TaggedBody.knowledge(view, call.path("name"), values(call, call.entity(view)))
                .answer(call);
    }

    private static void put(Call call) throws IOException {
        write(call, Entity::set, true);
    }

    private static void patch(Call call) throws IOException {
        write(call, call.body().patchMode()::patch, false);
    }

    private static void remove(Call call) throws IOException {
        call.write(transaction -> {
            Entity entity = call.entity(transaction);
            checkIfMatch(call, transaction, entity, values(call, entity));
            entity.remove(call.path("name"));
            return Answer.EMPTY;
        });
    }

    private static void write(Call call, Setter setter, boolean tellsOfAdding) throws IOException {
        String name = call.path("name");
        Node body = call.body().documentOrEmpty();
        Values values = body.asValues();
        try {
            call.write(transaction -> {
                Entity entity = call.entity(transaction);
                Component<?> component =
                        PathNotFound.find(() -> transaction.component(name).definition());
                boolean had = entity.has(component);
                checkIfMatch(call, transaction, entity, had ? entity.get(name) : null);
                Values written =
                        body.within(() -> setter.set(entity, component, values).get(name));
                Answer answer = Answer.of(TaggedBody.knowledge(transaction, name, written));
                return tellsOfAdding && !had ? answer.created(call.rawPath()) : answer;
            });
        } catch (EntableException e) {
            throw e.code() == ErrorCode.SINGLETON_TAKEN ? SingletonClash.withoutPointer(e) : e;
        }
    }

    private static Values values(Call call, Entity entity) {
        return PathNotFound.find(() -> entity.get(call.path("name")));
    }

    /** If-Match may give the component's ETag or the entity's, which changes whenever the component does. */
    private static void checkIfMatch(Call call, View view, Entity entity, @Nullable Values current) {
        String condition = call.header("If-Match");
        if (condition != null
                && (current == null
                        || !TaggedBody.knowledge(view, call.path("name"), current)
                                .matches(condition))
                && !TaggedBody.entity(view, entity).isNamedBy(condition)) {
            throw TaggedBody.stale(
                    "Component " + Wording.quote(call.path("name")) + " of entity " + call.id(), condition);
        }
    }
}
