package dev.entable.expression;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;

/** The pattern of a {@code like}. A match takes at most as many steps as its length times that of the text. */
final class Wildcards {
    static final int MAX_LENGTH = 256;

    private static final int ANY_RUN = -1;
    private static final int ANY_ONE = -2;

    /** Code points, and the two wildcards. */
    private final int[] symbols;

    Wildcards(String pattern) {
        if (pattern.codePointCount(0, pattern.length()) > MAX_LENGTH) {
            throw new EntableException(
                    ErrorCode.OVER_LIMIT, "The pattern has more than " + MAX_LENGTH + " characters. Shorten it.");
        }
        IntStream.Builder read = IntStream.builder();
        for (PrimitiveIterator.OfInt rest = pattern.codePoints().iterator(); rest.hasNext(); ) {
            int next = rest.nextInt();
            if (next == '\\' && !rest.hasNext()) {
                throw new EntableException(
                        ErrorCode.INVALID_VALUE,
                        "The pattern ends in a backslash that escapes nothing. Write two to match one.");
            }
            read.add(next == '\\' ? rest.nextInt() : next == '%' ? ANY_RUN : next == '_' ? ANY_ONE : next);
        }
        symbols = read.build().toArray();
    }

    /** After a mismatch only the latest {@code %} takes more, since it can take whatever an earlier one could. */
    boolean matches(String text) {
        int symbol = 0;
        int at = 0;
        int afterRun = -1;
        int runEnd = 0;
        while (at < text.length()) {
            int found = text.codePointAt(at);
            if (symbol < symbols.length && symbols[symbol] == ANY_RUN) {
                afterRun = ++symbol;
                runEnd = at;
            } else if (symbol < symbols.length && (symbols[symbol] == ANY_ONE || symbols[symbol] == found)) {
                symbol++;
                at += Character.charCount(found);
            } else if (afterRun >= 0) {
                runEnd += Character.charCount(text.codePointAt(runEnd));
                symbol = afterRun;
                at = runEnd;
            } else {
                return false;
            }
        }
        while (symbol < symbols.length && symbols[symbol] == ANY_RUN) {
            symbol++;
        }
        return symbol == symbols.length;
    }
}
