package dev.entable.engine.index;

import dev.entable.engine.scan.KeyIn;
import dev.entable.engine.scan.KeySet;
import dev.entable.engine.scan.Pages;
import dev.entable.engine.scan.Range;
import dev.entable.engine.scan.RowClause;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Storage;
import dev.entable.model.EntityId;
import dev.entable.world.Referrer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongPredicate;

/** Finds the entities of one state by their values. */
public final class Finder {
    public final Indexes indexes;
    private final Storage storage;
    private final Pages pages;

    public Finder(Indexes indexes, Storage storage, Pages pages) {
        this.indexes = indexes;
        this.storage = storage;
        this.pages = pages;
    }

    /** The entity fields that name an entity, by the id of their holders. */
    public List<Referrer> referrers(long id) {
        List<Referrer> referrers = new ArrayList<>();
        for (EntityField field : indexes.entityFields) {
            Places holders = scan(new Range(field.type(), field.position(), id, id));
            for (int i = 0; i < holders.size(); i++) {
                referrers.add(new Referrer(
                        new EntityId(storage.roster().block(holders.block(i)).id(holders.slot(i))),
                        field.type().name(),
                        field.type().field(field.position()).name()));
            }
        }
        referrers.sort(Comparator.comparing(Referrer::id));
        return Collections.unmodifiableList(referrers);
    }

    /** The entities whose field names one of some ids, inactive and destroyed ones included. */
    public Places holders(EntityField field, KeySet ids) {
        return scan(new KeyIn(field.type(), field.position(), ids));
    }

    /** The entities whose field names one that does not exist. */
    public Places dangling(EntityField field, LongPredicate exists) {
        return scan(new RowClause(field.type()) {
            @Override
            protected long testRows(Object[] columns, int from, int count) {
                long[] ids = (long[]) columns[field.position()];
                long bits = 0;
                for (int i = 0; i < count; i++) {
                    bits |= ids[from + i] != 0 && !exists.test(ids[from + i]) ? 1L << i : 0;
                }
                return bits;
            }
        });
    }

    private Places scan(RowClause clause) {
        Places found = new Places();
        long[] slots = Bits.empty();
        for (int block = 0; storage.count(clause.type) > 0 && block < storage.roster().size(); block++) {
            long[] present = storage.present(clause.type, block);
            if (present != null) {
                System.arraycopy(present, 0, slots, 0, Bits.WORDS);
                clause.keep(pages, block, slots);
                found.addAll(block, slots);
            }
        }
        return found;
    }
}
