package dev.entable.http.routes;

import dev.entable.document.JsonObject;
import dev.entable.http.access.BearerTokens;
import dev.entable.http.access.CallLimiter;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.ProblemDocument;
import dev.entable.http.exchange.Route;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;

/** What operators and their tools ask. */
public record MonitorRoutes(
        BearerTokens tokens, RequestCounts counts, CallLimiter requests, IntSupplier active, IntSupplier streams) {
    private static final Problem UNHEALTHY = Problem.of(
            ErrorCode.UNAVAILABLE,
            "The database does not answer, a world cannot commit, or no world can be served. See the server's log.");

    public List<Route> routes() {
        return List.of(
                Route.get("/health", this::health).as(Route.Kind.PUBLIC),
                Route.get("/metrics", this::metrics).as(Route.Kind.MONITOR));
    }

    private void health(Call call) throws IOException {
        requests.checkOpen();
        Map<String, Problem> problems = call.store().problems();
        // Anyone may ask for the health, but only a reader learns of the worlds.
        Map<String, Problem> shown = tokens.mayRead(call) ? problems : Map.of();
        if (!call.store().healthy()) {
            List<Problem> reasons = new ArrayList<>(List.of(UNHEALTHY));
            shown.forEach((world, problem) ->
                    reasons.add(Problem.of(problem.code(), "World " + Wording.quote(world) + ": " + problem.detail())));
            throw new EntableException(reasons, null);
        }
        JsonObject byWorld = new JsonObject();
        shown.forEach((world, problem) -> byWorld.put(world, ProblemDocument.summary(problem)));
        JsonObject health = new JsonObject().put("status", problems.isEmpty() ? "ok" : "degraded");
        call.reply().json(health.putIf(!shown.isEmpty(), "problems", byWorld));
    }

    private void metrics(Call call) throws IOException {
        try (MetricsScrape scrape = new MetricsScrape()) {
            scrape.addServer(counts, active.getAsInt(), streams.getAsInt());
            scrape.addStore(call.store());
            call.reply().bytes("text/plain; version=0.0.4; charset=utf-8", scrape.toBytes());
        }
    }
}
