package dev.entable.http;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;

/** The answer where no route matches. */
final class Unmatched {
    private Unmatched() {}

    /** A route that words Javalin's refusal, so that it passes the same checks of access as any other. */
    static Route route(HandlerType method, HttpResponseException refusal) {
        return Route.of(method, "", call -> {
                    throw refusal.getStatus() == 405 ? wrongMethod(call, refusal) : notFound(call);
                })
                .as(Route.Kind.MONITOR);
    }

    static EntableException notFound(Call call) {
        return new EntableException(
                ErrorCode.NOT_FOUND,
                "There is nothing at " + Wording.quote(call.rawPath()) + ". The API is under " + Route.API
                        + ", and /docs lists its routes.");
    }

    private static EntableException wrongMethod(Call call, HttpResponseException refusal) {
        String allowed = String.join(", ", refusal.getDetails().values());
        call.reply().header("Allow", allowed);
        return new EntableException(
                ErrorCode.METHOD_NOT_ALLOWED,
                Wording.quote(call.rawPath()) + " does not take that method. Use one of " + allowed + ".");
    }
}
