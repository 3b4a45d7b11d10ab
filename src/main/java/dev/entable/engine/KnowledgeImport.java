package dev.entable.engine;

import dev.entable.catalog.StoredComponent;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Columns;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.SharedTexts;
import dev.entable.engine.storage.TextBytes;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.store.RowRefusals;
import dev.entable.store.Table;
import dev.entable.store.rows.Layout;
import dev.entable.text.Wording;
import dev.entable.world.Entity;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes one component's rows into a draft that has all its entities, and holds them to their links. */
final class KnowledgeImport {
    private final Draft draft;
    private final ComponentType type;
    private final StoredComponent component;
    private final Table table;
    private final RowRefusals refusals;
    private final SharedTexts texts;
    private final SharedTexts jsons;
    private final List<@Nullable Object> row;

    /** For each field, its enum values by name, so that rows share the definition's strings. */
    private final List<Map<String, String>> enumValues;

    /** The slots that have a link, by block. */
    private long[] @Nullable [] links = new long[0][];

    private long linkBytes;
    private int highestBlock;
    private long dropped;
    private long transientRows;

    KnowledgeImport(Draft draft, ComponentType type, RowRefusals refusals, SharedTexts texts, SharedTexts jsons) {
        this.draft = draft;
        this.type = type;
        this.refusals = refusals;
        this.texts = texts;
        this.jsons = jsons;
        component = type.stored;
        table = Layout.knowledgeTable(component);
        row = type.defaults();
        enumValues = component.fields().stream()
                .map(field -> field.values().stream().collect(Collectors.toMap(name -> name, name -> name)))
                .toList();
    }

    long linkBytes() {
        return linkBytes + 4L * links.length;
    }

    /** How many rows and links were dropped because the component is transient. */
    long transientRows() {
        return transientRows;
    }

    void addLink(long id, long line) {
        if (type.isTransient) {
            transientRows++;
            return;
        }
        EntityHandle entity = draft.handle(id);
        if (entity == null) {
            dropped++;
            return;
        }
        if (entity.block >= links.length) {
            links = Arrays.copyOf(links, draft.storage.roster().size());
        }
        long[] slots = links[entity.block];
        if (slots == null) {
            slots = Bits.empty();
            links[entity.block] = slots;
            linkBytes += Bits.BYTES;
            draft.storage.token().allocated(Bits.BYTES);
            draft.grow();
        } else if (Bits.get(slots, entity.slot)) {
            throw refusals.repeated(Layout.LINK, List.of(id, component.id()), line);
        }
        Bits.set(slots, entity.slot);
    }

    void addRow(long id, List<@Nullable Object> values, long line) {
        if (type.isTransient) {
            transientRows++;
            return;
        }
        try {
            for (int field = 0; field < row.size(); field++) {
                row.set(field, value(field, values.get(field + 1)));
            }
        } catch (EntableException e) {
            throw refusals.of(table, values, line, e);
        }
        EntityHandle entity = draft.handle(id);
        if (entity == null) {
            dropped++;
        } else if (entity.pageOf(type) != null) {
            throw refusals.repeated(table, values, line);
        } else {
            if (entity.block > highestBlock) {
                draft.storage.trim(type, highestBlock);
                highestBlock = entity.block;
            }
            draft.knowledge.put(entity, type, row);
        }
    }

    private @Nullable Object value(int field, @Nullable Object value) {
        FieldType fieldType = type.fieldType(field);
        if (value == null) {
            return fieldType == FieldType.JSON ? Json.NULL : null;
        }
        return switch (fieldType) {
            case INT, LONG, BOOL -> value;
            case FLOAT -> Float.valueOf(Columns.canonical((Float) value));
            case DOUBLE -> Double.valueOf(Columns.canonical((Double) value));
            case ENTITY -> reference(field, (Long) value);
            case ENTITIES -> members(field, (String) value);
            case ENUM -> choice(field, (String) value);
            case TEXT -> texts.valueOf((String) value, text -> object(field, text));
            case JSON -> jsons.valueOf((String) value, text -> object(field, text));
        };
    }

    private EntityId reference(int field, long id) {
        if (id < 1 || id > EntityId.MAX) {
            throw refusals.of("Column " + component.columns().get(field) + " is " + id
                    + ", which no entity can have. Give an entity's id, or NULL.");
        }
        return new EntityId(id);
    }

    private @Nullable Object members(int field, String text) {
        String column = component.columns().get(field);
        Json json = json(text, column);
        refusals.checkSize(json, column);
        Object members = component.definition().accept(type.field(field).name(), json);
        draft.storage.token().allocated(TextBytes.length(members));
        return members;
    }

    private @Nullable Object choice(int field, String name) {
        String known = enumValues.get(field).get(name);
        return known != null
                ? known
                : component.definition().accept(component.fields().get(field).name(), name);
    }

    private Object object(int field, String text) {
        String column = component.columns().get(field);
        Object value = component.fields().get(field).type() == FieldType.JSON ? json(text, column) : text;
        refusals.checkSize(value, column);
        draft.storage.token().allocated(text.length());
        return value;
    }

    private Json json(String text, String column) {
        try {
            return Json.parse(text);
        } catch (EntableException e) {
            throw refusals.restate(e, "Column " + column + " must hold JSON. ", 0);
        }
    }

    /** Returns how many rows and links were dropped because their entity is not there. The rest must pair up. */
    long pair() {
        long[] none = Bits.empty();
        for (int block = 0; block < draft.storage.roster().size(); block++) {
            long[] rows = Objects.requireNonNullElse(draft.storage.present(type, block), none);
            long[] linked = Objects.requireNonNullElse(block < links.length ? links[block] : null, none);
            int word = Arrays.mismatch(rows, linked);
            if (word >= 0) {
                int slot = word * Long.SIZE + Long.numberOfTrailingZeros(rows[word] ^ linked[word]);
                long id = draft.storage.roster().block(block).id(slot);
                throw Bits.get(rows, slot) ? withoutLink(id) : withoutRow(id);
            }
            draft.storage.trim(type, block);
        }
        return dropped;
    }

    void checkSingleton() {
        if (component.definition().singleton() && draft.storage.count(type) > 1) {
            List<Entity> holders =
                    new Matches(draft.entitiesWith(type), 0).stream().limit(2).toList();
            throw refusals.of(
                    table,
                    List.of(holders.get(1).id()),
                    0,
                    "Component " + Wording.quote(component.name()) + " is a singleton, and entity "
                            + holders.get(0).id() + " has it too. Delete one of the rows, and its link.");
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
                Layout.LINK,
                List.of(id, component.id()),
                0,
                "The link has no row in " + table.name() + ". To give entity " + id + " the component "
                        + Wording.quote(component.name()) + ", insert a row with knowledge_id " + id
                        + " there; otherwise delete this link.");
    }
}
