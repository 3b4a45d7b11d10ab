package dev.entable.http.routes;

import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.WorldStatus;
import dev.entable.document.JsonObject;
import dev.entable.document.Node;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.PathNotFound;
import dev.entable.http.exchange.ProblemDocument;
import dev.entable.http.exchange.Route;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.TickFailure;
import dev.entable.world.Game;
import dev.entable.world.View;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Worlds and their settings, and the games that they can run. */
public final class WorldRoutes {
    private static final String WORLDS = Route.API + "/worlds";

    private WorldRoutes() {}

    public static List<Route> routes() {
        return List.of(
                Route.get(WORLDS, WorldRoutes::list),
                Route.post(WORLDS, WorldRoutes::create),
                Route.get(Route.WORLD, call -> answer(call, call.world())),
                Route.patch(Route.WORLD, WorldRoutes::configure),
                Route.delete(Route.WORLD, WorldRoutes::delete),
                Route.post(Route.WORLD + "/close", WorldRoutes::close),
                Route.post(Route.WORLD + "/open", WorldRoutes::open),
                Route.get(
                        Route.API + "/games",
                        call -> call.reply().items(call.store().games(), WorldRoutes::game)));
    }

    static String pathOf(String world) {
        return WORLDS + "/" + world;
    }

    /** Answers with the world's status. */
    static void answer(Call call, World world) throws IOException {
        call.reply().json(status(world.status()));
    }

    private static void list(Call call) throws IOException {
        // Finding an owner may fail, so all are found before the answer begins.
        List<JsonObject> worlds = new ArrayList<>();
        for (WorldStatus world : call.store().worlds()) {
            Optional<String> owner = call.store().owner(world.name()).map(URI::toString);
            worlds.add(status(world).putIf(owner.isPresent(), "owner", owner));
        }
        call.reply().json(new JsonObject().put("items", worlds));
    }

    private static void create(Call call) throws IOException {
        Node body = call.body().document();
        body.allowing("name", "game", "populate", "seed", "tickRate", "history", "forkOf", "at");
        String name = body.get("name").asText();
        World world = located(
                body,
                () -> body.find("forkOf").isPresent()
                        ? fork(call, name, body)
                        : call.store().create(call.about(name), options(body)));
        call.reply().created(pathOf(name));
        answer(call, world);
    }

    /** Points a refusal by the store, which knows no request, at the key that caused it. */
    private static <T> T located(Node body, Supplier<T> step) {
        try {
            return step.get();
        } catch (EntableException e) {
            if (e.problems().get(0).line() > 0) {
                throw e;
            }
            throw switch (e.code()) {
                case INVALID_NAME, WORLD_EXISTS ->
                    body.find("name").map(name -> name.locate(e)).orElse(e);
                case UNKNOWN_GAME -> body.get("game").locate(e);
                case NOT_IN_HISTORY -> body.get("at").locate(e);
                default -> e;
            };
        }
    }

    private static WorldOptions options(Node body) {
        body.find("at").ifPresent(at -> {
            throw at.refuse(ErrorCode.INVALID_REQUEST, "'at' is the tick to copy. Add 'forkOf', or remove it.");
        });
        WorldOptions options = WorldOptions.DEFAULT;
        options = body.find("game")
                .filter(game -> game.kind() != Json.Kind.NULL)
                .map(Node::asText)
                .map(options::withGame)
                .orElse(options);
        options = body.find("populate")
                .map(Node::asBoolean)
                .map(options::withPopulate)
                .orElse(options);
        options = body.find("seed")
                .map(seed -> seed.asLong(Long.MIN_VALUE, Long.MAX_VALUE))
                .map(options::withSeed)
                .orElse(options);
        options = body.find("tickRate")
                .map(Node::asDouble)
                .map(options::withTickRate)
                .orElse(options);
        return history(body).map(options::withHistory).orElse(options);
    }

    private static World fork(Call call, String name, Node body) {
        body.members().forEach((key, value) -> {
            if (!List.of("name", "forkOf", "at").contains(key)) {
                throw value.refuse(
                        ErrorCode.INVALID_REQUEST,
                        "A fork takes its game and settings from 'forkOf'. Remove '" + key + "'.");
            }
        });
        Node forkOf = body.get("forkOf");
        String sourceName = call.about(forkOf.asText());
        World source = forkOf.within(() -> call.store().existing(sourceName));
        View view = body.find("at")
                .map(at -> source.viewAt(at.asLong(0, EntityId.MAX)))
                .orElseGet(source::view);
        return call.store().fork(name, view);
    }

    private static void configure(Call call) throws IOException {
        World world = call.world();
        Node body = call.body().document().allowing("running", "tickRate", "history", "speed", "game");
        located(body, () -> {
            world.configure(
                    body.find("running").map(Node::asBoolean).orElse(null),
                    body.find("tickRate").map(Node::asDouble).orElse(null),
                    history(body).orElse(null),
                    body.find("speed").map(Node::asDouble).orElse(null),
                    body.find("game").map(Node::asText).orElse(null));
            return world;
        });
        answer(call, world);
    }

    private static void close(Call call) throws IOException {
        call.body().requireNone("Send it without one.");
        call.reply().json(status(PathNotFound.find(() -> call.store().closeWorld(call.worldName()))));
    }

    private static void open(Call call) throws IOException {
        call.body().requireNone("Send it without one.");
        answer(call, PathNotFound.find(() -> call.store().openWorld(call.worldName())));
    }

    private static Optional<Integer> history(Node body) {
        return body.find("history").map(ticks -> (int) ticks.asLong(0, Integer.MAX_VALUE));
    }

    private static void delete(Call call) {
        PathNotFound.act(() -> call.store().delete(call.worldName()));
        call.reply().empty(204);
    }

    private static JsonObject game(Game game) {
        return new JsonObject()
                .put("name", game.name())
                .put("version", game.version())
                .put("page", game.page().map(page -> PageRoutes.pathOf(game)));
    }

    static JsonObject status(WorldStatus status) {
        return new JsonObject()
                .put("name", status.name())
                .put("game", status.game())
                .put("epoch", status.epoch())
                .put("tick", status.tick())
                .put("committedTick", status.committedTick())
                .put("tableTick", status.tableTick())
                .put("running", status.running())
                .put("tickRate", status.tickRate())
                .put("speed", status.speed())
                .put("seed", status.seed())
                .put("history", status.history())
                .put("oldestTick", status.oldestTick())
                .put("entityCount", status.entityCount())
                .put("lastError", status.lastError().map(WorldRoutes::failure))
                .putIf(status.closed(), "closed", true)
                .putIf(status.problem().isPresent(), "problem", status.problem().map(ProblemDocument::summary));
    }

    private static JsonObject failure(TickFailure failure) {
        return new JsonObject()
                .put("system", failure.system())
                .put("tick", failure.tick())
                .put("cause", failure.cause());
    }
}
