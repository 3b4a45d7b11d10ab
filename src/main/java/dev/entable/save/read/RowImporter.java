package dev.entable.save.read;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.store.ImportTarget;
import dev.entable.store.Imported;
import dev.entable.store.Table;
import dev.entable.store.rows.Layout;
import dev.entable.store.rows.WorldImport;
import dev.entable.text.Wording;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Feeds the rows of a save to one {@link WorldImport}. */
final class RowImporter {
    private final WorldImport rows;
    private final Map<String, Table> tables = new LinkedHashMap<>();
    private final Map<String, RowBinding> lastBindings = new HashMap<>();
    private boolean hasCatalog;

    RowImporter(Limits limits, ImportTarget target) {
        rows = new WorldImport(limits, ErrorCode.INVALID_SAVE, target);
        Layout.fixedTables().forEach(table -> tables.put(table.name(), table));
    }

    boolean hasCatalog() {
        return hasCatalog;
    }

    /** Ends the rows of the header and catalog tables, and returns the names of the knowledge tables. */
    List<String> readCatalog() {
        hasCatalog = true;
        List<StoredComponent> components = rows.catalog().components();
        components.forEach(component -> tables.put(component.table(), Layout.knowledgeTable(component)));
        return components.stream().map(StoredComponent::table).toList();
    }

    void row(RowShape shape, List<@Nullable Object> literals, long line) {
        RowBinding binding = lastBindings.get(shape.table());
        if (binding == null || !binding.shape().equals(shape)) {
            Table table = table(shape.table(), line);
            binding = new RowBinding(shape, table, rows.into(table), literals.size(), line);
            lastBindings.put(shape.table(), binding);
        }
        binding.row(literals, line);
    }

    Imported finish() {
        return rows.finish();
    }

    private Table table(String name, long line) {
        Table table = tables.get(name);
        if (table == null) {
            String fix = Wording.suggest(name, tables.keySet(), "Remove its rows, or drop it before you dump.");
            throw SaveRefusal.at(
                    line, "Table " + Wording.quote(name) + " is neither a fixed table nor that of a component. " + fix);
        }
        return table;
    }
}
