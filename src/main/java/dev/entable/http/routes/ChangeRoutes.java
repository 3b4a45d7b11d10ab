package dev.entable.http.routes;

import dev.entable.World;
import dev.entable.http.body.EntityWriter;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.QueryParameters;
import dev.entable.http.exchange.Route;
import dev.entable.http.stream.ChangeMessages;
import dev.entable.http.stream.StreamPool;
import dev.entable.model.Component;
import dev.entable.world.Query;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** The change stream. */
public record ChangeRoutes(StreamPool streams) {
    public List<Route> routes() {
        return List.of(Route.get(Route.WORLD + "/changes", this::follow)
                .taking(EntityFilters.NAMES)
                .taking("select", "events")
                .as(Route.Kind.STREAM));
    }

    private void follow(Call call) throws IOException {
        World world = call.world();
        QueryParameters given = call.parameters();
        EntityWriter writer = EntityFilters.writer(given, world.view());
        Query query = EntityFilters.query(given);
        Component<?>[] selected =
                given.names("select").stream().map(Component::named).toArray(Component<?>[]::new);
        Set<String> events = given.has("events") ? Set.copyOf(given.names("events")) : null;
        streams.answer(call, wake -> new ChangeMessages(world, world.changes(query, selected), writer, events, wake));
    }
}
