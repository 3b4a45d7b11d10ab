package dev.entable.http.exchange;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import java.util.function.Function;

/** Stand-ins for where no route matches, so that such requests pass the same checks of access as any other. */
public final class UnmatchedRoutes {
    public static final String PATH = "unmatched";

    private UnmatchedRoutes() {}

    /** A route that answers Javalin's 404 or 405 with a problem document. */
    public static Route route(HandlerType method, HttpResponseException refusal) {
        return refusing(method, call -> refusal.getStatus() == 405 ? wrongMethod(call, refusal) : notFound(call));
    }

    public static Route undecodable(HandlerType method) {
        return refusing(
                method,
                call -> new EntableException(
                        ErrorCode.INVALID_REQUEST,
                        "The path is not percent-encoded UTF-8. Write a percent sign as %25."));
    }

    public static EntableException notFound(Call call) {
        return new EntableException(
                ErrorCode.NOT_FOUND,
                "There is nothing at " + Wording.quote(call.rawPath()) + ". The API is under " + Route.API
                        + ", and /docs lists its routes.");
    }

    private static Route refusing(HandlerType method, Function<Call, EntableException> refusal) {
        Route.Action refuse = call -> {
            throw refusal.apply(call);
        };
        return Route.of(method, PATH, refuse).as(Route.Kind.MONITOR);
    }

    private static EntableException wrongMethod(Call call, HttpResponseException refusal) {
        String allowed = String.join(", ", refusal.getDetails().values());
        call.reply().header("Allow", allowed);
        return new EntableException(
                ErrorCode.METHOD_NOT_ALLOWED,
                Wording.quote(call.rawPath()) + " does not take that method. Use one of " + allowed + ".");
    }
}
