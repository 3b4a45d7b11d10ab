package dev.entable.store.rows;

import static dev.entable.store.rows.FixedTables.ASSEMBLAGE;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_CHILD;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_CHILD_COMPONENT;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_CHILD_VALUE;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_COMPONENT;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_PARENT;
import static dev.entable.store.rows.FixedTables.ASSEMBLAGE_VALUE;
import static dev.entable.store.rows.FixedTables.COMPONENT;
import static dev.entable.store.rows.FixedTables.COMPONENT_ENUM_VALUE;
import static dev.entable.store.rows.FixedTables.COMPONENT_FIELD;
import static dev.entable.store.rows.FixedTables.DISABLED_SYSTEM;
import static dev.entable.store.rows.FixedTables.WORLD;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.TickFailure;
import dev.entable.model.Values;
import dev.entable.store.Header;
import dev.entable.store.Snapshot;
import dev.entable.store.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rows of the header and catalog tables. */
public final class DefinitionExport {
    private final Catalog catalog;
    private final Map<String, List<List<@Nullable Object>>> rowsByTable = new HashMap<>();
    private int lastChildId;

    private DefinitionExport(Catalog catalog) {
        this.catalog = catalog;
    }

    /** The rows of a header alone. */
    public static DefinitionExport of(Header header) {
        DefinitionExport export = new DefinitionExport(Catalog.EMPTY);
        export.header(header, false);
        return export;
    }

    /** All the rows of a state. */
    public static DefinitionExport of(Snapshot state) {
        DefinitionExport export = without(state.catalog(), Catalog.EMPTY);
        export.header(state.header(), state.isPartial());
        return export;
    }

    /** The rows of a catalog, but for the definitions that it shares with another. Each of the two omits the same. */
    @SuppressWarnings("ReferenceEquality") // A definition that stays is the same instance.
    public static DefinitionExport without(Catalog catalog, Catalog other) {
        DefinitionExport export = new DefinitionExport(catalog);
        // An assemblage holds names, and its rows hold their ids.
        boolean sameIds = true;
        for (StoredComponent component : catalog.components()) {
            StoredComponent twin = other.findComponent(component.name()).orElse(null);
            if (twin != component) {
                export.component(component);
                sameIds &= twin == null || twin.id() == component.id();
            }
        }
        for (StoredAssemblage assemblage : catalog.assemblages()) {
            StoredAssemblage twin = other.findAssemblage(assemblage.name()).orElse(null);
            sameIds &= twin == null || twin.id() == assemblage.id();
        }
        for (StoredAssemblage assemblage : catalog.assemblages()) {
            if (!sameIds || other.findAssemblage(assemblage.name()).orElse(null) != assemblage) {
                export.assemblage(assemblage);
            }
        }
        return export;
    }

    /** The rows of one table, in key order, with a value for every column. */
    public List<List<@Nullable Object>> rows(Table table) {
        List<List<@Nullable Object>> rows = new ArrayList<>(rowsByTable.getOrDefault(table.name(), List.of()));
        rows.sort(DefinitionRow::compareKeys);
        return rows;
    }

    private void header(Header header, boolean partial) {
        Header.Local local = header.local();
        TickFailure error = local.lastError();
        add(
                WORLD,
                Header.FORMAT_VERSION,
                header.tick(),
                header.nextEntityId(),
                header.seed(),
                header.tickRate(),
                header.game(),
                header.game() == null ? null : header.gameVersion(),
                local.epoch(),
                local.running(),
                local.history(),
                local.mayLoseTicks(),
                error == null ? null : error.system(),
                error == null ? null : error.tick(),
                error == null ? null : error.cause(),
                local.speed(),
                partial,
                // Only the state of an open world is ever written.
                false,
                local.identity());
        header.disabledSystems().forEach(system -> add(DISABLED_SYSTEM, system));
    }

    private void component(StoredComponent stored) {
        Component<Values> component = stored.definition();
        add(
                COMPONENT,
                stored.id(),
                component.name(),
                component.description(),
                stored.table(),
                component.singleton(),
                stored.ownedByGame(),
                component.isTransient(),
                component.isAudited());
        for (int i = 0; i < stored.fields().size(); i++) {
            field(stored.id(), i + 1, stored.fields().get(i), stored.columns().get(i));
        }
    }

    private void field(int componentId, int position, Field field, String column) {
        add(
                COMPONENT_FIELD,
                componentId,
                position,
                field.name(),
                column,
                field.type().toString(),
                ValueText.write(field.defaultValue()),
                field.type() == FieldType.ENTITY ? field.onDestroy().toString() : null,
                field.description(),
                field.inferred(),
                field.optional(),
                field.merge());
        for (int i = 0; i < field.values().size(); i++) {
            add(
                    COMPONENT_ENUM_VALUE,
                    componentId,
                    field.name(),
                    i + 1,
                    field.values().get(i));
        }
    }

    private void assemblage(StoredAssemblage stored) {
        Assemblage assemblage = stored.definition();
        add(
                ASSEMBLAGE,
                stored.id(),
                assemblage.name(),
                assemblage.description(),
                stored.followsGame(),
                assemblage.isTransient());
        for (int i = 0; i < assemblage.parents().size(); i++) {
            add(ASSEMBLAGE_PARENT, stored.id(), i + 1, idOf(assemblage.parents().get(i)));
        }
        settings(assemblage, ASSEMBLAGE_COMPONENT, ASSEMBLAGE_VALUE, List.of(stored.id()));
        lastChildId = 0;
        children(stored.id(), assemblage, null);
    }

    private void children(int assemblageId, Assemblage holder, @Nullable Integer holderId) {
        holder.children().forEach((key, child) -> {
            int id = ++lastChildId;
            Integer base = child.flatMap(kept -> kept.parents().stream().findFirst())
                    .map(this::idOf)
                    .orElse(null);
            add(
                    ASSEMBLAGE_CHILD,
                    assemblageId,
                    id,
                    holderId,
                    key,
                    base,
                    child.isEmpty(),
                    child.map(Assemblage::isTransient).orElse(false));
            child.ifPresent(kept -> {
                settings(kept, ASSEMBLAGE_CHILD_COMPONENT, ASSEMBLAGE_CHILD_VALUE, List.of(assemblageId, id));
                children(assemblageId, kept, id);
            });
        });
    }

    private void settings(Assemblage holder, Table settingTable, Table valueTable, List<Integer> holderKey) {
        int position = 0;
        for (Map.Entry<String, Optional<Values>> setting : holder.components().entrySet()) {
            int componentId = catalog.component(setting.getKey()).id();
            Optional<Values> values = setting.getValue();
            addUnder(holderKey, settingTable, componentId, ++position, values.isEmpty());
            values.orElse(Values.EMPTY)
                    .asMap()
                    .forEach((field, value) ->
                            addUnder(holderKey, valueTable, componentId, field, ValueText.write(value)));
        }
    }

    private int idOf(String assemblage) {
        return catalog.assemblage(assemblage).id();
    }

    private void add(Table table, @Nullable Object... values) {
        addUnder(List.of(), table, values);
    }

    private void addUnder(List<Integer> key, Table table, @Nullable Object... values) {
        List<@Nullable Object> row = new ArrayList<>(key);
        Collections.addAll(row, values);
        rowsByTable.computeIfAbsent(table.name(), name -> new ArrayList<>()).add(row);
    }
}
