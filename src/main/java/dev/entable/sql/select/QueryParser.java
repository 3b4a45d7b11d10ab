package dev.entable.sql.select;

import dev.entable.sql.select.QuerySyntax.Block;
import dev.entable.sql.select.QuerySyntax.Body;
import dev.entable.sql.select.QuerySyntax.Combination;
import dev.entable.sql.select.QuerySyntax.Derived;
import dev.entable.sql.select.QuerySyntax.Item;
import dev.entable.sql.select.QuerySyntax.Join;
import dev.entable.sql.select.QuerySyntax.Named;
import dev.entable.sql.select.QuerySyntax.Parenthesized;
import dev.entable.sql.select.QuerySyntax.Single;
import dev.entable.sql.select.QuerySyntax.Source;
import dev.entable.sql.select.QuerySyntax.Star;
import dev.entable.sql.select.QuerySyntax.TableName;
import dev.entable.store.UserSql;
import dev.entable.text.Advice;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The grammar of a query. What it does not describe cannot run. */
final class QueryParser {
    private final Tokens tokens;
    private final ExpressionParser expressions;

    QueryParser(Tokens tokens) {
        this.tokens = tokens;
        this.expressions = new ExpressionParser(tokens, () -> tokens.parenthesized(this::statement));
    }

    static QuerySyntax parse(UserSql sql) {
        Tokens tokens = new Tokens(sql);
        QuerySyntax statement = new QueryParser(tokens).statement();
        tokens.end();
        return statement;
    }

    SqlExpression expression() {
        return expressions.expression();
    }

    private QuerySyntax statement() {
        return new QuerySyntax(tokens.peek(), with(), union(), expressions.orderBy(), page());
    }

    /** The queries of a WITH, if one comes next. */
    List<Named> with() {
        Token at = tokens.peek();
        if (tokens.accept("with", "recursive")) {
            throw at.refusal("WITH RECURSIVE is not allowed, since it may never end. Join once for each level.");
        }
        return tokens.accept("with") ? tokens.list(this::named) : List.of();
    }

    private Named named() {
        Token name = tokens.name();
        List<Token> columns = names();
        tokens.expect("as");
        return new Named(name, columns, tokens.parenthesized(this::statement));
    }

    private List<Token> names() {
        return tokens.atAny("(") ? tokens.parenthesized(() -> tokens.list(tokens::name)) : List.of();
    }

    private Body union() {
        Body body = intersection();
        while (tokens.atAny("union", "except")) {
            body = new Combination(tokens.peek(), setOperator(), body, intersection());
        }
        return body;
    }

    private Body intersection() {
        Body body = block();
        while (tokens.atAny("intersect")) {
            body = new Combination(tokens.peek(), setOperator(), body, block());
        }
        return body;
    }

    private String setOperator() {
        if (tokens.accept("union", "all")) {
            return "UNION ALL";
        }
        Token at = tokens.next();
        String operator = at.text().toUpperCase(Locale.ROOT);
        if (!tokens.accept("distinct") && tokens.atAny("all")) {
            throw at.refusal(operator + " ALL is not available. Leave out ALL.");
        }
        return operator;
    }

    private Body block() {
        Token at = tokens.peek();
        if (at.is("(")) {
            return new Parenthesized(tokens.parenthesized(this::statement));
        }
        if (!tokens.accept("select")) {
            throw at.refusal("Expected SELECT but found " + at.quoted()
                    + ". Only a SELECT can run here; send an UPDATE or a DELETE by itself, " + Advice.SQL_WRITE + ".");
        }
        boolean distinct = !tokens.accept("all") && tokens.accept("distinct");
        List<SqlExpression> distinctOn = distinct && tokens.accept("on")
                ? tokens.parenthesized(() -> tokens.list(expressions::expression))
                : List.of();
        return new Block(
                at,
                distinct && distinctOn.isEmpty(),
                distinctOn,
                tokens.list(this::item),
                tokens.accept("from") ? tokens.list(this::joins) : List.of(),
                tokens.accept("where") ? expressions.expression() : null,
                tokens.accept("group", "by") ? tokens.list(expressions::expression) : List.of(),
                tokens.accept("having") ? expressions.expression() : null);
    }

    private Item item() {
        Token at = tokens.peek();
        if (tokens.accept("*")) {
            return new Star(at, null);
        }
        if (tokens.peek(1).is(".") && tokens.peek(2).is("*")) {
            Token table = tokens.name();
            tokens.accept(".", "*");
            return new Star(at, table);
        }
        return new Single(expressions.expression(), alias().orElse(null));
    }

    private Optional<Token> alias() {
        if (tokens.accept("as")) {
            return Optional.of(tokens.anyName());
        }
        return tokens.atName() ? Optional.of(tokens.name()) : Optional.empty();
    }

    private Source joins() {
        Source source = source();
        while (tokens.atAny("join", "inner", "left", "right", "full", "cross", "natural")) {
            source = join(source);
        }
        return source;
    }

    private Source join(Source left) {
        Token at = tokens.peek();
        boolean natural = tokens.accept("natural");
        if (natural && !tokens.atAny("join", "inner", "left", "right", "full")) {
            throw tokens.unexpected("'JOIN'");
        }
        String kind = tokens.atAny("join") ? "INNER" : tokens.next().text().toUpperCase(Locale.ROOT);
        tokens.accept("outer");
        tokens.expect("join");
        Source right = source();
        if (natural || kind.equals("CROSS")) {
            return new Join(at, kind, left, right, null, List.of());
        }
        if (tokens.accept("using")) {
            return new Join(at, kind, left, right, null, tokens.parenthesized(() -> tokens.list(tokens::name)));
        }
        tokens.expect("on");
        return new Join(at, kind, left, right, expressions.expression(), List.of());
    }

    private Source source() {
        if (tokens.atSubquery()) {
            Token at = tokens.peek();
            QuerySyntax query = tokens.parenthesized(this::statement);
            return new Derived(new Named(alias().orElse(at), names(), query));
        }
        if (tokens.atAny("(")) {
            return tokens.parenthesized(this::joins);
        }
        Token first = tokens.name();
        Token schema = tokens.accept(".") ? first : null;
        Token name = schema == null ? first : tokens.anyName();
        if (tokens.atAny("(")) {
            throw name.refusal("Function " + name.quoted() + " cannot stand in FROM. Name one of this world's tables.");
        }
        return new TableName(schema, name, alias().orElse(name));
    }

    private String page() {
        String limit = limit();
        String offset = "";
        if (tokens.accept("offset")) {
            offset = " OFFSET " + tokens.wholeNumber() + " ROWS";
            skipRows();
        }
        return offset + (limit.isEmpty() ? limit() : limit);
    }

    private String limit() {
        if (tokens.accept("limit")) {
            return " FETCH FIRST " + tokens.wholeNumber() + " ROWS ONLY";
        }
        if (!tokens.accept("fetch", "first") && !tokens.accept("fetch", "next")) {
            return "";
        }
        long count = tokens.atAny("row", "rows") ? 1 : tokens.wholeNumber();
        skipRows();
        tokens.expect("only");
        return " FETCH FIRST " + count + " ROWS ONLY";
    }

    private void skipRows() {
        if (tokens.atAny("row", "rows")) {
            tokens.next();
        }
    }
}
