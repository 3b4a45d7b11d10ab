package dev.entable.http.exchange;

import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One method on one path.
 *
 * @param path a Javalin template
 * @param parameters the query parameters that it takes
 * @param conditional whether it honours {@code If-Match}
 * @param forPlayers whether a player's token opens it
 */
public record Route(
        HandlerType method,
        String path,
        Kind kind,
        List<String> parameters,
        boolean conditional,
        boolean forPlayers,
        Action action) {
    public static final String API = "/api/v1";
    public static final String WORLD = API + "/worlds/{world}";

    /** Who may call a route, and which limit counts the call. */
    public enum Kind {
        /** Needs a token, and counts as a request in progress. */
        API,
        /** Needs a token, and leaves the counting to its {@code StreamPool}. */
        STREAM,
        /** Needs a token, and answers however busy the server is. */
        MONITOR,
        /** Needs no token, and answers however busy the server is. */
        PUBLIC
    }

    /** What answers a call. */
    public interface Action {
        void answer(Call call) throws IOException;
    }

    public static Route get(String path, Action action) {
        return of(HandlerType.GET, path, action);
    }

    public static Route post(String path, Action action) {
        return of(HandlerType.POST, path, action);
    }

    public static Route put(String path, Action action) {
        return of(HandlerType.PUT, path, action);
    }

    public static Route patch(String path, Action action) {
        return of(HandlerType.PATCH, path, action);
    }

    public static Route delete(String path, Action action) {
        return of(HandlerType.DELETE, path, action);
    }

    static Route of(HandlerType method, String path, Action action) {
        return new Route(method, path, Kind.API, List.of(), false, false, action);
    }

    public Route as(Kind other) {
        return new Route(method, path, other, parameters, conditional, forPlayers, action);
    }

    public Route taking(String... names) {
        return taking(List.of(names));
    }

    public Route taking(List<String> names) {
        List<String> all = new ArrayList<>(parameters);
        all.addAll(names);
        return new Route(method, path, kind, List.copyOf(all), conditional, forPlayers, action);
    }

    public Route withIfMatch() {
        return new Route(method, path, kind, parameters, true, forPlayers, action);
    }

    public Route alsoForPlayers() {
        return new Route(method, path, kind, parameters, conditional, true, action);
    }

    /** For a route that answers through {@link Call#write}, which honours {@code Idempotency-Key}. */
    public Route withKey() {
        return new Route(method, path, kind, parameters, conditional, forPlayers, call -> {
            call.beginWrite();
            action.answer(call);
        });
    }
}
