package dev.entable.save.read;

import dev.entable.model.EntableException;
import dev.entable.text.Wording;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** Splits the SQL of H2, PostgreSQL and SQLite into tokens. It holds one, and reads nothing beyond it. */
final class SaveLexer {
    enum Kind {
        /** A keyword or a bare name, in lower case. */
        WORD,
        /** A name in quotes, in lower case. */
        QUOTED,
        /** Digits that fit in a long. */
        WHOLE,
        /** Any other number. */
        DECIMAL,
        TEXT,
        SYMBOL,
        /** A line of psql's own, without its backslash. */
        COMMAND,
        END
    }

    private static final int MAX_WORD_LENGTH = 1_100;
    private static final int SAFE_DIGITS = 18;

    private final ByteCursor source;
    private final Whitespace whitespace;
    private Kind kind = Kind.END;
    private String text = "";
    private long whole;
    private int symbol;
    private long line;
    private boolean startsLine;

    SaveLexer(ByteCursor source, Consumer<String> comments) {
        this.source = source;
        whitespace = new Whitespace(source, comments);
    }

    Kind kind() {
        return kind;
    }

    /** The content of any token but a WHOLE or a SYMBOL. */
    String text() {
        return text;
    }

    long whole() {
        return whole;
    }

    long line() {
        return line;
    }

    boolean startsLine() {
        return startsLine;
    }

    boolean is(char wanted) {
        return kind == Kind.SYMBOL && symbol == wanted;
    }

    boolean is(String word) {
        return kind == Kind.WORD && text.equals(word);
    }

    boolean isAny(Set<String> words) {
        return kind == Kind.WORD && words.contains(text);
    }

    boolean take(char wanted) {
        return advanceIf(is(wanted));
    }

    boolean take(String word) {
        return advanceIf(is(word));
    }

    boolean takeAny(Set<String> words) {
        return advanceIf(isAny(words));
    }

    void expect(char wanted) {
        if (!take(wanted)) {
            throw unexpected("'" + wanted + "'");
        }
    }

    void expect(String word) {
        if (!take(word)) {
            throw unexpected(word.toUpperCase(Locale.ROOT));
        }
    }

    /** Reads a name. SQLite also takes one in single quotes. */
    String name() {
        if (kind != Kind.WORD && kind != Kind.QUOTED && (kind != Kind.TEXT || text.length() > MAX_WORD_LENGTH)) {
            throw unexpected("a name");
        }
        String name = text.toLowerCase(Locale.ROOT);
        advance();
        return name;
    }

    EntableException unexpected(String wanted) {
        if (kind == Kind.END) {
            return SaveRefusal.cutOff(line, "it ends where " + wanted + " should follow");
        }
        String found = switch (kind) {
            case WHOLE -> Long.toString(whole);
            case SYMBOL -> Character.toString(symbol);
            case COMMAND -> "\\" + text;
            default -> text;
        };
        return SaveRefusal.at(
                line, "Expected " + wanted + " but found " + Wording.quote(found) + ". Correct the statement.");
    }

    void advance() {
        long lastLine = source.line();
        whitespace.skip();
        line = source.line();
        startsLine = line > lastLine;
        int first = source.peek();
        if (isDigit(first) || (first == '.' && isDigit(source.peek(1)))) {
            number();
        } else if (isLetter(first)) {
            word(first | ' ');
        } else {
            punctuation(source.next());
        }
    }

    private boolean advanceIf(boolean matches) {
        if (matches) {
            advance();
        }
        return matches;
    }

    private void punctuation(int first) {
        switch (first) {
            case ByteCursor.END -> set(Kind.END, "");
            case '\'' -> set(Kind.TEXT, quoted('\'', false));
            case '"', '`' -> quotedName(first);
            case '[' -> quotedName(']');
            case '\\' -> set(Kind.COMMAND, whitespace.restOfLine());
            case '$' -> set(Kind.TEXT, dollarQuoted());
            default -> {
                kind = Kind.SYMBOL;
                symbol = first;
            }
        }
    }

