package dev.entable.http.routes;

import dev.entable.World;
import dev.entable.definitions.DefinitionWriter;
import dev.entable.document.JsonObject;
import dev.entable.document.Node;
import dev.entable.http.exchange.Answer;
import dev.entable.http.exchange.Call;
import dev.entable.http.exchange.PathNotFound;
import dev.entable.http.exchange.Route;
import dev.entable.http.player.Player;
import dev.entable.http.player.PlayerTokens;
import dev.entable.http.stream.StreamPool;
import dev.entable.http.stream.ViewMessages;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.world.Caller;
import dev.entable.world.Event;
import dev.entable.world.Game;
import java.io.IOException;
import java.util.List;

/** The three routes that players may use, what there is to send and to call, and the tokens for them. */
public record PlayerRoutes(PlayerTokens tokens, StreamPool views) {
    public List<Route> routes() {
        return List.of(
                Route.post(Route.WORLD + "/events", PlayerRoutes::send).alsoForPlayers(),
                Route.post(Route.WORLD + "/commands/{name}", PlayerRoutes::command)
                        .withKey()
                        .alsoForPlayers(),
                Route.get(Route.WORLD + "/view", this::view)
                        .as(Route.Kind.STREAM)
                        .alsoForPlayers(),
                Route.get(
                        Route.WORLD + "/events",
                        call -> call.reply().items(inputs(call.world()), DefinitionWriter::message)),
                Route.get(
                        Route.WORLD + "/commands",
                        call -> call.reply().items(commands(call.world()), DefinitionWriter::message)),
                Route.post(Route.WORLD + "/tokens", this::issue));
    }

    /** The shapes of the events that the world's game declares. */
    static List<Component<?>> inputs(World world) {
        return world.game().map(Game::inputs).orElse(List.of()).stream()
                .distinct()
                .<Component<?>>map(Component::of)
                .toList();
    }

    /** The shapes of its commands. */
    static List<Component<?>> commands(World world) {
        return world.game().map(Game::commands).orElse(List.of()).stream()
                .<Component<?>>map(command -> Component.of(command.type()))
                .toList();
    }

    private static void send(Call call) {
        World world = call.world();
        Node body = call.body().document().allowing("type", "data");
        Node type = body.get("type");
        String name = type.asText();
        Json data = body.find("data").map(Node::asJson).orElse(Json.NULL);
        Event event = type.within(() -> Event.of(name, data));
        Player player = call.player();
        if (player == null) {
            world.send(event);
        } else {
            player.checkMaySend(name);
            world.send(event, player.subject(), player::sender);
        }
        call.reply().empty(202);
    }

    private static void command(Call call) throws IOException {
        World world = call.world();
        String name = call.path("name");
        Player player = call.player();
        if (player != null) {
            player.checkMayCall(name);
        }
        Node fields = call.body().documentOrEmpty();
        Event command = Event.of(name, Json.of(fields.asValues().asMap()));
        call.write(transaction -> {
            Caller caller = player == null ? Caller.HOST : player.caller(transaction.before());
            try {
                Json result = world.answer(transaction, caller, command);
                return Answer.of(
                        new JsonObject().put("tick", transaction.tick()).put("result", result));
            } catch (EntableException e) {
                throw e.code() == ErrorCode.UNKNOWN_COMMAND ? new PathNotFound(e) : e;
            }
        });
    }

    private void view(Call call) throws IOException {
        World world = call.world();
        Player player = call.player();
        if (player == null) {
            throw new EntableException(
                    ErrorCode.FORBIDDEN,
                    "A view is what one player sees. Send a token from POST tokens, or follow GET changes.");
        }
        views.answer(call, wake -> new ViewMessages(world, player, wake));
    }

    private void issue(Call call) throws IOException {
        call.reply()
                .header("Cache-Control", "no-store")
                .json(tokens.issue(call.world(), call.body().document()));
    }
}
