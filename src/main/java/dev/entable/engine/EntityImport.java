package dev.entable.engine;

import dev.entable.catalog.Catalog;
import dev.entable.engine.index.Places;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.EntityField;
import dev.entable.engine.storage.SharedTexts;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Limit;
import dev.entable.model.OnDestroy;
import dev.entable.store.Header;
import dev.entable.store.Heap;
import dev.entable.store.ImportTarget;
import dev.entable.store.Imported;
import dev.entable.store.RowRefusals;
import dev.entable.store.Table;
import dev.entable.store.journal.StoredJournal;
import dev.entable.store.rows.Layout;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Streams entities, links and knowledge into the pages of a version, and finishes the edits that were made to them. */
public final class EntityImport implements ImportTarget.Contents {
    /** For a stored world, which is never refused for its size. */
    public static final ImportTarget STORED =
            (header, catalog, refusals) -> new EntityImport(header, catalog, refusals, null);

    private final RowRefusals refusals;
    private final Draft draft;
    private final RosterImport entities;
    private final SharedTexts texts = new SharedTexts();
    private final Map<Integer, KnowledgeImport> knowledge = new LinkedHashMap<>();
    private final Map<String, KnowledgeImport> knowledgeByTable = new HashMap<>();
    private final List<String> repairs = new ArrayList<>();

    private EntityImport(Header header, Catalog catalog, RowRefusals refusals, Heap.@Nullable Claim claim) {
        this.refusals = refusals;
        draft = new Draft(new Version(header, new ComponentRegistry(catalog, refusals.limits()))) {
            @Override
            void claimGrowth() {
                if (claim != null) {
                    long links = knowledgeByTable.values().stream()
                            .mapToLong(KnowledgeImport::linkBytes)
                            .sum();
                    // Half as much again, for writing it to the tables while the world that it replaces is still held.
                    claim.borrow((bytes() + links) / 2 * 3, "The save");
                }
            }
        };
        entities = new RosterImport(draft);
        SharedTexts jsons = new SharedTexts();
        for (ComponentType type : draft.registry.types) {
            KnowledgeImport rows = new KnowledgeImport(draft, type, refusals, texts, jsons);
            knowledge.put(type.stored.id(), rows);
            knowledgeByTable.put(type.stored.table(), rows);
        }
    }

    /** For a save, whose memory is claimed while it is read. */
    public static ImportTarget within(Heap.Claim claim) {
        return (header, catalog, refusals) -> new EntityImport(header, catalog, refusals, claim);
    }

    @Override
    public Table.Sink into(Table table) {
        if (table.is(Layout.ENTITY)) {
            return this::addEntity;
        }
        entities.flush();
        if (table.is(Layout.LINK)) {
            return this::addLink;
        }
        KnowledgeImport rows = Objects.requireNonNull(knowledgeByTable.get(table.name()), table.name());
        return (values, line) -> rows.addRow(id(table, values, line), values, line);
    }

    private void addEntity(List<@Nullable Object> values, long line) {
        long id = id(Layout.ENTITY, values, line);
        RosterImport.Row row;
        try {
            refusals.limits().check(Limit.ENTITIES, entities.count() + 1, "The world");
            row = new RosterImport.Row(
                    id,
                    values.get(1) instanceof String label ? (String) texts.valueOf(label, this::checkedLabel) : null,
                    Boolean.TRUE.equals(values.get(2)),
                    values.get(3) instanceof Integer assemblageId ? known(assemblageId) : 0);
        } catch (EntableException e) {
            throw refusals.of(Layout.ENTITY, values, line, e);
        }
        if (!entities.add(row)) {
            throw refusals.repeated(Layout.ENTITY, values, line);
        }
    }

    private String checkedLabel(String label) {
        refusals.checkSize(label, "debug_label");
        return label;
    }

    private int known(int assemblageId) {
        if (draft.registry.catalog.findAssemblage(assemblageId).isEmpty()) {
            throw refusals.of("Column assemblage_id is " + assemblageId
                    + ", which is not in table assemblage. Correct it, or set it to NULL.");
        }
        return assemblageId;
    }

    private void addLink(List<@Nullable Object> values, long line) {
        long id = id(Layout.LINK, values, line);
        KnowledgeImport component = knowledge.get(values.get(1));
        if (component == null) {
            throw refusals.of(
                    Layout.LINK,
                    values,
                    line,
                    "Table component has no such component_id. Correct it, or delete this link.");
        }
        if (!Objects.equals(values.get(0), values.get(2))) {
            throw refusals.of(
                    Layout.LINK,
                    values,
                    line,
                    "Column knowledge_id is " + values.get(2) + ", but it always equals entity_id. Set it to " + id
                            + ".");
        }
        component.addLink(id, line);
    }

    private long id(Table table, List<@Nullable Object> values, long line) {
        if (values.get(0) instanceof Long id && id >= 1 && id <= EntityId.MAX) {
            return id;
        }
        throw refusals.of(table, values, line, "No entity can have this id. Give one from 1 to " + EntityId.MAX + ".");
    }

    @Override
    public Imported finish() {
        entities.flush();
        long dropped =
                knowledge.values().stream().mapToLong(KnowledgeImport::pair).sum();
        report(dropped, "Dropped %s whose entity is not in table entity.", "row", "rows");
        long transients = knowledge.values().stream()
                .mapToLong(KnowledgeImport::transientRows)
                .sum();
        report(transients, "Dropped %s of a transient component, which lives in memory only.", "row", "rows");
        applyOnDestroy();
        Header header = draft.header;
        long nextId = Math.max(header.nextEntityId(), entities.highestId() + 1);
        if (nextId != header.nextEntityId()) {
            repairs.add("Raised next_entity_id from " + header.nextEntityId() + " to " + nextId
                    + ", above the highest id.");
        }
        knowledge.values().forEach(KnowledgeImport::checkSingleton);
        return new Imported(
                draft.current().with(header.withProgress(header.tick(), nextId)),
                List.copyOf(repairs),
                StoredJournal.NONE);
    }

    /** Treats each entity that is named but not there as if it had just been destroyed. */
    private void applyOnDestroy() {
        List<EntityField> fields = draft.registry.indexes.entityFields;
        if (fields.stream().allMatch(field -> dangling(draft, field).isEmpty())) {
            return;
        }
        Version read = draft.current();
        for (EntityField field : fields) {
            if (field.onDestroy() == OnDestroy.DESTROY) {
                dangling(read, field).forEach(draft.destroys::add);
            }
        }
        long before = draft.entityCount();
        draft.destroys.apply();
        long cleared = 0;
        for (EntityField field : fields) {
            for (EntityHandle holder : dangling(read, field)) {
                draft.knowledge.forget(holder, field, id -> draft.handle(id) == null);
                cleared++;
            }
        }
        report(
                before - draft.entityCount(),
                "Destroyed %s that depended on a deleted entity (onDestroy: destroy).",
                "entity",
                "entities");
        report(cleared, "Cleared %s to a deleted entity (onDestroy: clear).", "reference", "references");
    }

    /** The draft's entities whose field, as {@code state} has it, names one that the draft lacks. */
    private List<EntityHandle> dangling(WorldState state, EntityField field) {
        Places places = state.finder().dangling(field, id -> draft.handle(id) != null);
        return IntStream.range(0, places.size())
                .mapToObj(i -> draft.handle(state.handle(places.block(i), places.slot(i)).id))
                .filter(Objects::nonNull)
                .toList();
    }

    private void report(long count, String sentence, String one, String many) {
        if (count > 0) {
            repairs.add(sentence.replace("%s", Wording.count(count, one, many)));
        }
    }
}
