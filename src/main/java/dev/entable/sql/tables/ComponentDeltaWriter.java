package dev.entable.sql.tables;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.FieldType;
import dev.entable.sql.jdbc.RowBatch;
import dev.entable.store.Delta;
import dev.entable.store.Rows;
import dev.entable.store.Table;
import dev.entable.store.rows.Layout;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Writes the changed rows of one component's table. A first pass finds out which statements they need. */
final class ComponentDeltaWriter {
    /** Rewriting a longer value costs more than a second statement for the rows in which it did change. */
    private static final int LONG_TEXT = 256;

    private static final Set<FieldType> TEXTS = EnumSet.of(FieldType.TEXT, FieldType.JSON, FieldType.ENTITIES);

    /** A statement that sets some fields, for the rows in which any of them changed. */
    private record Update(RowBatch batch, BitSet fields) {}

    private final BatchCache batches;
    private final StoredComponent component;
    private final Delta delta;
    private final BitSet changed = new BitSet();
    private final BitSet longAndUnchanged = new BitSet();
    private boolean inserts;
    private boolean deletes;

    ComponentDeltaWriter(BatchCache batches, StoredComponent component, Delta delta) {
        this.batches = batches;
        this.component = component;
        this.delta = delta;
    }

    /** Returns the rows written. */
    long write() throws SQLException {
        survey();
        List<Update> updates = updates();
        RowBatch insert = inserts ? batches.insert(component.table(), this::table) : null;
        RowBatch delete = deletes ? batches.delete(component.table(), this::table) : null;
        long rows = 0;
        for (Rows.Knowledge row = delta.knowledge(component.id()); row.next(); rows++) {
            if (insert != null && row.change() == Rows.Change.INSERT) {
                RowValues.addKnowledge(insert, row, component.fields());
            } else if (delete != null && row.change() == Rows.Change.DELETE) {
                delete.endRow(row.id());
            } else {
                for (Update update : updates) {
                    add(update, row);
                }
            }
        }
        for (Update update : updates) {
            update.batch().flush();
        }
        if (delete != null) {
            delete.flush();
        }
        if (insert != null) {
            insert.flush();
        }
        return rows;
    }

    /** Whether any entity gained or lost the component. Known once it has been written. */
    boolean changesLinks() {
        return inserts || deletes;
    }

    private void survey() {
        for (Rows.Knowledge row = delta.knowledge(component.id()); row.next(); ) {
            switch (row.change()) {
                case INSERT -> inserts = true;
                case DELETE -> deletes = true;
                case UPDATE -> survey(row);
            }
        }
    }

    private void survey(Rows.Knowledge row) {
        for (int field = 0; field < component.fields().size(); field++) {
            if (row.changed(field)) {
                changed.set(field);
            } else if (TEXTS.contains(component.fields().get(field).type())
                    && String.valueOf(row.getObject(field)).length() > LONG_TEXT) {
                longAndUnchanged.set(field);
            }
        }
    }

    private List<Update> updates() {
        List<Update> updates = new ArrayList<>();
        BitSet together = new BitSet();
        for (int field : changed.stream().toArray()) {
            if (longAndUnchanged.get(field)) {
                BitSet alone = new BitSet();
                alone.set(field);
                updates.add(new Update(batches.update(component.table(), this::table, alone), alone));
            } else {
                together.set(field);
            }
        }
        if (!together.isEmpty()) {
            updates.add(new Update(batches.update(component.table(), this::table, together), together));
        }
        return updates;
    }

    private void add(Update update, Rows.Knowledge row) throws SQLException {
        BitSet fields = update.fields();
        int first = fields.nextSetBit(0);
        while (first >= 0 && !row.changed(first)) {
            first = fields.nextSetBit(first + 1);
        }
        if (first < 0) {
            return;
        }
        for (int field = fields.nextSetBit(0); field >= 0; field = fields.nextSetBit(field + 1)) {
            RowValues.putField(update.batch(), row, field, component.fields().get(field));
        }
        update.batch().endRow(row.id());
    }

    private Table table() {
        return Layout.knowledgeTable(component);
    }
}
