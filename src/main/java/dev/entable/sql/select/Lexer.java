package dev.entable.sql.select;

import dev.entable.model.EntableException;
import dev.entable.sql.select.Token.Kind;
import dev.entable.text.Unicode;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a query into tokens. */
final class Lexer {
    private static final Pattern BLANK =
            Pattern.compile("[\\s\\u00a0\\ufeff]+|--[^\\r\\n]*|/\\*.*?\\*/", Pattern.DOTALL);
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Pattern NUMBER = Pattern.compile("(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern SYMBOL = Pattern.compile("<>|!=|<=|>=|\\|\\||::|[-+*/%^&|=<>(),.;?]");

    private final String sql;
    private int position;
    private int line = 1;
    private int lineStart;

    private Lexer(String sql) {
        this.sql = sql;
    }

    /** The tokens, of which the last is the end. */
    static List<Token> read(String sql) {
        Unicode.flaw(sql).ifPresent(flaw -> {
            throw SelectFailures.invalid("The query has " + flaw + ". Remove it.");
        });
        Lexer lexer = new Lexer(sql);
        List<Token> tokens = new ArrayList<>();
        while (lexer.position < sql.length()) {
            String blank = lexer.match(BLANK);
            if (blank.isEmpty()) {
                tokens.add(lexer.next());
            } else {
                lexer.skip(blank.length());
            }
        }
        tokens.add(lexer.take(Kind.END, "", 0));
        return tokens;
    }

    private Token next() {
        char first = sql.charAt(position);
        if (first == '\'' || first == '"') {
            return quoted(first);
        }
        if (sql.startsWith("/*", position)) {
            throw refusal("A comment is never closed. End it with */.");
        }
        if (sql.startsWith("->", position)) {
            throw refusal("JSON operators are not available. A json field is its text here, so search it with LIKE.");
        }
        String word = match(WORD);
        if (!word.isEmpty()) {
            return take(Kind.WORD, word.toLowerCase(Locale.ROOT), word.length());
        }
        String number = match(NUMBER);
        if (!number.isEmpty()) {
            Token token = take(Kind.NUMBER, number, number.length());
            if (!match(WORD).isEmpty()) {
                throw token.refusal(Wording.quote(number + match(WORD)) + " is not a number. Write it in decimal.");
            }
            return token;
        }
        String symbol = match(SYMBOL);
        if (symbol.isEmpty()) {
            throw refusal("The character " + Wording.quote(Character.toString(sql.codePointAt(position)))
                    + " has no meaning here. Put text in 'single quotes' and names in \"double quotes\".");
        }
        return take(Kind.SYMBOL, symbol.equals("!=") ? "<>" : symbol, symbol.length());
    }

    private Token quoted(char mark) {
        String single = String.valueOf(mark);
        int end = sql.indexOf(mark, position + 1);
        while (end >= 0 && sql.startsWith(single, end + 1)) {
            end = sql.indexOf(mark, end + 2);
        }
        if (end < 0) {
            throw refusal("A quote is never closed. End it with " + mark + ", and double any " + mark + " inside it.");
        }
        String content = sql.substring(position + 1, end).replace(single + single, single);
        return take(mark == '"' ? Kind.QUOTED_NAME : Kind.STRING, content, end + 1 - position);
    }

    private String match(Pattern pattern) {
        Matcher matcher = pattern.matcher(sql).region(position, sql.length());
        return matcher.lookingAt() ? matcher.group() : "";
    }

    private Token take(Kind kind, String text, int length) {
        Token token = new Token(kind, text, line, position - lineStart + 1);
        skip(length);
        return token;
    }

    private void skip(int length) {
        int end = position + length;
        while (position < end) {
            if (sql.charAt(position++) == '\n') {
                line++;
                lineStart = position;
            }
        }
    }

    private EntableException refusal(String detail) {
        return take(Kind.END, "", 0).refusal(detail);
    }
}
