package dev.entable.http.routes;

import static java.util.function.Predicate.not;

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
import dev.entable.world.View;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All the entities that match some filters. */
public final class SelectionRoutes {

    /** An ordered page needs memory for all that comes before it. */
    private static final long MAX_OFFSET = 100_000;

    private static final String FILTERS_IN_QUERY = "Give the filters as query parameters; with curl, add -G.";

    private record Slice(List<Entity> items, @Nullable EntityId next) {}

    private SelectionRoutes() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(EntityRoutes.ENTITIES, SelectionRoutes::list)
                        .taking(EntityFilters.NAMES)
                        .taking("select", "limit", "after", "at", "orderBy", "offset", "total"),
                Route.patch(EntityRoutes.ENTITIES, SelectionRoutes::patch)
                        .taking(EntityFilters.NAMES)
                        .taking("dryRun")
                        .withKey(),
                Route.delete(EntityRoutes.ENTITIES, SelectionRoutes::destroy)
                        .taking(EntityFilters.NAMES)
                        .taking("dryRun")
                        .withKey());
    }

    private static void list(Call call) throws IOException {
        View view = call.view();
        call.body().requireNone(FILTERS_IN_QUERY);
        QueryParameters given = call.parameters();
        int limit = given.pageSize();
        EntityWriter writer = EntityFilters.writer(given, view);
        Query query = EntityFilters.query(given);
        Optional<String> order = given.text("orderBy").filter(not(String::isBlank));
        Selection matches = view.query(order.map(query::orderBy).orElse(query));
        Slice page = order.isPresent() ? pageInOrder(matches, limit, given) : pageById(matches, limit, given);
        JsonObject json = new JsonObject()
                .put("tick", view.tick())
                .put("total", given.flag("total").orElse(true) ? matches.count() : -1)
                .put("items", JsonOutput.each(page.items, writer::entity))
                .put("next", page.next);
        call.reply().json(json);
    }

    private static Slice pageById(Selection matches, int limit, QueryParameters given) {
        if (given.has("offset")) {
            throw QueryParameters.invalid("offset", "needs 'orderBy'. Give that too, or page by id with 'after'.");
        }
        long after = given.number("after", 0, EntityId.MAX).orElse(0L);
        List<Entity> found = (after == 0 ? matches : matches.after(new EntityId(after))).first(limit + 1);
        return found.size() > limit
                ? new Slice(found.subList(0, limit), found.get(limit - 1).id())
                : new Slice(found, null);
    }

    private static Slice pageInOrder(Selection matches, int limit, QueryParameters given) {
        if (given.has("after")) {
            throw QueryParameters.invalid("after", "pages by id, and cannot go with 'orderBy'. Use 'offset'.");
        }
        int offset = given.number("offset", 0, MAX_OFFSET).orElse(0L).intValue();
        List<Entity> found = matches.first(offset + limit);
        return new Slice(found.subList(Math.min(offset, found.size()), found.size()), null);
    }

    private static void patch(Call call) throws IOException {
        Query query = EntityFilters.required(call.parameters());
        Node body = call.body().document();
        EntityRoutes.write(
                call,
                body,
                transaction -> counted(EntityPatch.patchAll(
                        body, transaction, query, call.body().patchMode())));
    }

    private static void destroy(Call call) throws IOException {
        Query query = EntityFilters.required(call.parameters());
        call.body().requireNone(FILTERS_IN_QUERY);
        call.write(transaction -> {
            long count = 0;
            for (Entity entity : transaction.query(query)) {
                entity.destroy();
                count++;
            }
            return counted(count);
        });
    }

    private static Answer counted(long count) {
        return Answer.of(new JsonObject().put("count", count));
    }
}
