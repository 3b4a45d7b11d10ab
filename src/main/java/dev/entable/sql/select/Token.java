package dev.entable.sql.select;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.Wording;

/**
 * A piece of a query, with its place.
 *
 * @param text a word in lower case, or the content of a string or a quoted name
 */
record Token(Kind kind, String text, int line, int column) {
    enum Kind {
        WORD,
        QUOTED_NAME,
        STRING,
        NUMBER,
        /** A parameter's number, boolean or null. Unlike a number or a word that is written out, it is only a value. */
        PARAMETER,
        /** The key column, which a write selects without naming it. */
        KEY,
        SYMBOL,
        END
    }

    boolean is(String wordOrSymbol) {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.equals(wordOrSymbol);
    }

    /** Another token at this place, for something that the query implies and does not spell out. */
    Token implied(Kind otherKind, String otherText) {
        return new Token(otherKind, otherText, line, column);
    }

    String quoted() {
        return kind == Kind.END ? "the end of the query" : Wording.quote(text);
    }

    /** The refusal of a query for a fault at this token. */
    EntableException refusal(String detail) {
        return new EntableException(Problem.of(ErrorCode.INVALID_SQL, detail).at("", line, column));
    }
}
