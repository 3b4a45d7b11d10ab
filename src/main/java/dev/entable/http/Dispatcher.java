package dev.entable.http;

import dev.entable.Entable;
import dev.entable.http.access.BearerTokens;
import dev.entable.http.access.CallLimiter;
import dev.entable.http.access.OriginPolicy;
import dev.entable.http.access.PlayerLimiter;
import dev.entable.http.exchange.ActorHeaders;
import dev.entable.http.exchange.BodyBudget;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.ErrorAnswers;
import dev.entable.http.exchange.RequestBody;
import dev.entable.http.exchange.Route;
import dev.entable.http.exchange.UnmatchedRoutes;
import dev.entable.http.player.Player;
import dev.entable.http.routes.AuditRoutes;
import dev.entable.http.routes.ChangeRoutes;
import dev.entable.http.routes.ClientRoutes;
import dev.entable.http.routes.DefinitionRoutes;
import dev.entable.http.routes.EntityRoutes;
import dev.entable.http.routes.KnowledgeRoutes;
import dev.entable.http.routes.MonitorRoutes;
import dev.entable.http.routes.PageRoutes;
import dev.entable.http.routes.PlayerRoutes;
import dev.entable.http.routes.RequestCounts;
import dev.entable.http.routes.SaveRoutes;
import dev.entable.http.routes.SelectionRoutes;
import dev.entable.http.routes.SqlRoutes;
import dev.entable.http.routes.TickRoutes;
import dev.entable.http.routes.WorldRoutes;
import dev.entable.http.stream.StreamPool;
import dev.entable.model.Limit;
import dev.entable.text.Wording;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** Takes each request through the access checks and the limits to its route, then answers errors and counts it. */
final class Dispatcher {
    private static final System.Logger LOG = System.getLogger(Server.class.getName());
    private static final Duration REQUEST_GRACE = Duration.ofSeconds(10);
    private static final Duration STREAM_GRACE = Duration.ofSeconds(1);

    private final Entable store;
    private final BearerTokens tokens;
    private final OriginPolicy origins;
    private final CallLimiter requests;
    private final StreamPool changes;
    private final PlayerLimiter eachPlayer;

    // Players have places and threads of their own, so that they cannot crowd out the game's services.
    private final CallLimiter playerRequests;
    private final StreamPool views;

    private final BodyBudget budget = new BodyBudget();
    private final RequestCounts counts = new RequestCounts();
    private final List<Route> routes;

    Dispatcher(Entable store, BearerTokens tokens, OriginPolicy origins) {
        this.store = store;
        this.tokens = tokens;
        this.origins = origins;
        requests = new CallLimiter(store.limits(), Limit.WAITING_REQUESTS);
        playerRequests = new CallLimiter(store.limits(), Limit.WAITING_REQUESTS);
        eachPlayer = new PlayerLimiter(store.limits());
        changes = new StreamPool("changes", store.limits());
        views = new StreamPool("views", store.limits());
        IntSupplier active = () -> requests.inProgress() + playerRequests.inProgress();
        IntSupplier streams = () -> changes.inProgress() + views.inProgress();
        // Javalin tries routes in order, so the busiest come first.
        routes = Stream.of(
                        new PlayerRoutes(tokens.players(), views).routes(),
                        EntityRoutes.routes(),
                        KnowledgeRoutes.routes(),
                        SelectionRoutes.routes(),
                        TickRoutes.routes(),
                        WorldRoutes.routes(),
                        DefinitionRoutes.routes(),
                        SaveRoutes.routes(),
                        AuditRoutes.routes(),
                        SqlRoutes.routes(),
                        new ChangeRoutes(changes).routes(),
                        new MonitorRoutes(tokens, counts, requests, active, streams).routes(),
                        ClientRoutes.routes(),
                        PageRoutes.routes())
                .flatMap(List::stream)
                .toList();
    }

    List<Route> routes() {
        return routes;
    }

    /** How many calls can be in progress at once, not counting those that are always answered. */
    int places() {
        return requests.capacity() + playerRequests.capacity();
    }

    void register(RoutesConfig config) {
        for (Route route : routes) {
            Handler handler = context -> dispatch(route, context);
            config.addHttpHandler(route.method(), route.path(), handler);
            if (route.method().equals(HandlerType.GET)) {
                // Without a handler of ours, Javalin answers HEAD with 200 and no check of the token.
                config.addHttpHandler(HandlerType.HEAD, route.path(), handler);
            }
        }
        config.exception(
                HttpResponseException.class,
                (refusal, context) -> dispatch(UnmatchedRoutes.route(context.method(), refusal), context));
        // dispatch() catches all that routes throw, so this can only be Javalin failing to decode the path.
        config.exception(
                IllegalArgumentException.class,
                (failure, context) -> dispatch(UnmatchedRoutes.undecodable(context.method()), context));
    }

    /** Ends the streams and waits for the requests in progress. */
    void close() {
        List<CallLimiter> limiters = List.of(requests, playerRequests);
        limiters.forEach(CallLimiter::close);
        changes.close();
        views.close();
        for (CallLimiter limiter : limiters) {
            if (!limiter.awaitIdle(REQUEST_GRACE)) {
                LOG.log(
                        Level.WARNING,
                        "Stopping with " + Wording.count(limiter.inProgress(), "request", "requests") + " unanswered.");
            }
        }
        changes.stop(STREAM_GRACE);
        views.stop(STREAM_GRACE);
    }

    private void dispatch(Route route, Context context) {
        long start = System.nanoTime();
        RequestBody body = new RequestBody(context.req(), store.limits(), budget);
        Call call = new Call(context, store, body);
        try (body) {
            call.reply().header("X-Content-Type-Options", "nosniff");
            origins.check(call);
            if (!OriginPolicy.answerPreflight(call)) {
                answer(route, call);
            }
        } catch (IOException | RuntimeException | Error e) {
            ErrorAnswers.answer(call, e);
        }
        // A client chooses the method of an unmatched request, which must not make labels without end.
        String method = route.path().equals(UnmatchedRoutes.PATH)
                ? "any"
                : route.method().name();
        counts.add(method, route.path(), call.reply().status(), System.nanoTime() - start);
    }

    private void answer(Route route, Call call) throws IOException {
        if (route.kind() != Route.Kind.PUBLIC) {
            tokens.check(call, route);
        }
        switch (route.kind()) {
            case API, STREAM -> {
                call.check(route);
                Player player = call.player();
                if (player == null) {
                    admit(requests, route, call);
                } else {
                    eachPlayer.admit(player, same -> admit(playerRequests, route, call), call);
                }
            }
            case MONITOR, PUBLIC -> route.action().answer(call);
        }
    }

    private static void admit(CallLimiter limiter, Route route, Call call) throws IOException {
        if (route.kind() == Route.Kind.STREAM) {
            route.action().answer(call);
        } else {
            limiter.admit(ActorHeaders.around(route.action()), call);
        }
    }
}
