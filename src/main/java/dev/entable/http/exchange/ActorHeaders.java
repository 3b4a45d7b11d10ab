package dev.entable.http.exchange;

import dev.entable.http.player.Player;
import dev.entable.model.Actor;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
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

    /** Jetty gives a header's bytes as the characters of ISO 8859-1. */
    private static @Nullable String text(Call call, String header) {
        String bytes = call.header(header);
        if (bytes == null || bytes.isEmpty()) {
            return null;
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(StandardCharsets.ISO_8859_1.encode(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "The header " + header + " is not UTF-8. Send its bytes in that encoding.");
        }
    }
}
