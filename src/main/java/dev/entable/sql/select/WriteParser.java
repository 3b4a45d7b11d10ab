package dev.entable.sql.select;

import dev.entable.model.EntableException;
import dev.entable.sql.select.QuerySyntax.Named;
import dev.entable.sql.select.QuerySyntax.TableName;
import dev.entable.sql.select.WriteSyntax.Assignment;
import dev.entable.store.UserSql;
import dev.entable.text.Advice;
import java.util.List;
import java.util.Locale;

/** The few words that make an UPDATE or a DELETE. Its expressions and subqueries are the {@link QueryParser}'s. */
public final class WriteParser {
    private final Tokens tokens;
    private final QueryParser queries;

    private WriteParser(UserSql sql) {
        tokens = new Tokens(sql);
        queries = new QueryParser(tokens);
    }

    /** Refuses what is wrong with a statement whichever tables there are. */
    public static void check(UserSql sql) {
        parse(sql);
    }

    static WriteSyntax parse(UserSql sql) {
        return new WriteParser(sql).statement();
    }

    private WriteSyntax statement() {
        List<Named> with = queries.with();
        Token at = tokens.next();
        if (at.is("delete")) {
            tokens.expect("from");
        } else if (!at.is("update")) {
            throw notAWrite(at);
        }
        TableName table = table();
        List<Assignment> assignments = List.of();
        if (at.is("update")) {
            tokens.expect("set");
            assignments = tokens.list(this::assignment);
        }
        SqlExpression where = tokens.accept("where") ? queries.expression() : null;
        if (tokens.atAny("from", "using", "join", "order", "limit", "returning")) {
            Token clause = tokens.peek();
            throw clause.refusal("A write cannot have " + clause.text().toUpperCase(Locale.ROOT) + ". "
                    + (clause.is("returning")
                            ? "Leave it out, and select the rows afterwards."
                            : "Choose its rows and values with subqueries, as in WHERE knowledge_id IN (SELECT ...)."));
        }
        tokens.end();
        return new WriteSyntax(at, with, table, assignments, where);
    }

    private TableName table() {
        Token first = tokens.name();
        Token schema = tokens.accept(".") ? first : null;
        Token name = schema == null ? first : tokens.anyName();
        boolean aliased = tokens.accept("as") || (tokens.atName() && !tokens.atAny("set", "returning"));
        return new TableName(schema, name, aliased ? tokens.name() : name);
    }

    private Assignment assignment() {
        Token column = tokens.name();
        if (tokens.atAny(".")) {
            throw column.refusal("SET names a column without its table. Leave out " + column.quoted() + ".");
        }
        tokens.expect("=");
        return new Assignment(column, queries.expression());
    }

    private static EntableException notAWrite(Token found) {
        String fix = switch (found.text()) {
            case "select", "(" -> "Send a SELECT " + Advice.SQL_READ + ".";
            case "insert", "merge", "replace", "copy" ->
                "Rows are not inserted: spawn entities, or add components to them.";
            case "create", "alter", "drop" -> "Tables follow the components, so change their definitions.";
            case "truncate" -> "Use DELETE FROM, without a WHERE.";
            default -> "A write is one UPDATE of a k_ table, or one DELETE from entity or a k_ table.";
        };
        return found.refusal("Expected UPDATE or DELETE but found " + found.quoted() + ". " + fix);
    }
}
