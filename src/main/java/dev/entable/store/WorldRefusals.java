package dev.entable.store;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Advice;
import dev.entable.text.Wording;
import dev.entable.text.WorldNames;
import java.util.List;

/** The refusals that concern a world as a whole. */
public final class WorldRefusals {

    private WorldRefusals() {}

    public static void checkWorldName(String name) {
        if (!WorldNames.isValid(name)) {
            throw new EntableException(
                    ErrorCode.INVALID_NAME,
                    Wording.quote(name) + " cannot name a world. Use a letter from a to z, then up to 39 of a to z,"
                            + " 0 to 9 and _.");
        }
    }

    public static double checkTickRate(double rate) {
        if (!(rate >= Header.MIN_TICK_RATE && rate <= Header.MAX_TICK_RATE)) {
            throw invalid("tickRate", rate, "Give a number from 0.001 to 100,000.");
        }
        return rate;
    }

    public static double checkSpeed(double speed) {
        if (!(speed >= Header.MIN_SPEED && speed <= Header.MAX_SPEED)) {
            throw invalid("speed", speed, "Give a number from 0.001 to 1,000; 1 is the normal speed.");
        }
        return speed;
    }

    public static int checkHistory(int ticks) {
        if (ticks < 0) {
            throw invalid("history", ticks, "Give the number of ticks to keep, or 0.");
        }
        return ticks;
    }

    public static EntableException invalid(String key, Object value, String fix) {
        return new EntableException(ErrorCode.INVALID_REQUEST, "'" + key + "' cannot be " + value + ". " + fix)
                .under("/" + key);
    }

    public static EntableException unknownWorld(String name, List<String> known) {
        String others = known.isEmpty() ? "Create it first." : "The worlds are " + Wording.list(known) + ".";
        return new EntableException(
                ErrorCode.UNKNOWN_WORLD,
                "There is no world " + Wording.quote(name) + ". " + Wording.suggest(name, known, others));
    }

    public static EntableException exists(String name) {
        return new EntableException(
                ErrorCode.WORLD_EXISTS,
                "World '" + name + "' exists already. Choose another name, or delete it first.");
    }

    public static EntableException ownedElsewhere(String name) {
        return new EntableException(
                ErrorCode.OWNED_ELSEWHERE,
                "World '" + name + "' is open in another process. Reach that server " + Advice.OTHER_SERVER
                        + ", or stop it.");
    }

    public static EntableException gameMissing(String name, String game) {
        return new EntableException(
                ErrorCode.GAME_MISSING,
                "World '" + name + "' runs the game " + Wording.quote(game) + ", which is not installed, so it cannot"
                        + " tick. Add the game's jar " + Advice.PLUGIN + ", or to the class path.");
    }

    public static EntableException closed(String name) {
        return new EntableException(
                ErrorCode.UNAVAILABLE,
                "World '" + name + "' has been closed or deleted. Open it again, if it still exists.");
    }

    public static EntableException closedForEdits(String name) {
        return new EntableException(
                ErrorCode.WORLD_CLOSED,
                "World '" + name + "' has been closed, so that its tables can be edited. When that is done, open it "
                        + Advice.open(name) + ".");
    }

    public static EntableException unavailable(String name, Throwable cause) {
        return new EntableException(
                ErrorCode.UNAVAILABLE,
                "World '" + name + "' has lost its database and is reconnecting; try again shortly. A change that got"
                        + " this answer is wholly there or wholly absent. " + describe(cause),
                cause);
    }

    public static EntableException unreadable(String name, EntableException cause) {
        return new EntableException(
                ErrorCode.UNAVAILABLE,
                "World '" + name + "' has lost its tables and cannot read them again. Mend them, load a save over it,"
                        + " or delete it. " + describe(cause),
                cause);
    }

    /** A failure on one line: our own message, or a foreign exception's class and message. */
    public static String describe(Throwable cause) {
        return Wording.printable(
                cause instanceof EntableException ? String.valueOf(cause.getMessage()) : cause.toString(), 1000);
    }
}
