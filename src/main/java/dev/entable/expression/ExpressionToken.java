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

/**
 * One word of an expression.
 *
 * @param column counts from 1
 * @param place what messages call the whole text, such as {@code 'where'}
 */
record ExpressionToken(Kind kind, String text, int column, String place) {
    enum Kind {
        WORD,
        QUOTED_NAME,
        TEXT,
        NUMBER,
        SYMBOL,
        END
    }

    private static final Pattern PLAIN = Pattern.compile("(?<word>[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+)"
            + "|(?<number>(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?)"
            + "|<=|>=|<>|!=|->|[=<>(),.?+\\-*/%@\\[\\]]");

    /** What other languages write, and what to write here instead. */
    private static final Map<String, String> FOREIGN = Map.of(
            "==", "=", "===", "=", "!==", "!=", "=<", "<=", "=>", ">=", "&&", "and", "&", "and", "||", "or", "|", "or",
            "!", "not");

    private static final Pattern FOREIGN_SYMBOL = Pattern.compile("===?|!==|=[<>]|&&?|\\|\\|?|!(?!=)");

    static List<ExpressionToken> split(String source, String place) {
        List<ExpressionToken> tokens = new ArrayList<>();
        Matcher plain = PLAIN.matcher(source);
        Matcher foreign = FOREIGN_SYMBOL.matcher(source);
        int at = 0;
        while (at < source.length()) {
            char first = source.charAt(at);
            if (Character.isWhitespace(first)) {
                at++;
            } else if (first == '\'' || first == '"') {
                at = quoted(source, at, place, tokens);
            } else if (foreign.region(at, source.length()).lookingAt()) {
                ExpressionToken symbol = new ExpressionToken(Kind.SYMBOL, foreign.group(), at + 1, place);
                throw symbol.refuse(symbol + " is not an operator here. Use '" + FOREIGN.get(symbol.text()) + "'.");
            } else if (plain.region(at, source.length()).lookingAt()) {
                Kind kind = plain.group("word") != null
                        ? Kind.WORD
                        : plain.group("number") != null ? Kind.NUMBER : Kind.SYMBOL;
                tokens.add(new ExpressionToken(kind, plain.group(), at + 1, place));
                at = plain.end();
            } else {
                ExpressionToken stray =
                        new ExpressionToken(Kind.SYMBOL, Character.toString(source.codePointAt(at)), at + 1, place);
                throw stray.refuse(
                        stray + " has no meaning here. Put a name with such characters in double quotes, and join"
                                + " tests with 'and' or 'or'.");
            }
        }
        tokens.add(new ExpressionToken(Kind.END, "", source.length() + 1, place));
        return tokens;
    }

    /** Reads text in quotes, where a doubled quote stands for itself, and returns the index after it. */
    private static int quoted(String source, int start, String place, List<ExpressionToken> tokens) {
        String quote = source.substring(start, start + 1);
        int end = source.indexOf(quote, start + 1);
        while (end >= 0 && source.startsWith(quote, end + 1)) {
            end = source.indexOf(quote, end + 2);
        }
        if (end < 0) {
            throw new ExpressionToken(Kind.SYMBOL, quote, start + 1, place)
                    .refuse("This " + quote + " is never closed. Add the closing one.");
        }
        String text = source.substring(start + 1, end).replace(quote + quote, quote);
        tokens.add(new ExpressionToken(quote.equals("'") ? Kind.TEXT : Kind.QUOTED_NAME, text, start + 1, place));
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
        return refuse("Expected " + what + ", but found " + (kind == Kind.TEXT ? "the text " : "") + this + ".");
    }

    EntableException refuse(String reason) {
        return refuse(ErrorCode.INVALID_WHERE, reason);
    }

    EntableException refuse(ErrorCode code, String reason) {
        return new EntableException(Problem.of(code, "In " + place + ", at column " + column + ": " + reason)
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
