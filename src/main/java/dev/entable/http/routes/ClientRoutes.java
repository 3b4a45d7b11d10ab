package dev.entable.http.routes;

import dev.entable.World;
import dev.entable.http.body.ClientTypes;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.Route;
import dev.entable.http.exchange.StaticFile;
import dev.entable.model.Component;
import dev.entable.world.ComponentStatus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The JavaScript client, and its types for a world. */
public final class ClientRoutes {
    private static final String CLIENT = "/dev/entable/http/client/client.js";

    private ClientRoutes() {}

    public static List<Route> routes() {
        return List.of(
                Route.get("/client.js", call -> StaticFile.send(call, ClientRoutes.class.getResource(CLIENT)))
                        .as(Route.Kind.PUBLIC),
                Route.get(Route.WORLD + "/types.d.ts", ClientRoutes::types));
    }

    private static void types(Call call) throws IOException {
        World world = call.world();
        List<Component<?>> components = world.view().components().stream()
                .<Component<?>>map(ComponentStatus::definition)
                .toList();
        String types = ClientTypes.write(components, PlayerRoutes.inputs(world), PlayerRoutes.commands(world));
        call.reply().bytes("text/plain; charset=utf-8", types.getBytes(StandardCharsets.UTF_8));
    }
}
