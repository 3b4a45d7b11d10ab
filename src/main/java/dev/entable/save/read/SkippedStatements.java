package dev.entable.save.read;

import dev.entable.save.read.SaveLexer.Kind;
import java.util.Set;

/** The statements that dumps hold beside their rows and that cannot change them. Each is read up to its semicolon. */
final class SkippedStatements {
    private static final Set<String> POSTGRES_SETTINGS = words(
            "statement_timeout lock_timeout idle_in_transaction_session_timeout transaction_timeout xmloption role"
                    + " check_function_bodies client_min_messages row_security search_path escape_string_warning"
                    + " default_tablespace default_table_access_method default_toast_compression default_with_oids");
    private static final Set<String> H2_SETTINGS =
            words("db_close_delay write_delay retention_time cache_size default_lock_timeout max_memory_rows lock_mode"
                    + " create_build max_log_size max_length_inplace_lob max_operation_memory schema");
    private static final Set<String> PRAGMAS =
            words("foreign_keys defer_foreign_keys writable_schema journal_mode synchronous");
    private static final Set<String> STATISTICS = words("pg_restore_relation_stats pg_restore_attribute_stats");
    private static final Set<String> CREATED = words("schema user role index view database");
    private static final Set<String> OWNED = words("schema function view database");
    private static final Set<String> DROPPED = words("table view index trigger function schema database");
    private static final Set<String> CONSTRAINTS = words("constraint primary unique foreign check");
    private static final Set<String> SWITCHES = words("enable disable");

    /** At the start of a line, these show that the statement before has lost its semicolon. */
    private static final Set<String> STARTS =
            words("insert update delete copy create drop alter merge truncate commit");

    private final SaveLexer lexer;

    SkippedStatements(SaveLexer lexer) {
        this.lexer = lexer;
    }

    /** Whether the statement whose first word was {@code verb} is harmless. If so, it is skipped. DROP is harmless only while {@code early}, which means before the first table or row. */
    boolean skip(String verb, boolean early) {
        boolean harmless = switch (verb) {
            case "set" -> setting();
            case "pragma" -> lexer.isAny(PRAGMAS);
            case "select" -> lexer.take('*') ? statistics() : inCatalog() && lexer.take("set_config") && searchPath();
            case "grant", "revoke", "comment", "analyze", "vacuum" -> true;
            case "create" -> creation();
            case "alter" -> alteration();
            case "drop" -> early && lexer.isAny(DROPPED);
            case "delete" -> lexer.take("from") && TableName.read(lexer).isHousekeeping();
            default -> false;
        };
        if (harmless) {
            skipRest();
        }
        return harmless;
    }

    void skipRest() {
        while (!lexer.is(';')) {
            step();
        }
    }

    private boolean setting() {
        if (lexer.take("client_encoding")) {
            return isSetTo(Set.of("utf8", "utf-8", "sql_ascii"));
        }
        if (lexer.take("standard_conforming_strings")) {
            return isSetTo(Set.of("on"));
        }
        return lexer.isAny(POSTGRES_SETTINGS)
                || lexer.isAny(H2_SETTINGS)
                || (lexer.take("session") && lexer.is("authorization"));
    }

    private boolean isSetTo(Set<String> values) {
        return (lexer.take('=') || lexer.take("to")) && values.contains(lexer.name());
    }

    private boolean inCatalog() {
        return lexer.take("pg_catalog") && lexer.take('.');
    }

    /** The planner's statistics, from pg_dump 18 on. With no inner parenthesis, the arguments call nothing. */
    private boolean statistics() {
        if (!(lexer.take("from") && inCatalog() && lexer.takeAny(STATISTICS) && lexer.take('('))) {
            return false;
        }
        while (!lexer.is('(') && !lexer.is(')') && !lexer.is(';')) {
            step();
        }
        return lexer.take(')') && lexer.is(';');
    }

    private boolean searchPath() {
        return lexer.take('(')
                && lexer.name().equals("search_path")
                && lexer.take(',')
                && lexer.name().isEmpty()
                && lexer.take(',')
                && lexer.take("false")
                && lexer.take(')')
                && lexer.is(';');
    }

    /** The only code that may stand in a dump is the guard that Entable puts on PostgreSQL's tables. */
    private boolean creation() {
        if (lexer.take("function")) {
            return TableName.read(lexer).table().startsWith("entable_");
        }
        if (lexer.take("trigger")) {
            return lexer.name().startsWith("entable_")
                    && reaches("execute")
                    && (lexer.take("function") || lexer.take("procedure"))
                    && TableName.read(lexer).table().startsWith("entable_");
        }
        return lexer.isAny(CREATED);
    }

    private boolean alteration() {
        if (lexer.takeAny(OWNED)) {
            return reaches("owner");
        }
        if (!lexer.take("table")) {
            return lexer.take("default") && lexer.is("privileges");
        }
        if (lexer.take("if")) {
            lexer.expect("exists");
        }
        lexer.take("only");
        TableName.read(lexer);
        if (lexer.take("alter")) {
            return lexer.take("column")
                    && !lexer.name().isEmpty()
                    && lexer.take("set")
                    && lexer.is("storage")
                    && isOneAction();
        }
        boolean harmless = lexer.is("owner")
                || lexer.is("replica")
                || ((lexer.take("add") || lexer.take("drop")) ? lexer.isAny(CONSTRAINTS) : lexer.takeAny(SWITCHES));
        return harmless && isOneAction();
    }

    private boolean isOneAction() {
        for (int depth = 0; !lexer.is(';'); step()) {
            depth += lexer.is('(') ? 1 : lexer.is(')') ? -1 : 0;
            if (depth == 0 && lexer.is(',')) {
                return false;
            }
        }
        return true;
    }

    private boolean reaches(String word) {
        while (!lexer.is(';') && !lexer.is(word)) {
            step();
        }
        return lexer.take(word);
    }

    private void step() {
        if (lexer.kind() == Kind.END || lexer.kind() == Kind.COMMAND || (lexer.startsLine() && lexer.isAny(STARTS))) {
            throw lexer.unexpected("';'");
        }
        lexer.advance();
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" ", -1));
    }
}
