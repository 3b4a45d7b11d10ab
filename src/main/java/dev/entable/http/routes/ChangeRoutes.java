package dev.entable.http.routes;

import dev.entable.World;
import dev.entable.http.access.CallLimiter;
import dev.entable.http.body.EntityWriter;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.Route;
import dev.entable.model.Component;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The change stream, and the clients that follow it. */
public final class ChangeRoutes {
    private final CallLimiter limiter;
    private final Set<World.ChangeFeed> feeds = ConcurrentHashMap.newKeySet();

    public ChangeRoutes(CallLimiter limiter) {
        this.limiter = limiter;
    }

    public List<Route> routes() {
        return List.of(Route.get(Route.WORLD + "/changes", this::follow)
                .taking(EntityFilters.NAMES)
                .taking("select")
                .as(Route.Kind.STREAM));
    }

    /** Wakes the streams, which end once the limiter is closed. */
    public void close() {
        feeds.forEach(World.ChangeFeed::close);
    }

    private void follow(Call call) throws IOException {
        World world = call.world();
        EntityWriter writer = EntityFilters.writer(call.parameters(), world.view());
        World.ChangeFeed feed = world.changes(
                EntityFilters.query(call.parameters()),
                call.parameters().names("select").stream().map(Component::named).toArray(Component<?>[]::new));
        feeds.add(feed);
        try (feed) {
            new ChangeStream(feed, writer, call).run(limiter::closed);
        } finally {
            feeds.remove(feed);
        }
    }
}
