package dev.entable.runtime.tick;

import dev.entable.engine.Draft;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import dev.entable.world.Caller;
import dev.entable.world.Entity;
import dev.entable.world.Event;
import dev.entable.world.Game;
import dev.entable.world.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One call of a game's command. Its name and fields travel as an {@link Event}, which follows the same rules. */
public record CommandCall(Event request, Caller caller) {
    /** Runs it on the draft of a write. Only a {@link Refusal}'s text gets into a message, since players read those. */
    public Json answer(@Nullable Game game, Draft draft, TickWatch watch, Limits limits) {
        Game.CommandDefinition command = find(game == null ? List.of() : game.commands());
        watch.beginCommand(draft.tick(), request.type());
        @Nullable Record fields = null;
        try {
            fields = request.as(command.type());
            Object returned = command.function().apply(draft, caller, fields);
            Json result = Json.of(returned instanceof Entity entity ? entity.id() : returned);
            limits.check(Limit.VALUE_BYTES, Unicode.utf8Length(result.toString()), "The result");
            draft.checkRules();
            return result;
        } catch (Throwable e) {
            throw explain(e, fields != null);
        } finally {
            watch.end();
        }
    }

    private Game.CommandDefinition find(List<Game.CommandDefinition> commands) {
        for (Game.CommandDefinition command : commands) {
            if (request.is(command.type())) {
                return command;
            }
        }
        List<String> names =
                commands.stream().map(command -> Event.typeOf(command.type())).toList();
        String known = names.isEmpty() ? "It has none." : "Its commands are " + Wording.list(names) + ".";
        throw new EntableException(
                ErrorCode.UNKNOWN_COMMAND,
                "The world has no command " + Wording.quote(request.type()) + ". "
                        + (names.contains(request.type())
                                ? "Its own is another record of that name; give that one."
                                : Wording.suggest(request.type(), names, known)));
    }

    private EntableException explain(Throwable thrown, boolean fieldsFit) {
        // The record's own constructor may refuse too, and that arrives wrapped.
        if ((thrown instanceof Refusal ? thrown : thrown.getCause()) instanceof Refusal refusal) {
            return new EntableException(ErrorCode.COMMAND_REFUSED, String.valueOf(refusal.getMessage()), refusal);
        }
        if (!fieldsFit && thrown instanceof EntableException misfit) {
            return misfit;
        }
        return new EntableException(
                ErrorCode.COMMAND_FAILED,
                "The command " + Wording.quote(request.type()) + " failed through a fault of the game, and changed"
                        + " nothing. The game's developer must mend it.",
                thrown);
    }
}
