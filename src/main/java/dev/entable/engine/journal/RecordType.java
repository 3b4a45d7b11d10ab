package dev.entable.engine.journal;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;

/**
 * The records in a frame. Each starts with its type's code and version. Both are stored, so a new kind of record gets a
 * new code, and a changed one a new version while the old stays readable.
 */
enum RecordType {
    /** Ends a frame. */
    END(0),
    /** Starts a segment: the world's name, and the epoch, tick and next entity id of the state that it follows. */
    START(1),
    /** The tick and the next entity id. Every frame has one, before its rows. */
    PROGRESS(2),
    /** The rest of the header, when that has changed. */
    SETTINGS(3),
    /** The entity rows that differ. */
    ENTITIES(4),
    /** A component's id, and its rows that were removed or written. */
    KNOWLEDGE(5),
    /** A batch of audit entries. */
    AUDIT(6),
    /** The answer to a write that had an idempotency key. */
    ANSWER(7);

    private static final int VERSION = 1;

    private final int code;

    RecordType(int code) {
        this.code = code;
    }

    void begin(BitWriter out) {
        out.number(code);
        out.number(VERSION);
    }

    static RecordType read(BitReader in) {
        long code = in.number();
        long version = in.number();
        for (RecordType type : values()) {
            if (type.code == code && version == VERSION) {
                return type;
            }
        }
        throw new EntableException(
                ErrorCode.NEWER_VERSION,
                "The journal has a record of type " + code + ", version " + version
                        + ", which this release does not know. Use a newer release of Entable.");
    }
}
