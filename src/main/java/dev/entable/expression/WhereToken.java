package dev.entable.expression;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One word of a condition; its column counts from 1. */
record WhereToken(Kind kind, String text, int column) {
    enum Kind {
        WORD,
        QUOTED_NAME,
        TEXT,
        NUMBER,
        SYMBOL,
        END
    }

    private static final Pattern PLAIN = Pattern.compile("(?<word>[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+)"
            + "|(?<number>[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?)"
            + "|<=|>=|<>|!=|[=<>(),.?]");

    /** What other languages write, and what to write here instead. */
    private static final Map<String, String> FOREIGN = Map.of(
            "==", "=", "===", "=", "!==", "!=", "=<", "<=", "=>", ">=", "&&", "and", "&", "and", "||", "or", "|", "or",
            "!", "not");

    private static final Pattern FOREIGN_SYMBOL = Pattern.compile("===?|!==|=[<>]|&&?|\\|\\|?|!(?!=)");

    static List<WhereToken> split(String condition) {
        List<WhereToken> tokens = new ArrayList<>();
        Matcher plain = PLAIN.matcher(condition);
        Matcher foreign = FOREIGN_SYMBOL.matcher(condition);
        int at = 0;
        while (at < condition.length()) {
            char first = condition.charAt(at);
            if (Character.isWhitespace(first)) {
                at++;
            } else if (first == '\'' || first == '"') {
                at = quoted(condition, at, tokens);
            } else if (foreign.region(at, condition.length()).lookingAt()) {
                WhereToken symbol = new WhereToken(Kind.SYMBOL, foreign.group(), at + 1);
                throw symbol.refuse(
                        ErrorCode.INVALID_WHERE,
                        symbol + " is not an operator here. Use '" + FOREIGN.get(symbol.text()) + "'.");
            } else if (plain.region(at, condition.length()).lookingAt()) {
                Kind kind = plain.group("word") != null
                        ? Kind.WORD
                        : plain.group("number") != null ? Kind.NUMBER : Kind.SYMBOL;
                tokens.add(new WhereToken(kind, plain.group(), at + 1));
                at = plain.end();
            } else {
                WhereToken stray = new WhereToken(Kind.SYMBOL, Character.toString(condition.codePointAt(at)), at + 1);
                throw stray.refuse(
                        ErrorCode.INVALID_WHERE,
                        stray + " has no meaning here. Put a name with such characters in double quotes, and join"
                                + " tests with 'and' or 'or'.");
            }
        }
        tokens.add(new WhereToken(Kind.END, "", condition.length() + 1));
        return tokens;
    }

    /** Reads text in quotes, where a doubled quote stands for itself, and returns the index after it. */
    private static int quoted(String condition, int start, List<WhereToken> tokens) {
        String quote = condition.substring(start, start + 1);
        int end = condition.indexOf(quote, start + 1);
        while (end >= 0 && condition.startsWith(quote, end + 1)) {
            end = condition.indexOf(quote, end + 2);
        }
        if (end < 0) {
            throw new WhereToken(Kind.SYMBOL, quote, start + 1)
                    .refuse(ErrorCode.INVALID_WHERE, "This " + quote + " is never closed. Add the closing one.");
        }
        String text = condition.substring(start + 1, end).replace(quote + quote, quote);
        tokens.add(new WhereToken(quote.equals("'") ? Kind.TEXT : Kind.QUOTED_NAME, text, start + 1));
        return end + 1;
    }

    /** Whether this is the given symbol, or the given keyword in any case. */
    boolean is(String word) {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.equalsIgnoreCase(word);
    }

    boolean isName() {
        return kind == Kind.WORD || kind == Kind.QUOTED_NAME;
    }

    EntableException expected(String what) {
        return refuse(ErrorCode.INVALID_WHERE, "Expected " + what + ", but found " + this + ".");
    }

    EntableException refuse(ErrorCode code, String reason) {
        return new EntableException(Problem.of(code, "In 'where', at column " + column + ": " + reason)
                .at("", 0, column));
    }

    /** Runs a look-up or a conversion for this token, and gives any refusal its column. */
    <T extends @Nullable Object> T blame(Supplier<T> action) {
        try {
            return action.get();
        } catch (EntableException e) {
            throw refuse(e.code(), e.problems().get(0).detail());
        }
    }

    @Override
    public String toString() {
        return kind == Kind.END ? "the end" : Wording.quote(text);
    }
}
