package dev.entable.sql.jdbc;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.store.Table;
import dev.entable.store.rows.Layout;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which of a world's present tables a change does away with, and which new tables continue them.
 *
 * @param outdated the tables that cannot stay as they are
 * @param successors the new tables that continue one of those
 */
public record TablePlan(List<String> outdated, List<Successor> successors) {
    /**
     * A new table that continues an old one.
     *
     * @param former the old table's name
     * @param table the new shape
     * @param renamedColumns the old name of each column that has a new one, by the new
     */
    public record Successor(String former, Table table, Map<String, String> renamedColumns) {}

    public static final TablePlan NONE = new TablePlan(List.of(), List.of());

    /** For a change of definitions, in which a table goes with its component. */
    public static TablePlan between(Catalog before, Catalog after) {
        List<StoredComponent> changed = before.components().stream()
                .filter(component -> !keepsTable(component, after))
                .toList();
        return new TablePlan(
                changed.stream().map(StoredComponent::table).toList(),
                changed.stream()
                        .flatMap(old -> after.findComponent(old.id()).map(next -> successor(old, next)).stream())
                        .toList());
    }

    /** For a load, in which each new table continues the old one of the same name. */
    public static TablePlan overwriting(WorldSchema schema, Catalog after) throws SQLException {
        Set<String> present = schema.tables();
        List<Successor> successors = Stream.concat(
                        Layout.fixedTables().stream(),
                        after.components().stream().map(Layout::knowledgeTable))
                .filter(table -> present.contains(table.name()))
                .map(table -> new Successor(table.name(), table, Map.of()))
                .toList();
        Set<String> outdated = new LinkedHashSet<>(knowledgeTables(schema, present));
        successors.forEach(successor -> outdated.add(successor.former()));
        return new TablePlan(new ArrayList<>(outdated), successors);
    }

    /** For the deletion of a world. */
    public static TablePlan dropping(WorldSchema schema) throws SQLException {
        return new TablePlan(schema.tables().stream().sorted().toList(), List.of());
    }

    /** Whether a component has the same table in another catalog. Defaults count, as SQL tools rely on them. */
    public static boolean keepsTable(StoredComponent component, Catalog other) {
        return other.findComponent(component.id())
                .filter(twin -> twin.equals(component)
                        || (twin.sameTable(component)
                                && Layout.knowledgeTable(twin).equals(Layout.knowledgeTable(component))))
                .isPresent();
    }

    public static boolean isKnowledgeTable(String name) {
        return name.matches("k_\\w*");
    }

    /** The tables that {@code component} names, whatever else is wrong with it: it may even lack that column. */
    private static List<String> knowledgeTables(WorldSchema schema, Set<String> present) throws SQLException {
        if (!present.contains("component")) {
            return List.of();
        }
        return schema
                .session()
                .query("SELECT * FROM " + schema.qualified("component"), TablePlan::tableNamedIn)
                .stream()
                .filter(table -> isKnowledgeTable(table) && present.contains(table))
                .toList();
    }

    private static String tableNamedIn(ResultSet component) throws SQLException {
        ResultSetMetaData columns = component.getMetaData();
        for (int place = 1; place <= columns.getColumnCount(); place++) {
            if (columns.getColumnLabel(place).equalsIgnoreCase("knowledge_table_name")) {
                return String.valueOf(component.getString(place)).toLowerCase(Locale.ROOT);
            }
        }
        return "";
    }

    private static Successor successor(StoredComponent old, StoredComponent next) {
        Map<String, String> renamed = new HashMap<>();
        for (int field = 0; field < next.columns().size(); field++) {
            int source = old.origins().indexOf(next.origins().get(field));
            String column = next.columns().get(field);
            if (source >= 0 && !old.columns().get(source).equals(column)) {
                renamed.put(column, old.columns().get(source));
            }
        }
        return new Successor(old.table(), Layout.knowledgeTable(next), renamed);
    }
}
