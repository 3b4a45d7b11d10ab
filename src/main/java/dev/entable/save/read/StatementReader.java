package dev.entable.save.read;

import dev.entable.model.EntableException;
import dev.entable.model.Limits;
import dev.entable.save.read.SaveLexer.Kind;
import dev.entable.store.Table;
import dev.entable.store.rows.Layout;
import dev.entable.text.Wording;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One reading of a save: it hands on the rows, steps over what is harmless, and refuses the rest by line. */
final class StatementReader {
    private static final Set<String> H2_TABLE_KINDS = Set.of("cached", "memory");
    private static final Set<String> MODIFIERS = Set.of("unlogged", "unique", "force", "nulls", "distinct");
    private static final Set<String> AFTER_BEGIN = Set.of("transaction", "work", "deferred", "immediate", "exclusive");
    private static final Set<String> SQL_VERBS =
            Set.of(("alter analyze attach begin call comment commit copy create delete do"
                            + " drop end grant insert merge pragma replace revoke rollback runscript select set start truncate update"
                            + " use vacuum with")
                    .split(" "));
    private static final Pattern HARMLESS_COMMAND =
            Pattern.compile("(restrict|unrestrict|connect|set ON_ERROR_STOP) [^\\\\`]*");

    private final ByteCursor source;
    private final TruncationCheck truncation = new TruncationCheck();
    private final SaveLexer lexer;
    private final LiteralParser literals;
    private final TableDeclarations declarations;
    private final SkippedStatements skipped;
    private final Function<RowShape, Table.Sink> target;
    private final List<@Nullable Object> row = new ArrayList<>();
    private boolean early = true;

    /** {@code target} says where the rows of a statement go, as lists of {@link SaveLiteral}s. */
    StatementReader(InputStream in, Limits limits, Function<RowShape, Table.Sink> target) {
        this.target = target;
        source = new ByteCursor(in, limits);
        lexer = new SaveLexer(source, truncation::comment);
        literals = new LiteralParser(lexer, source);
        declarations = new TableDeclarations(lexer, literals, limits);
        skipped = new SkippedStatements(lexer);
    }

    void read() {
        lexer.advance();
        if (lexer.kind() == Kind.END) {
            throw SaveRefusal.at(
                    lexer.line(), "The save is empty, or cut off before its first statement. Save or copy it again.");
        }
        if (lexer.kind() != Kind.COMMAND && !lexer.is(';') && !lexer.isAny(SQL_VERBS)) {
            throw notASave(
                    "it starts with " + Wording.quote(lexer.text()) + ", not with a SQL statement", lexer.line());
        }
        long lastLine = 1;
        for (; lexer.kind() != Kind.END; lexer.advance()) {
            if (lexer.kind() == Kind.COMMAND) {
                command();
            } else if (!lexer.is(';')) {
                statement();
            }
            lastLine = source.line();
        }
        Set<String> tables = declarations.tables();
        if (!tables.isEmpty() && tables.stream().noneMatch(StatementReader::couldBeOfAWorld)) {
            throw notASave("its tables (" + Wording.list(tables) + ") are not those of a world", lastLine);
        }
        truncation.requireWhole(lastLine);
    }

    /** Refuses a dump that stops between two tables. Call it after {@link #read}. */
    void requireCreated(List<String> tables) {
        for (String table : tables) {
            if (truncation.restsOnTables() && !declarations.tables().contains(table)) {
                throw SaveRefusal.cutOff(lexer.line(), "it has no table " + Wording.quote(table));
            }
        }
    }

    private void command() {
        if (!HARMLESS_COMMAND.matcher(lexer.text()).matches()) {
            throw notUnderstood("\\" + lexer.text(), lexer.line());
        }
    }

    /** Reads up to the statement's semicolon, or to the end of the rows of a COPY. */
    private void statement() {
        long line = lexer.line();
        if (lexer.kind() != Kind.WORD) {
            throw lexer.unexpected("a SQL statement");
        }
        String verb = lexer.name();
        switch (verb) {
            case "insert" -> insert(line);
            case "copy" -> copy(line);
            case "create" -> create(line);
            case "begin", "start" -> boundary(truncation::begin);
            case "commit", "end" -> boundary(truncation::commit);
            default -> skip(verb, line);
        }
        if (!lexer.is(';')) {
            throw lexer.unexpected("';'");
        }
    }

    private void boundary(Runnable mark) {
        while (lexer.isAny(AFTER_BEGIN)) {
            lexer.advance();
        }
        mark.run();
    }

