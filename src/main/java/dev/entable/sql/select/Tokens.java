package dev.entable.sql.select;

import dev.entable.model.EntableException;
import dev.entable.sql.select.Token.Kind;
import dev.entable.store.UserSql;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The parsers' place in a query. */
final class Tokens {
    /** Words that end an expression or a table, and so are names only in quotes or after a dot. */
    private static final Set<String> RESERVED = Set.of(("all and as between case cross distinct else end except"
                    + " false fetch for from full group having ilike in inner intersect into is join lateral left like"
                    + " limit natural not null offset on or order qualify right select then true union using values when"
                    + " where window with")
            .split(" "));

    private final List<Token> tokens;
    private final Budget budget = new Budget();
    private int position;

    Tokens(UserSql sql) {
        Budget.checkLength(sql.text());
        tokens = Parameters.bind(Lexer.read(sql.text()), sql.parameters());
    }

    /** Refuses whatever follows the statement, but for semicolons. */
    void end() {
        boolean ended = false;
        while (accept(";")) {
            ended = true;
        }
        if (peek().kind() != Kind.END) {
            throw ended
                    ? peek().refusal("A second statement starts at " + peek().quoted() + ". Send one at a time.")
                    : unexpected("the end of the query");
        }
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return tokens.get(Math.min(position + ahead, tokens.size() - 1));
    }

    Token next() {
        Token token = peek();
        position++;
        return token;
    }

    /** Moves past these words or symbols if all of them come next. */
    boolean accept(String... sequence) {
        for (int i = 0; i < sequence.length; i++) {
            if (!peek(i).is(sequence[i])) {
                return false;
            }
        }
        position += sequence.length;
        return true;
    }

    boolean atAny(String... choices) {
        return Stream.of(choices).anyMatch(peek()::is);
    }

    void expect(String wordOrSymbol) {
        if (!accept(wordOrSymbol)) {
            throw unexpected("'" + wordOrSymbol.toUpperCase(Locale.ROOT) + "'");
        }
    }

    boolean atName() {
        return peek().kind() == Kind.QUOTED_NAME || (peek().kind() == Kind.WORD && !RESERVED.contains(peek().text()));
    }

    Token name() {
        if (!atName()) {
            throw unexpected("a name");
        }
        return next();
    }

    /** A name where no keyword can stand: after a dot or AS. */
    Token anyName() {
        return peek().kind() == Kind.WORD ? next() : name();
    }

    long wholeNumber() {
        boolean number = peek().kind() == Kind.NUMBER || peek().kind() == Kind.PARAMETER;
        if (!number || !peek().text().matches("\\d{1,18}")) {
            throw unexpected("a whole number from 0 up");
        }
        return Long.parseLong(next().text());
    }

    <T> List<T> list(Supplier<T> element) {
        List<T> elements = new ArrayList<>();
        do {
            elements.add(element.get());
        } while (accept(","));
        return elements;
    }

    <T> T parenthesized(Supplier<T> content) {
        expect("(");
        T result = nested(content);
        expect(")");
        return result;
    }

    <T> T nested(Supplier<T> content) {
        return budget.nested(peek(), content);
    }

    /** Whether a query in parentheses comes next, rather than an expression or a join that starts with one. */
    boolean atSubquery() {
        int open = 0;
        while (peek(open).is("(")) {
            open++;
        }
        if (open == 0 || !(peek(open).is("select") || peek(open).is("with"))) {
            return false;
        }
        int depth = open;
        for (int i = open; open > 1 && peek(i).kind() != Kind.END; i++) {
            depth += peek(i).is("(") ? 1 : peek(i).is(")") ? -1 : 0;
            if (depth < open) {
                open = depth;
                if (Stream.of(")", "union", "except", "intersect", "order", "limit")
                        .noneMatch(peek(i + 1)::is)) {
                    return false;
                }
            }
        }
        return true;
    }

    EntableException unexpected(String expected) {
        Token found = peek();
        String fix = switch (found.kind() == Kind.WORD ? found.text() : "") {
            case "for" -> "A SELECT cannot lock rows, so leave out FOR.";
            case "into" -> "A SELECT cannot write, so leave out INTO.";
            case "values" -> "In place of VALUES, join SELECTs with UNION ALL.";
            case "window" -> "Write each window out after its OVER.";
            case "qualify", "lateral" -> "Use a subquery in its place.";
            default -> "Correct the query at column " + found.column() + ".";
        };
        return found.refusal("Expected " + expected + " but found " + found.quoted() + ". " + fix);
    }
}
