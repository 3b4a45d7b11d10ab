package dev.entable.save.read;

import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.save.read.SaveLexer.Kind;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads CREATE TABLE for the order and the defaults of its columns, and holds a save to one world. */
final class TableDeclarations {
    private static final int SPARE = 100;
    private static final Set<String> CONSTRAINTS = Set.of("constraint", "primary", "unique", "check", "foreign");
    private static final Set<String> COMPUTING = Set.of("generated", "as", "like");
    private static final Set<String> STORAGE_OPTIONS = Set.of("with", "without", "strict", "tablespace");

    private final SaveLexer lexer;
    private final LiteralParser literals;
    private final Limits limits;
    private final Map<String, RowShape> declared = new HashMap<>();
    private final Set<String> filledBlindly = new HashSet<>();
    private String schema = "";

    TableDeclarations(SaveLexer lexer, LiteralParser literals, Limits limits) {
        this.lexer = lexer;
        this.literals = literals;
        this.limits = limits;
    }

    Set<String> tables() {
        return declared.keySet();
    }

    /** More columns than any table of a world has. */
    int maxColumns() {
        return (int) Math.min(limits.get(Limit.FIELDS), Short.MAX_VALUE) + SPARE;
    }

    /** Reads from the opening parenthesis to the options, if the table has any. */
    void create(TableName name, long line) {
        requireOneWorld(name, line);
        if (declared.containsKey(name.table())) {
            throw SaveRefusal.at(
                    line,
                    "Table " + Wording.quote(name.table())
                            + " is created twice. A save holds one world; remove the other.");
        }
        if (filledBlindly.contains(name.table())) {
            throw SaveRefusal.at(
                    line,
                    "Table " + Wording.quote(name.table())
                            + " is created after rows that name no columns. Move this statement above them.");
        }
        List<String> columns = new ArrayList<>();
        Map<String, @Nullable Object> defaults = new HashMap<>();
        lexer.expect('(');
        do {
            String column = lexer.isAny(CONSTRAINTS) ? "" : add(columns, lexer.name());
            restOfColumn(column, defaults);
        } while (lexer.take(','));
        lexer.expect(')');
        if (!lexer.is(';') && !lexer.isAny(STORAGE_OPTIONS)) {
            throw lexer.unexpected("';'");
        }
        declared.put(name.table(), new RowShape(name.table(), columns, defaults));
        requireFew(declared.size(), line);
    }

    /** Reads the list of columns, if there is one, that follows the table's name in an INSERT or a COPY. */
    RowShape shape(TableName name, long line) {
        List<String> columns = new ArrayList<>();
        if (lexer.take('(')) {
            do {
                add(columns, lexer.name());
            } while (lexer.take(','));
            lexer.expect(')');
        }
        if (name.isHousekeeping()) {
            return new RowShape(name.table(), columns, Map.of());
        }
        requireOneWorld(name, line);
        RowShape shape = declared.get(name.table());
        if (shape != null) {
            return columns.isEmpty() ? shape : new RowShape(name.table(), columns, shape.defaults());
        }
        if (columns.isEmpty() && filledBlindly.add(name.table())) {
            requireFew(filledBlindly.size(), line);
        }
        return new RowShape(name.table(), columns, Map.of());
    }

    private String add(List<String> columns, String column) {
        if (columns.size() == maxColumns()) {
            throw SaveRefusal.at(lexer.line(), limits.exceeded(Limit.FIELDS, "The table"));
        }
        columns.add(column);
        return column;
    }

    private void restOfColumn(String column, Map<String, @Nullable Object> defaults) {
        for (int depth = 0; depth > 0 || !(lexer.is(',') || lexer.is(')')); ) {
            if (lexer.is(';') || lexer.kind() == Kind.END || lexer.kind() == Kind.COMMAND) {
                throw lexer.unexpected("')'");
            }
            if (depth == 0 && lexer.isAny(COMPUTING)) {
                throw SaveRefusal.at(
                        lexer.line(), "A column is computed, and a save is never executed. Make it a plain column.");
            }
            if (depth == 0 && lexer.take("default")) {
                defaults.put(column, literals.read());
            } else {
                depth += lexer.is('(') ? 1 : lexer.is(')') ? -1 : 0;
                lexer.advance();
            }
        }
    }

    private void requireFew(int tables, long line) {
        if (tables - SPARE > limits.get(Limit.COMPONENTS)) {
            throw SaveRefusal.at(line, limits.exceeded(Limit.COMPONENTS, "The save"));
        }
    }

    private void requireOneWorld(TableName name, long line) {
        if (schema.isEmpty()) {
            schema = name.schema();
        } else if (!name.schema().isEmpty() && !name.schema().equals(schema)) {
            throw SaveRefusal.at(
                    line,
                    "The dump holds the schemas " + Wording.quote(schema) + " and " + Wording.quote(name.schema())
                            + ", and a save is one world. Dump one schema, with pg_dump --schema=world_NAME or H2's"
                            + " SCRIPT TO 'FILE' SCHEMA world_NAME.");
        }
    }
}
