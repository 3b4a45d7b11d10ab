package dev.entable.http.exchange;

import dev.entable.http.player.Player;
import dev.entable.model.Actor;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Runs a route for the {@link Actor} that {@code Entable-Actor} and {@code Entable-Reason} name. A player is always its own actor. */
public final class ActorHeaders {
    private ActorHeaders() {}

    public static Route.Action around(Route.Action action) {
        return call -> {
            try {
                Player player = call.player();
                String actor = player == null ? text(call, "Entable-Actor") : player.subject();
                new Actor(actor, text(call, "Entable-Reason")).run(() -> answer(action, call));
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        };
    }

    private static void answer(Route.Action action, Call call) {
        try {
            action.answer(call);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable String text(Call call, String header) {
        String text = call.textHeader(header);
        return text == null || text.isEmpty() ? null : text;
    }
}
