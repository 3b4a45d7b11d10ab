package dev.entable.save.read;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;

/** Makes the errors about a save's text, each with its line. */
final class SaveRefusal {
    private SaveRefusal() {}

    static EntableException at(long line, String detail) {
        return new EntableException(Problem.of(ErrorCode.INVALID_SAVE, detail).at("", line, 0));
    }

    /** The same refusal, placed at a line. */
    static EntableException at(long line, EntableException cause) {
        return new EntableException(cause.problems().get(0).at("", line, 0));
    }

    /** {@code sign} is what shows it, such as "it does not end in COMMIT;". */
    static EntableException cutOff(long line, String sign) {
        return at(line, "The save is cut off: " + sign + ". Save or copy it again.");
    }
}
