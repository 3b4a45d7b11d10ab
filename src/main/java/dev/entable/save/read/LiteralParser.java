package dev.entable.save.read;

import dev.entable.model.EntableException;
import dev.entable.save.read.SaveLexer.Kind;
import dev.entable.save.read.SaveLiteral.Decimal;
import dev.entable.store.Table.SqlType;
import dev.entable.text.Wording;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one value as a {@link SaveLiteral}: a constant, or the few operations in which dumps spell constants. */
final class LiteralParser {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_MARK_LENGTH = 32;
    private static final Set<String> SECOND_WORDS_OF_TYPES = Set.of("precision", "varying");

    private final SaveLexer lexer;
    private final ByteCursor source;

    LiteralParser(SaveLexer lexer, ByteCursor source) {
        this.lexer = lexer;
        this.source = source;
    }

    @Nullable
    Object read() {
        return joined(0);
    }

    private @Nullable Object joined(int depth) {
        Object first = term(depth);
        if (!lexer.is('|')) {
            return first;
        }
        StringBuilder text = new StringBuilder(text(first));
        while (lexer.take('|')) {
            lexer.expect('|');
            text.append(text(term(depth)));
            source.requireRoomFor(text.length());
        }
        return text.toString();
    }

    private @Nullable Object term(int depth) {
        if (depth > MAX_DEPTH) {
            throw SaveRefusal.at(lexer.line(), "A value is nested too deeply. Write it as a constant.");
        }
        if (lexer.take('-')) {
            return signed(term(depth + 1), true);
        }
        if (lexer.take('+')) {
            return signed(term(depth + 1), false);
        }
        Object value = primary(depth);
        while (lexer.take(':')) {
            lexer.expect(':');
            value = cast(value);
        }
        return value;
    }

    private @Nullable Object primary(int depth) {
        if (lexer.take('(')) {
            return closed(joined(depth + 1));
        }
        if (lexer.kind() == Kind.WORD) {
            return word(depth);
        }
        Object value = switch (lexer.kind()) {
            case WHOLE -> Long.valueOf(lexer.whole());
            case DECIMAL -> new Decimal(lexer.text());
            case TEXT -> lexer.text();
            case QUOTED -> throw notConstant(lexer.text(), lexer.line());
            default -> throw lexer.unexpected("a value");
        };
        lexer.advance();
        return value;
    }

    private @Nullable Object word(int depth) {
        String word = lexer.text();
        long line = lexer.line();
        lexer.advance();
        return switch (word) {
            case "null" -> null;
            case "true" -> true;
            case "false" -> false;
            case "inf" -> new Decimal(word);
            case "cast" -> {
                Object value = argument('(', depth);
                lexer.expect("as");
                yield closed(cast(value));
            }
            case "char", "chr" -> closed(character(argument('(', depth)));
            case "unistr" -> closed(Escapes.unicode(text(argument('(', depth)), line));
            case "replace" ->
                closed(replace(text(argument('(', depth)), text(argument(',', depth)), text(argument(',', depth))));
            default -> throw lexer.kind() == Kind.END ? lexer.unexpected("the rest of a row") : notConstant(word, line);
        };
    }

    private @Nullable Object argument(char before, int depth) {
        lexer.expect(before);
        return joined(depth + 1);
    }

    private @Nullable Object closed(@Nullable Object value) {
        lexer.expect(')');
        return value;
    }

    private Object signed(@Nullable Object value, boolean negative) {
        if (value instanceof Long number) {
            return negative ? -number : number;
        }
        if (value instanceof Decimal number) {
            String digits = number.digits();
            return negative ? new Decimal(digits.startsWith("-") ? digits.substring(1) : "-" + digits) : number;
        }
        throw SaveRefusal.at(lexer.line(), "A sign stands before something that is not a number. Remove it.");
    }

    /** Reads a type's name. A cast that would round is refused, since databases round differently. */
    private @Nullable Object cast(@Nullable Object value) {
        String name = lexer.name();
        lexer.takeAny(SECOND_WORDS_OF_TYPES);
        SqlType type = switch (name) {
            case "int", "integer", "bigint" -> SqlType.BIGINT;
            case "real", "double", "numeric", "decfloat" -> SqlType.DOUBLE;
            case "boolean" -> SqlType.BOOLEAN;
            case "text", "varchar", "character" -> SqlType.TEXT;
            default ->
                throw SaveRefusal.at(
                        lexer.line(), "A cast to " + Wording.quote(name) + " is not understood. Remove it.");
        };
        if (value == null) {
            return null;
        }
        Object converted = SaveLiteral.as(type, value);
        if (converted == null) {
            throw SaveRefusal.at(
                    lexer.line(),
                    Wording.quote(value.toString()) + " cannot be cast to " + name + ". " + SaveLiteral.advice(type));
        }
        return converted instanceof Number ? new Decimal(value.toString()) : converted;
    }

    private String character(@Nullable Object code) {
        if (code instanceof Long point && point >= 0 && point <= Character.MAX_CODE_POINT) {
            return Character.toString(point.intValue());
        }
        throw SaveRefusal.at(lexer.line(), "char() is not given a character's number. Give one, such as 10.");
    }

    /** SQLite's dump restores line breaks with replace(). Only one that cannot lengthen the text is accepted. */
    private String replace(String text, String mark, String replacement) {
        if (mark.isEmpty() || mark.length() > MAX_MARK_LENGTH || replacement.length() > mark.length()) {
            throw notConstant("replace", lexer.line());
        }
        return text.replace(mark, replacement);
    }

    private String text(@Nullable Object value) {
        if (value instanceof String text) {
            return text;
        }
        throw SaveRefusal.at(lexer.line(), "Only text can be joined or unescaped. Put the value in single quotes.");
    }

    private static EntableException notConstant(String word, long line) {
        return SaveRefusal.at(
                line,
                Wording.quote(word) + " is not a constant, and a save is never executed. Give a number, TRUE, FALSE,"
                        + " NULL, or text in single quotes.");
    }
}
