package dev.entable.store;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Limit;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Collects the entities, links and knowledge of a known catalog, and finishes the edits that were made to them. */
final class EntityImport {
    private final Catalog catalog;
    private final Refusals refusals;
    private final RowBuffer entities = new RowBuffer(BufferedSnapshot.ENTITY_COLUMNS);
    private final Map<Integer, KnowledgeImport> knowledge = new LinkedHashMap<>();
    private final Map<String, KnowledgeImport> knowledgeByTable = new HashMap<>();
    private final List<String> repairs = new ArrayList<>();

    EntityImport(Catalog catalog, Refusals refusals) {
        this.catalog = catalog;
        this.refusals = refusals;
        for (StoredComponent component : catalog.components()) {
            KnowledgeImport rows = new KnowledgeImport(component, refusals);
            knowledge.put(component.id(), rows);
            knowledgeByTable.put(component.table(), rows);
        }
    }

    Catalog catalog() {
        return catalog;
    }

    Import.Sink into(Table table) {
        if (table.equals(FixedTables.ENTITY)) {
            return this::addEntity;
        }
        if (table.equals(FixedTables.LINK)) {
            return this::addLink;
        }
        KnowledgeImport rows = Objects.requireNonNull(knowledgeByTable.get(table.name()), table.name());
        return (values, line) -> rows.addRow(id(table, values, line), values, line);
    }

    private void addEntity(List<@Nullable Object> values, long line) {
        int row = entities.add(id(FixedTables.ENTITY, values, line));
        try {
            refusals.limits().check(Limit.ENTITIES, entities.size(), "The world");
            if (values.get(1) instanceof String label) {
                refusals.checkSize(label, "debug_label");
                entities.setObject(row, BufferedSnapshot.LABEL, label);
            }
            entities.setNarrow(row, BufferedSnapshot.ACTIVE, Boolean.TRUE.equals(values.get(2)) ? 1 : 0);
            if (values.get(3) instanceof Integer assemblageId) {
                entities.setNarrow(row, BufferedSnapshot.ASSEMBLAGE, known(assemblageId));
            }
        } catch (EntableException e) {
            throw refusals.of(FixedTables.ENTITY, values, line, e);
        }
    }

    private int known(int assemblageId) {
        if (catalog.findAssemblage(assemblageId).isEmpty()) {
            throw refusals.of("Column assemblage_id is " + assemblageId
                    + ", which is not in table assemblage. Correct it, or set it to NULL.");
        }
        return assemblageId;
    }

    private void addLink(List<@Nullable Object> values, long line) {
        long id = id(FixedTables.LINK, values, line);
        KnowledgeImport component = knowledge.get(values.get(1));
        if (component == null) {
            throw refusals.of(
                    FixedTables.LINK,
                    values,
                    line,
                    "Table component has no such component_id. Correct it, or delete this link.");
        }
        if (!Objects.equals(values.get(0), values.get(2))) {
            throw refusals.of(
                    FixedTables.LINK,
                    values,
                    line,
                    "Column knowledge_id is " + values.get(2) + ", but it always equals entity_id. Set it to " + id
                            + ".");
        }
        component.addLink(id);
    }

    private long id(Table table, List<@Nullable Object> values, long line) {
        if (values.get(0) instanceof Long id && id >= 1 && id <= EntityId.MAX) {
            return id;
        }
        throw refusals.of(table, values, line, "No entity can have this id. Give one from 1 to " + EntityId.MAX + ".");
    }

    Imported finish(Header header) {
        entities.sort().ifPresent(id -> {
            throw refusals.repeated(FixedTables.ENTITY, List.of(id), 0);
        });
        long dropped = knowledge.values().stream()
                .mapToLong(rows -> rows.pair(entities))
                .sum();
        report(dropped, "Dropped %s whose entity is not in table entity.", "row", "rows");
        long nextId = Math.max(header.nextEntityId(), entities.size() == 0 ? 1 : entities.id(entities.size() - 1) + 1);
        applyOnDestroy();
        if (nextId != header.nextEntityId()) {
            repairs.add("Raised next_entity_id from " + header.nextEntityId() + " to " + nextId
                    + ", above the highest id.");
        }
        Map<Integer, RowBuffer> rows = new HashMap<>();
        knowledge.forEach((id, component) -> {
            component.checkSingleton();
            rows.put(id, component.rows());
        });
        Snapshot snapshot = new BufferedSnapshot(header.withProgress(header.tick(), nextId), catalog, entities, rows);
        return new Imported(snapshot, List.copyOf(repairs));
    }

    private void applyOnDestroy() {
        References references = new References(entities, knowledge.values());
        BitSet doomed = references.doomed();
        if (!doomed.isEmpty()) {
            entities.retain(row -> !doomed.get(row));
            knowledge.values().forEach(component -> KnowledgeImport.dropAbsent(component.rows(), entities));
        }
        report(
                doomed.cardinality(),
                "Destroyed %s that depended on a deleted entity (onDestroy: destroy).",
                "entity",
                "entities");
        report(references.clear(), "Cleared %s to a deleted entity (onDestroy: clear).", "reference", "references");
    }

    private void report(long count, String sentence, String one, String many) {
        if (count > 0) {
            repairs.add(sentence.replace("%s", Wording.count(count, one, many)));
        }
    }
}
