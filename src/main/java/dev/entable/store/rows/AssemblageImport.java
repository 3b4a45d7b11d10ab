package dev.entable.store.rows;

import static dev.entable.store.rows.FixedTables.ASSEMBLAGE;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_CHILD;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_CHILD_COMPONENT;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_CHILD_VALUE;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_COMPONENT;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_ID;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_PARENT;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_VALUE;
import static dev.entable.store.rows.FixedTables.CHILD_ASSEMBLAGE_ID;
import static dev.entable.store.rows.FixedTables.CHILD_ID;
import static dev.entable.store.rows.FixedTables.COMPONENT_ID;
import static dev.entable.store.rows.FixedTables.DEBUG_LABEL;
import static dev.entable.store.rows.FixedTables.DESCRIPTION;
import static dev.entable.store.rows.FixedTables.FIELD_NAME;
import static dev.entable.store.rows.FixedTables.FIELD_VALUE;
import static dev.entable.store.rows.FixedTables.FOLLOWS_GAME;
import static dev.entable.store.rows.FixedTables.PARENT_CHILD_ID;
import static dev.entable.store.rows.FixedTables.PARENT_ID;
import static dev.entable.store.rows.FixedTables.POSITION;
import static dev.entable.store.rows.FixedTables.REMOVED;
import static dev.entable.store.rows.FixedTables.TRANSIENT;

import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.store.Table;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the assemblages from their rows. */
final class AssemblageImport {
    private final DefinitionRows rows;
    private final Limits limits;
    private final Map<Integer, StoredComponent> components;
    private final Map<Integer, String> names = new HashMap<>();

    /** The children of the assemblage being read that are not placed yet, by their {@code parent_child_id}. */
    private final Map<Optional<Integer>, List<DefinitionRow>> children = new LinkedHashMap<>();

    AssemblageImport(DefinitionRows rows, Limits limits, Map<Integer, StoredComponent> components) {
        this.rows = rows;
        this.limits = limits;
        this.components = components;
    }

    List<StoredAssemblage> read() {
        List<DefinitionRow> assemblages = rows.take(ASSEMBLAGE, List.of());
        for (DefinitionRow row : assemblages) {
            if (row.get(ASSEMBLAGE_ID) < 1) {
                throw row.refusal("Ids start at 1. Give the assemblage another id.");
            }
            names.put(row.get(ASSEMBLAGE_ID), named(row).name());
        }
        List<StoredAssemblage> stored =
                assemblages.stream().map(this::assemblage).toList();
        rows.requireTaken(ASSEMBLAGE_PARENT, "row of assemblage");
        rows.requireTaken(ASSEMBLAGE_COMPONENT, "row of assemblage");
        rows.requireTaken(ASSEMBLAGE_CHILD, "row of assemblage");
        rows.requireTaken(ASSEMBLAGE_VALUE, "row of assemblage_component that is not removed");
        rows.requireTaken(ASSEMBLAGE_CHILD_COMPONENT, "row of assemblage_child that is not removed");
        rows.requireTaken(ASSEMBLAGE_CHILD_VALUE, "row of assemblage_child_component that is not removed");
        return stored;
    }

    private StoredAssemblage assemblage(DefinitionRow row) {
        String[] parents = rows.take(ASSEMBLAGE_PARENT, row.key()).stream()
                .map(parent -> nameIn(parent, PARENT_ID))
                .toArray(String[]::new);
        for (DefinitionRow child : rows.take(ASSEMBLAGE_CHILD, row.key())) {
            children.computeIfAbsent(child.find(PARENT_CHILD_ID), id -> new ArrayList<>())
                    .add(child);
        }
        Assemblage assemblage = named(row).withDescription(row.get(DESCRIPTION)).extending(parents);
        assemblage = withSettings(assemblage, row, ASSEMBLAGE_COMPONENT, ASSEMBLAGE_VALUE);
        assemblage = withChildren(assemblage, Optional.empty(), 1);
        for (List<DefinitionRow> unplaced : children.values()) {
            throw unplaced.get(0)
                    .refusal(
                            "Its parent_child_id does not lead up to the assemblage. Name a child that is there and not"
                                    + " removed, or set it to NULL.");
        }
        return new StoredAssemblage(row.get(ASSEMBLAGE_ID), assemblage, row.get(FOLLOWS_GAME));
    }

    private Assemblage withChildren(Assemblage holder, Optional<Integer> holderId, int depth) {
        Assemblage result = holder;
        for (DefinitionRow row : Objects.requireNonNullElse(children.remove(holderId), List.<DefinitionRow>of())) {
            limits.check(Limit.NESTING, depth, "A child in table assemblage_child");
            // First, so that a bad key is refused as a key and not as the name of an assemblage.
            Assemblage before = result;
            Assemblage without = row.blaming(() -> before.withoutChild(row.get(DEBUG_LABEL)));
            Assemblage child = named(row);
            if (result.children().containsKey(child.name())) {
                throw row.refusal("Another child has the key " + Wording.quote(child.name()) + ". Rename one.");
            }
            result = row.get(REMOVED) ? without : result.withChild(filled(child, row, depth));
        }
        return result;
    }

    private Assemblage filled(Assemblage empty, DefinitionRow row, int depth) {
        Assemblage child =
                row.find(CHILD_ASSEMBLAGE_ID).isPresent() ? empty.extending(nameIn(row, CHILD_ASSEMBLAGE_ID)) : empty;
        child = withSettings(child, row, ASSEMBLAGE_CHILD_COMPONENT, ASSEMBLAGE_CHILD_VALUE);
        return withChildren(child, Optional.of(row.get(CHILD_ID)), depth + 1);
    }

    private Assemblage withSettings(Assemblage holder, DefinitionRow holderRow, Table settingTable, Table valueTable) {
        List<DefinitionRow> settings = rows.take(settingTable, holderRow.key());
        settings.sort(Comparator.comparingInt(row -> row.get(POSITION)));
        Assemblage result = holder;
        for (DefinitionRow row : settings) {
            StoredComponent component = components.get(row.get(COMPONENT_ID));
            if (component == null) {
                throw row.refusal("Table component has no such component_id. Correct it, or delete this row.");
            }
            result = row.get(REMOVED)
                    ? result.without(component.name())
                    : result.with(component.name(), values(component.definition(), rows.take(valueTable, row.key())));
        }
        return result;
    }

    private Values values(Component<Values> component, List<DefinitionRow> valueRows) {
        SortedMap<Integer, DefinitionRow> inFieldOrder = new TreeMap<>();
        for (DefinitionRow row : valueRows) {
            inFieldOrder.put(row.blaming(() -> component.position(row.get(FIELD_NAME))), row);
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        inFieldOrder.forEach((position, row) -> {
            Field field = component.fields().get(position);
            String text = row.find(FIELD_VALUE).orElse(null);
            Optional<Object> value = row.blaming(() -> Optional.ofNullable(ValueText.read(field, text)));
            values.put(field.name(), value.orElse(null));
        });
        return Values.of(values);
    }

    private Assemblage named(DefinitionRow row) {
        return row.blaming(() -> Assemblage.named(row.get(DEBUG_LABEL)).withTransient(row.get(TRANSIENT)));
    }

    private String nameIn(DefinitionRow row, FixedColumn<Integer> column) {
        String name = names.get(row.get(column));
        if (name == null) {
            throw row.refusal("Column " + column.name() + " is " + row.get(column)
                    + ", which is not in table assemblage. Correct it, or delete this row.");
        }
        return name;
    }
}
