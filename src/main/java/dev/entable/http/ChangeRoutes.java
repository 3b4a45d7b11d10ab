package dev.entable.http;

import dev.entable.World;
import dev.entable.json.EntityWriter;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The change stream, and the clients that follow it. */
final class ChangeRoutes {
    private final Admission admission;
    private final Set<World.ChangeFeed> feeds = ConcurrentHashMap.newKeySet();

    ChangeRoutes(Admission admission) {
        this.admission = admission;
    }

    List<Route> routes() {
        return List.of(Route.get(Route.WORLD + "/changes", this::follow)
                .taking(Filters.NAMES)
                .taking("select")
                .as(Route.Kind.STREAM));
    }

    /** Wakes the streams, which end once the admission is closed. */
    void close() {
        feeds.forEach(World.ChangeFeed::close);
    }

    private void follow(Call call) throws IOException {
        World world = call.world();
        EntityWriter writer = Filters.writer(call.parameters(), world.view());
        World.ChangeFeed feed = world.changes(Filters.query(call.parameters()));
        feeds.add(feed);
        try (feed) {
            new ChangeStream(feed, writer, call).run(admission::closed);
        } finally {
            feeds.remove(feed);
        }
    }
}
