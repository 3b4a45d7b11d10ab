package dev.entable.http.routes;

import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import dev.entable.document.Node;
import dev.entable.http.body.EntityPatch;
import dev.entable.http.body.EntityWriter;
import dev.entable.http.exchange.Answer;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.QueryParameters;
import dev.entable.http.exchange.Route;
import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Selection;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** All the entities that match some filters. */
public final class SelectionRoutes {
    private static final long PAGE = 100;
    private static final long MAX_PAGE_SIZE = 10_000;
    private static final String FILTERS_IN_QUERY = "Give the filters as query parameters; with curl, add -G.";

    private SelectionRoutes() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(EntityRoutes.ENTITIES, SelectionRoutes::list)
                        .taking(EntityFilters.NAMES)
                        .taking("select", "limit", "after", "at"),
                Route.patch(EntityRoutes.ENTITIES, SelectionRoutes::patch)
                        .taking(EntityFilters.NAMES)
                        .withKey(),
                Route.delete(EntityRoutes.ENTITIES, SelectionRoutes::destroy)
                        .taking(EntityFilters.NAMES)
                        .withKey());
    }

    private static void list(Call call) throws IOException {
        View view = call.view();
        call.body().requireNone(FILTERS_IN_QUERY);
        QueryParameters given = call.parameters();
        long limit = given.number("limit", 1, MAX_PAGE_SIZE).orElse(PAGE);
        long after = given.number("after", 0, EntityId.MAX).orElse(0L);
        EntityWriter writer = EntityFilters.writer(given, view);
        Selection matches = view.query(EntityFilters.query(given));
        long total = matches.count();
        Iterator<Entity> rest = (after == 0 ? matches : matches.after(new EntityId(after))).iterator();
        List<Entity> page = new ArrayList<>();
        while (page.size() < limit && rest.hasNext()) {
            page.add(rest.next());
        }
        JsonObject json = new JsonObject()
                .put("tick", view.tick())
                .put("total", total)
                .put("items", JsonOutput.each(page, writer::entity))
                .put("next", rest.hasNext() ? page.get(page.size() - 1).id() : null);
        call.reply().json(json);
    }

    private static void patch(Call call) throws IOException {
        Query query = EntityFilters.required(call.parameters());
        Node body = call.body().document();
        EntityRoutes.write(call, body, transaction -> {
            EntityPatch patch = EntityPatch.of(body, transaction, call.body().patchMode());
            return each(transaction, query, patch::applyTo);
        });
    }

    private static void destroy(Call call) throws IOException {
        Query query = EntityFilters.required(call.parameters());
        call.body().requireNone(FILTERS_IN_QUERY);
        call.write(transaction -> each(transaction, query, Entity::destroy));
    }

    private static Answer each(Transaction transaction, Query query, Consumer<Entity> action) {
        long count = 0;
        for (Entity entity : transaction.query(query)) {
            action.accept(entity);
            count++;
        }
        return Answer.of(new JsonObject().put("count", count));
    }
}