    private void skip(String verb, long line) {
        String start = lexer.kind() == Kind.WORD ? verb + " " + lexer.text() : verb;
        if (!skipped.skip(verb, early)) {
            throw lexer.kind() == Kind.END
                    ? lexer.unexpected("';'")
                    : notUnderstood(start.toUpperCase(Locale.ROOT), line);
        }
        if (verb.equals("select")) {
            truncation.dump();
        }
    }

    private void create(long line) {
        if (lexer.takeAny(H2_TABLE_KINDS)) {
            truncation.dump();
        }
        while (lexer.isAny(MODIFIERS)) {
            lexer.advance();
        }
        if (!lexer.take("table")) {
            skip("create", line);
            return;
        }
        if (lexer.take("if")) {
            lexer.expect("not");
            lexer.expect("exists");
        }
        early = false;
        truncation.table();
        TableName name = TableName.read(lexer);
        if (!lexer.is('(') && lexer.kind() != Kind.END) {
            throw notUnderstood("CREATE TABLE without a list of columns", line);
        }
        if (!name.isHousekeeping()) {
            declarations.create(name, line);
        }
        skipped.skipRest();
    }

    private void insert(long line) {
        lexer.expect("into");
        TableName name = TableName.read(lexer);
        Table.Sink sink = sink(name, declarations.shape(name, line));
        if (lexer.is("select")) {
            throw notUnderstood("INSERT ... SELECT", line);
        }
        lexer.expect("values");
        do {
            long rowLine = lexer.line();
            values(isIgnored(name));
            sink.row(row, rowLine);
        } while (lexer.take(','));
        if (lexer.take("on")) {
            // ON CONFLICT DO NOTHING can be ignored, because the import refuses a repeated key anyway.
            List.of("conflict", "do", "nothing").forEach(lexer::expect);
        }
    }

    private void values(boolean ignored) {
        source.skim(ignored);
        lexer.expect('(');
        row.clear();
        do {
            if (ignored && lexer.take("timestamp")) {
                List.of("with", "time", "zone").forEach(lexer::take);
                lexer.advance();
            } else {
                row.add(lexer.take("default") ? SaveLiteral.Keyword.DEFAULT : literals.read());
            }
        } while (row.size() <= declarations.maxColumns() && lexer.take(','));
        source.skim(false);
        if (!lexer.take(')')) {
            throw lexer.unexpected("',' or ')'");
        }
    }

    private void copy(long line) {
        if (lexer.is('(')) {
            throw notUnderstood("COPY of a query", line);
        }
        TableName name = TableName.read(lexer);
        RowShape shape = declarations.shape(name, line);
        if (!(lexer.take("from") && lexer.take("stdin") && lexer.is(';'))) {
            throw lexer.kind() == Kind.END
                    ? lexer.unexpected("FROM stdin;")
                    : notUnderstood("COPY other than FROM stdin", line);
        }
        source.skim(isIgnored(name));
        CopyRows.read(source, sink(name, shape), declarations.maxColumns());
        source.skim(false);
    }

    private static boolean isIgnored(TableName name) {
        return name.isHousekeeping() && !DumpedJournal.holds(name.table());
    }

    private Table.Sink sink(TableName name, RowShape shape) {
        early = false;
        Table.Sink sink = isIgnored(name) ? (values, line) -> housekeeping(name, line) : target.apply(shape);
        return (values, line) -> {
            truncation.row();
            sink.row(values, line);
        };
    }

    private static void housekeeping(TableName name, long line) {
        if (name.table().equals("entable_pending")) {
            throw SaveRefusal.at(
                    line,
                    "The dump was taken while the world's tables were being replaced. Open the world, then dump it again.");
        }
    }

    private static boolean couldBeOfAWorld(String table) {
        return table.startsWith("k_")
                || Layout.fixedTables().stream().anyMatch(fixed -> fixed.name().equals(table));
    }

    private static EntableException notASave(String sign, long line) {
        return SaveRefusal.at(
                line,
                "This is not a save: " + sign + ". Load the SQL that saving a world gives, or a dump of a world's"
                        + " tables. Definitions in JSON or YAML are applied, not loaded.");
    }

    private static EntableException notUnderstood(String statement, long line) {
        return SaveRefusal.at(
                line,
                Wording.quote(statement) + " could change the result, and a save is read as data, never executed."
                        + " Remove it, or run the file in SQLite, PostgreSQL or H2 and load a dump of that.");
    }
}