    private void word(int initial) {
        if (initial == 'u' && source.peek(1) == '&' && source.peek(2) == '\'') {
            source.next();
            source.take("&'");
            set(Kind.TEXT, Escapes.unicode(quoted('\'', false), line));
        } else if (initial == 'e' && source.peek(1) == '\'') {
            source.next();
            source.next();
            set(Kind.TEXT, quoted('\'', true));
        } else {
            String word = letters();
            // Half a word would be refused as a wrong one. A first word is left to tell what kind of file this is.
            if (kind != Kind.END && source.peek() == ByteCursor.END) {
                throw SaveRefusal.cutOff(line, "it ends in " + Wording.quote(word) + ", with no ';'");
            }
            set(Kind.WORD, word.toLowerCase(Locale.ROOT));
        }
    }

    private String letters() {
        while ((isLetter(source.peek()) || isDigit(source.peek())) && !whitespace.atNoBreakSpace()) {
            keepShort();
        }
        return source.word();
    }

    private void number() {
        // Whole numbers are the commonest token, so parse them straight from the buffer, with no string.
        int digits = 0;
        long value = 0;
        for (int next = source.peek(); isDigit(next) && digits < SAFE_DIGITS; next = source.peek(++digits)) {
            value = value * 10 + (next - '0');
        }
        if (continuesNumber(source.peek(digits))) {
            decimal();
            return;
        }
        for (int i = 0; i < digits; i++) {
            source.next();
        }
        kind = Kind.WHOLE;
        whole = value;
    }

    private void decimal() {
        int last = 0;
        for (int next = source.peek();
                continuesNumber(next) || (last == 'e' && (next == '-' || next == '+'));
                next = source.peek()) {
            last = next | ' ';
            keepShort();
        }
        set(Kind.DECIMAL, source.word());
    }

    private void keepShort() {
        source.keep(source.next());
        if (source.kept() > MAX_WORD_LENGTH) {
            throw tooLong(source.word());
        }
    }

    private void quotedName(int quote) {
        String name = quoted(quote, false);
        if (name.length() > MAX_WORD_LENGTH) {
            throw tooLong(name);
        }
        set(Kind.QUOTED, name.toLowerCase(Locale.ROOT));
    }

    private String quoted(int quote, boolean backslashes) {
        for (int next = inQuotes(); next != quote || source.peek() == quote; next = inQuotes()) {
            if (next == quote) {
                source.keep(source.next());
            } else if (next == '\\' && backslashes) {
                source.keep(escaped());
            } else if (next != '\r' || keepsCarriageReturn()) {
                source.keep(next);
            }
        }
        return source.text();
    }

    private int escaped() {
        if ((source.peek() | ' ') == 'u') {
            throw SaveRefusal.at(line, "A \\u escape in E'...' is not understood. Write the character itself.");
        }
        return Escapes.backslash(source);
    }

    private boolean keepsCarriageReturn() {
        if (whitespace.onlyCr()) {
            throw SaveRefusal.at(
                    line,
                    "Lines end in CR, so a break in this text could be CR or LF. Save the file with LF line ends.");
        }
        return !whitespace.crLf() || source.peek() != '\n';
    }

    private String dollarQuoted() {
        String closing = letters() + "$";
        if (!source.take("$")) {
            throw SaveRefusal.at(line, "A '$' stands outside quotes. Remove it.");
        }
        for (int next = inQuotes(); next != '$' || !source.take(closing); next = inQuotes()) {
            source.keep(next);
        }
        return source.text();
    }

    private int inQuotes() {
        int next = source.next();
        if (next == ByteCursor.END) {
            throw SaveRefusal.at(
                    line,
                    "The quote that opens here is never closed. Close it, or if the save is cut off, save or copy it again.");
        }
        return next;
    }

    private EntableException tooLong(String token) {
        return SaveRefusal.at(line, Wording.quote(token) + " is too long for a name or a number. Shorten it.");
    }

    private void set(Kind newKind, String newText) {
        kind = newKind;
        text = newText;
    }

    private static boolean continuesNumber(int next) {
        return isDigit(next) || next == '.' || (next < 0x80 && isLetter(next));
    }

    private static boolean isDigit(int next) {
        return next >= '0' && next <= '9';
    }

    private static boolean isLetter(int next) {
        return ((next | ' ') >= 'a' && (next | ' ') <= 'z') || next == '_' || next >= 0x80;
    }
}
