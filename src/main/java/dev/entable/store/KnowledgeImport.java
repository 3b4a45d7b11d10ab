package dev.entable.store;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Collects one component's rows and links, and holds them to each other. */
final class KnowledgeImport {
    private final StoredComponent component;
    private final Table table;
    private final Refusals refusals;
    private final RowBuffer rows;
    private final RowBuffer links = new RowBuffer(List.of());

    /** For each field, its enum values by name, so that rows share the definition's strings. */
    private final List<Map<String, String>> enumValues;

    KnowledgeImport(StoredComponent component, Refusals refusals) {
        this.component = component;
        this.refusals = refusals;
        table = Layout.knowledgeTable(component);
        rows = new RowBuffer(component.fields().stream().map(Field::type).toList());
        enumValues = component.fields().stream()
                .map(field -> field.values().stream().collect(Collectors.toMap(name -> name, name -> name)))
                .toList();
    }

    StoredComponent component() {
        return component;
    }

    RowBuffer rows() {
        return rows;
    }

    void addLink(long entityId) {
        links.add(entityId);
    }

    void addRow(long id, List<@Nullable Object> values, long line) {
        int row = rows.add(id);
        try {
            for (int field = 0; field < enumValues.size(); field++) {
                set(row, field, values.get(field + 1));
            }
        } catch (EntableException e) {
            throw refusals.of(table, values, line, e);
        }
    }

    // Adding zero turns -0 into 0, and the conversion to bits leaves one NaN.
    private void set(int row, int field, @Nullable Object value) {
        FieldType type = component.fields().get(field).type();
        if (value == null) {
            if (type == FieldType.JSON) {
                rows.setObject(row, field, Json.NULL);
            }
            return;
        }
        switch (type) {
            case INT -> rows.setNarrow(row, field, (Integer) value);
            case FLOAT -> rows.setNarrow(row, field, Float.floatToIntBits((Float) value + 0f));
            case BOOL -> rows.setNarrow(row, field, (Boolean) value ? 1 : 0);
            case LONG -> rows.setWide(row, field, (Long) value);
            case DOUBLE -> rows.setWide(row, field, Double.doubleToLongBits((Double) value + 0.0));
            case ENTITY -> rows.setWide(row, field, reference(field, (Long) value));
            case ENUM -> rows.setObject(row, field, choice(field, (String) value));
            case TEXT, JSON -> rows.setObject(row, field, object(row, field, (String) value));
        }
    }

    private long reference(int field, long id) {
        if (id < 1 || id > EntityId.MAX) {
            throw refusals.of("Column " + component.columns().get(field) + " is " + id
                    + ", which no entity can have. Give an entity's id, or NULL.");
        }
        return id;
    }

    private @Nullable Object choice(int field, String name) {
        String known = enumValues.get(field).get(name);
        return known != null
                ? known
                : component.definition().accept(component.fields().get(field).name(), name);
    }

    private Object object(int row, int field, String text) {
        // Neighbours often come from one assemblage, so sharing their value saves both parsing and memory.
        Object above = row == 0 ? null : rows.object(row - 1, field);
        if (above != null && above.toString().equals(text)) {
            return above;
        }
        String column = component.columns().get(field);
        Object value = component.fields().get(field).type() == FieldType.JSON ? json(text, column) : text;
        refusals.checkSize(value, column);
        return value;
    }

    private Json json(String text, String column) {
        try {
            return Json.parse(text);
        } catch (EntableException e) {
            throw refusals.restate(e, "Column " + column + " must hold JSON. ", 0);
        }
    }

    /** Drops the rows and links of entities that are not there, and returns their number. The rest must pair up. */
    long pair(RowBuffer entities) {
        rows.sort().ifPresent(id -> {
            throw refusals.repeated(table, List.of(id), 0);
        });
        links.sort().ifPresent(id -> {
            throw refusals.repeated(FixedTables.LINK, List.of(id, component.id()), 0);
        });
        long dropped = (long) dropAbsent(rows, entities) + dropAbsent(links, entities);
        for (int i = 0; i < Math.max(rows.size(), links.size()); i++) {
            long row = i < rows.size() ? rows.id(i) : Long.MAX_VALUE;
            long link = i < links.size() ? links.id(i) : Long.MAX_VALUE;
            if (row != link) {
                throw row < link ? withoutLink(row) : withoutRow(link);
            }
        }
        return dropped;
    }

    static int dropAbsent(RowBuffer buffer, RowBuffer entities) {
        return buffer.retain(row -> entities.find(buffer.id(row)) >= 0);
    }

    void checkSingleton() {
        if (component.definition().singleton() && rows.size() > 1) {
            throw refusals.of(
                    table,
                    List.of(rows.id(1)),
                    0,
                    "Component " + Wording.quote(component.name()) + " is a singleton, and entity " + rows.id(0)
                            + " has it too. Delete one of the rows, and its link.");
        }
    }

    private EntableException withoutLink(long id) {
        return refusals.of(
                table,
                List.of(id),
                0,
                "The row has no link. To give entity " + id + " the component " + Wording.quote(component.name())
                        + ", insert (" + id + ", " + component.id() + ", " + id
                        + ") into entity_component_knowledge; otherwise delete this row.");
    }

    private EntableException withoutRow(long id) {
        return refusals.of(
                FixedTables.LINK,
                List.of(id, component.id()),
                0,
                "The link has no row in " + table.name() + ". To give entity " + id + " the component "
                        + Wording.quote(component.name()) + ", insert a row with knowledge_id " + id
                        + " there; otherwise delete this link.");
    }
}
