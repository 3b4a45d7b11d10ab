package dev.entable.sql.select;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.sql.select.Relation.Output;
import dev.entable.store.Table;
import dev.entable.store.rows.AttachmentTables;
import dev.entable.store.rows.Layout;
import dev.entable.text.Wording;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The only tables that a query may name. It remembers which were used. */
final class WorldTables {
    /** Queries have no type for times, so they see ISO 8601 text in UTC, which sorts and compares as the times do. */
    private static final String AS_TEXT = "TO_CHAR(%s.%s AT TIME ZONE 'UTC', 'YYYY-MM-DD\"T\"HH24:MI:SS.FF3\"Z\"')";

    private final String schema;
    private final Catalog catalog;
    private final Map<String, Supplier<Table>> tables = new LinkedHashMap<>();
    private final Set<String> used = new TreeSet<>();

    WorldTables(String schema, Catalog catalog) {
        this.schema = schema;
        this.catalog = catalog;
        Layout.fixedTables().forEach(table -> tables.put(table.name(), () -> table));
        tables.put(AttachmentTables.AUDIT.name(), () -> AttachmentTables.AUDIT);
        catalog.components()
                .forEach(component -> tables.put(component.table(), () -> Layout.knowledgeTable(component)));
    }

    Table find(QuerySyntax.TableName name, Collection<String> namedQueries) {
        checkSchema(name.schema());
        Supplier<Table> table = tables.get(name.name().text());
        if (table == null) {
            throw name.name()
                    .refusal("Table " + name.name().quoted() + " is not in this world. "
                            + suggest(name.name().text(), namedQueries));
        }
        return table.get();
    }

    void checkSchema(@Nullable Token named) {
        if (named != null && !named.text().equalsIgnoreCase(schema)) {
            throw named.refusal("Schema " + named.quoted()
                    + " is not this world's. Name one of this world's tables, without a schema.");
        }
    }

    /** The table's name in SQL. */
    String use(String table) {
        String qualified = schema + "." + table;
        used.add(qualified);
        return qualified;
    }

    Set<String> used() {
        return used;
    }

    static List<Output> columns(Table table, String alias) {
        return table.columns().stream()
                .map(column -> {
                    if (column.type() == Table.SqlType.TIMESTAMP) {
                        return new Output(
                                column.name(),
                                Term.of(Type.TEXT, AS_TEXT.formatted(alias, column.name()))
                                        .withWidth(AS_TEXT.length()));
                    }
                    // A link's two ids are always equal, and only this one has an index.
                    boolean linkId = table.equals(Layout.LINK) && column.name().equals("knowledge_id");
                    Term value = Term.of(Type.of(column.type()), alias + "." + (linkId ? "entity_id" : column.name()));
                    boolean text = value.type() == Type.TEXT;
                    return new Output(column.name(), text ? value.withWidth(Budget.STORED_TEXT) : value);
                })
                .toList();
    }

    private String suggest(String wrong, Collection<String> namedQueries) {
        for (StoredComponent component : catalog.components()) {
            if (component.name().equalsIgnoreCase(wrong)) {
                return "Did you mean " + Wording.quote(component.table()) + "?";
            }
        }
        List<String> known =
                Stream.concat(namedQueries.stream(), tables.keySet().stream()).toList();
        return Wording.suggest(
                wrong, known, "SELECT debug_label, knowledge_table_name FROM component lists the components' tables.");
    }
}
