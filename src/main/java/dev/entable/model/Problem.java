package dev.entable.model;

import dev.entable.text.Wording;
import java.io.Serializable;

/**
 * One fault in some input.
 *
 * @param code the kind of fault
 * @param detail culprit, reason and fix, in whole sentences
 * @param pointer where it is in a JSON or YAML document (RFC 6901), or empty
 * @param file the file it is in, or empty
 * @param line its line, from 1, or 0 if unknown
 * @param column its column, from 1, or 0 if unknown
 */
public record Problem(ErrorCode code, String detail, String pointer, String file, long line, int column)
        implements Serializable {

    /** A problem with no known place. */
    public static Problem of(ErrorCode code, String detail) {
        return new Problem(code, detail, "", "", 0, 0);
    }

    /**
     * This problem, seen from the document that holds its subject at {@code prefix}.
     *
     * @hidden
     */
    public Problem under(String prefix) {
        return new Problem(code, detail, prefix + pointer, file, line, column);
    }

    /**
     * This problem at a place in a text.
     *
     * @hidden
     */
    public Problem at(String file, long line, int column) {
        return new Problem(code, detail, pointer, file, line, column);
    }

    /** The detail, after its file and line where those are known. */
    @Override
    public String toString() {
        String name = Wording.printable(file, 1024);
        if (line > 0) {
            return (file.isEmpty() ? "Line " : name + ":") + line + ": " + detail;
        }
        return file.isEmpty() ? detail : name + ": " + detail;
    }
}
