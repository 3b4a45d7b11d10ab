package dev.entable.http.routes;

import dev.entable.SystemStatus;
import dev.entable.World;
import dev.entable.document.JsonObject;
import dev.entable.document.Node;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.PathNotFound;
import dev.entable.http.exchange.Route;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.store.StoreThread;
import dev.entable.text.Wording;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/** What moves a world through time: ticks, their systems, and the way back. */
public final class TickRoutes {
    private static final long STUCK_CHECK_MILLIS = 250;

    private TickRoutes() {}

    public static List<Route> routes() {
        return List.of(
                Route.post(Route.WORLD + "/ticks", TickRoutes::step),
                Route.post(Route.WORLD + "/rewind", TickRoutes::rewind),
                Route.get(Route.WORLD + "/systems", TickRoutes::listSystems),
                Route.patch(Route.WORLD + "/systems/{name}", TickRoutes::configureSystem));
    }

    private static void step(Call call) throws IOException {
        World world = call.world();
        Node body = call.body().documentOrEmpty().allowing("count");
        int count = body.find("count")
                .map(given -> ticks(given, call.store().limits()))
                .orElse(1);
        stepUnlessStuck(world, count);
        WorldRoutes.answer(call, world);
    }

    /** The systems run on another thread, so that this request is answered even if one of them never returns. */
    private static void stepUnlessStuck(World world, int count) {
        CompletableFuture<?> steps = CompletableFuture.runAsync(
                () -> world.step(count), work -> StoreThread.launch("entable-step-" + world.name(), work));
        try {
            while (!steps.thenApply(done -> true)
                    .completeOnTimeout(false, STUCK_CHECK_MILLIS, TimeUnit.MILLISECONDS)
                    .join()) {
                if (world.status().problem().isPresent()) {
                    // Throws the refusal, and gives up the ticks that are left.
                    world.pause();
                }
            }
        } catch (CompletionException e) {
            throw e.getCause() instanceof EntableException refusal ? refusal : e;
        }
    }

    private static int ticks(Node count, Limits limits) {
        if (count.asLong(1, Long.MAX_VALUE) > limits.get(Limit.REQUEST_TICKS)) {
            throw count.locate(limits.exceeded(Limit.REQUEST_TICKS, "The count"));
        }
        return (int) count.asLong(1, Integer.MAX_VALUE);
    }

    private static void rewind(Call call) throws IOException {
        World world = call.world();
        Node tick = call.body().document().allowing("tick").get("tick");
        try {
            world.rewind(tick.asLong(0, EntityId.MAX));
        } catch (EntableException e) {
            throw e.code() == ErrorCode.NOT_IN_HISTORY ? tick.locate(e) : e;
        }
        WorldRoutes.answer(call, world);
    }

    private static void listSystems(Call call) throws IOException {
        call.reply().items(call.world().systems(), TickRoutes::system);
    }

    private static void configureSystem(Call call) throws IOException {
        World world = call.world();
        String name = call.path("name");
        Node body = call.body().document().allowing("enabled");
        body.find("enabled").map(Node::asBoolean).ifPresent(on -> PathNotFound.act(() -> world.setEnabled(name, on)));
        call.reply().json(system(find(world.systems(), name)));
    }

    private static SystemStatus find(List<SystemStatus> systems, String name) {
        List<String> names = systems.stream().map(SystemStatus::name).toList();
        if (!names.contains(name)) {
            throw new PathNotFound(new EntableException(
                    ErrorCode.UNKNOWN_SYSTEM,
                    "The world has no system " + Wording.quote(name) + ". "
                            + Wording.suggest(name, names, "GET its systems to see their names.")));
        }
        return systems.get(names.indexOf(name));
    }

    private static JsonObject system(SystemStatus system) {
        return new JsonObject()
                .put("name", system.name())
                .put("priority", system.priority())
                .put("enabled", system.enabled())
                .put("requires", system.query().required())
                .put("without", system.query().excluded())
                .put("matches", system.matches())
                .put("lastMicros", TimeUnit.MICROSECONDS.convert(system.lastTime()));
    }
}
