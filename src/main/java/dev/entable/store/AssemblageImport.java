package dev.entable.store;

import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.Limit;
import dev.entable.model.Values;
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
    private final Refusals refusals;
    private final Map<Integer, StoredComponent> components;
    private final Map<Integer, String> names = new HashMap<>();

    /** The children of the assemblage being read that are not placed yet, by their {@code parent_child_id}. */
    private final Map<Optional<Integer>, List<DefinitionRow>> children = new LinkedHashMap<>();

    AssemblageImport(DefinitionRows rows, Refusals refusals, Map<Integer, StoredComponent> components) {
        this.rows = rows;
        this.refusals = refusals;
        this.components = components;
    }

    List<StoredAssemblage> read() {
        List<DefinitionRow> assemblages = rows.take(FixedTables.ASSEMBLAGE, List.of());
        for (DefinitionRow row : assemblages) {
            if (row.integer("assemblage_id") < 1) {
                throw refusals.of(row, "Ids start at 1. Give the assemblage another id.");
            }
            names.put(row.integer("assemblage_id"), named(row).name());
        }
        List<StoredAssemblage> stored =
                assemblages.stream().map(this::assemblage).toList();
        rows.requireTaken(FixedTables.PARENT, "row of assemblage");
        rows.requireTaken(FixedTables.SETTING, "row of assemblage");
        rows.requireTaken(FixedTables.CHILD, "row of assemblage");
        rows.requireTaken(FixedTables.VALUE, "row of assemblage_component that is not removed");
        rows.requireTaken(FixedTables.CHILD_SETTING, "row of assemblage_child that is not removed");
        rows.requireTaken(FixedTables.CHILD_VALUE, "row of assemblage_child_component that is not removed");
        return stored;
    }

    private StoredAssemblage assemblage(DefinitionRow row) {
        String[] parents = rows.take(FixedTables.PARENT, row.key()).stream()
                .map(parent -> nameIn(parent, "parent_id"))
                .toArray(String[]::new);
        for (DefinitionRow child : rows.take(FixedTables.CHILD, row.key())) {
            children.computeIfAbsent(child.find("parent_child_id", Integer.class), id -> new ArrayList<>())
                    .add(child);
        }
        Assemblage assemblage =
                named(row).withDescription(row.text("description")).extending(parents);
        assemblage = withSettings(assemblage, row, FixedTables.SETTING, FixedTables.VALUE);
        assemblage = withChildren(assemblage, Optional.empty(), 1);
        for (List<DefinitionRow> unplaced : children.values()) {
            throw refusals.of(
                    unplaced.get(0),
                    "Its parent_child_id does not lead up to the assemblage. Name a child that is there and not"
                            + " removed, or set it to NULL.");
        }
        return new StoredAssemblage(row.integer("assemblage_id"), assemblage, row.flag("follows_game"));
    }

    private Assemblage withChildren(Assemblage holder, Optional<Integer> holderId, int depth) {
        Assemblage result = holder;
        for (DefinitionRow row : Objects.requireNonNullElse(children.remove(holderId), List.<DefinitionRow>of())) {
            refusals.limits().check(Limit.NESTING, depth, "A child in table assemblage_child");
            // First, so that a bad key is refused as a key and not as the name of an assemblage.
            Assemblage before = result;
            Assemblage without = refusals.blaming(row, () -> before.withoutChild(row.text("debug_label")));
            Assemblage child = named(row);
            if (result.children().containsKey(child.name())) {
                throw refusals.of(row, "Another child has the key " + Wording.quote(child.name()) + ". Rename one.");
            }
            result = row.flag("removed") ? without : result.withChild(filled(child, row, depth));
        }
        return result;
    }

    private Assemblage filled(Assemblage empty, DefinitionRow row, int depth) {
        Assemblage child = row.find("child_assemblage_id", Integer.class).isPresent()
                ? empty.extending(nameIn(row, "child_assemblage_id"))
                : empty;
        child = withSettings(child, row, FixedTables.CHILD_SETTING, FixedTables.CHILD_VALUE);
        return withChildren(child, Optional.of(row.integer("child_id")), depth + 1);
    }

    private Assemblage withSettings(Assemblage holder, DefinitionRow holderRow, Table settingTable, Table valueTable) {
        List<DefinitionRow> settings = rows.take(settingTable, holderRow.key());
        settings.sort(Comparator.comparingInt(row -> row.integer("position")));
        Assemblage result = holder;
        for (DefinitionRow row : settings) {
            StoredComponent component = components.get(row.integer("component_id"));
            if (component == null) {
                throw refusals.of(row, "Table component has no such component_id. Correct it, or delete this row.");
            }
            result = row.flag("removed")
                    ? result.without(component.name())
                    : result.with(component.name(), values(component.definition(), rows.take(valueTable, row.key())));
        }
        return result;
    }

    private Values values(Component<Values> component, List<DefinitionRow> valueRows) {
        SortedMap<Integer, DefinitionRow> inFieldOrder = new TreeMap<>();
        for (DefinitionRow row : valueRows) {
            inFieldOrder.put(refusals.blaming(row, () -> component.position(row.text("field_name"))), row);
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        inFieldOrder.forEach((position, row) -> {
            Field field = component.fields().get(position);
            String text = row.find("field_value", String.class).orElse(null);
            Optional<Object> value = refusals.blaming(row, () -> Optional.ofNullable(ValueText.read(field, text)));
            values.put(field.name(), value.orElse(null));
        });
        return Values.of(values);
    }

    private Assemblage named(DefinitionRow row) {
        return refusals.blaming(row, () -> Assemblage.named(row.text("debug_label")));
    }

    private String nameIn(DefinitionRow row, String column) {
        String name = names.get(row.integer(column));
        if (name == null) {
            throw refusals.of(
                    row,
                    "Column " + column + " is " + row.integer(column)
                            + ", which is not in table assemblage. Correct it, or delete this row.");
        }
        return name;
    }
}
