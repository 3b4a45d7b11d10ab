package dev.entable.engine.order;

import dev.entable.engine.scan.EntitySubject;
import dev.entable.engine.scan.Pages;
import dev.entable.engine.scan.Range;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Place;
import dev.entable.expression.Comparison;
import dev.entable.expression.Expression.FieldValue;
import dev.entable.expression.OrderKey;
import dev.entable.expression.Parsed;
import dev.entable.model.FieldType;
import java.math.BigInteger;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * An {@code orderBy} bound to one state. It finds the first few matches with memory for only those: a heap holds the
 * best so far, and where the first key is a plain column, a {@link Range} drops the rows that cannot beat its worst.
 */
public final class Ranking {
    /** Puts the matching slots of a block in {@code slots}, and counts them. For 0 the bitmap is undefined. */
    public interface Matcher {
        int match(int block, long[] slots);
    }

    /** Places ascend with ids, so they break ties. */
    private static final class Entry {
        final @Nullable Object[] keys;
        int place;

        Entry(int keyCount) {
            keys = new Object[keyCount];
        }
    }

    private final List<OrderKey> keys;
    private final Pages pages;
    private final EntitySubject subject;

    public Ranking(Parsed<List<OrderKey>> order, List<@Nullable Object> given, Pages pages) {
        this.pages = pages;
        keys = order.tree();
        subject = EntitySubject.bind(order, given, pages);
    }

    /** The {@link Place}s of the first matches, in order. */
    public int[] first(int count, Matcher matcher) {
        PriorityQueue<Entry> best = new PriorityQueue<>((a, b) -> compare(b, a));
        Entry spare = new Entry(keys.size());
        long[] slots = Bits.empty();
        int blocks = count == 0 ? 0 : pages.roster().size();
        long stride = strideThrough(blocks);
        for (int i = 0; i < blocks; i++) {
            // The last, the first, and then the others out of order: in order, values that rise with the id would
            // all beat those before them.
            int block = i == 0 ? blocks - 1 : (int) ((i - 1) * stride % (blocks - 1));
            if (matcher.match(block, slots) == 0) {
                continue;
            }
            if (best.size() == count) {
                dropWorse(best.element(), block, slots);
            }
            for (int slot = Bits.next(slots, 0); slot >= 0; slot = Bits.next(slots, slot + 1)) {
                spare.place = Place.of(block, slot);
                for (int key = 0; key < keys.size(); key++) {
                    spare.keys[key] = keys.get(key).valueFor(subject.at(block, slot));
                }
                if (best.size() < count || compare(spare, best.element()) < 0) {
                    best.add(spare);
                    spare = best.size() > count ? best.remove() : new Entry(keys.size());
                }
            }
        }
        return best.stream()
                .sorted(this::compare)
                .mapToInt(entry -> entry.place)
                .toArray();
    }

    /** A step that visits each of all blocks but one once, and spreads its first visits evenly. */
    private static long strideThrough(int blocks) {
        long stride = Math.max(1, Math.round(0.618 * blocks));
        while (blocks > 1
                && BigInteger.valueOf(stride)
                                .gcd(BigInteger.valueOf(blocks - 1L))
                                .intValue()
                        != 1) {
            stride++;
        }
        return stride;
    }

    private void dropWorse(Entry worst, int block, long[] slots) {
        OrderKey key = keys.get(0);
        if (worst.keys[0] == null
                || !(key.expression() instanceof FieldValue field)
                || field.type() == FieldType.ENUM) {
            return;
        }
        ComponentType type = pages.typeOf(field.component());
        if (!type.isBoxed(field.position())) {
            boolean tiesLose = keys.size() == 1 && block > Place.block(worst.place);
            Comparison better = key.descending()
                    ? (tiesLose ? Comparison.ABOVE : Comparison.AT_LEAST)
                    : (tiesLose ? Comparison.BELOW : Comparison.AT_MOST);
            Range.of(type, field.position(), better, worst.keys[0]).keep(pages, block, slots);
        }
    }

    private int compare(Entry a, Entry b) {
        for (int key = 0; key < keys.size(); key++) {
            int result = keys.get(key).compare(a.keys[key], b.keys[key]);
            if (result != 0) {
                return result;
            }
        }
        return Integer.compare(a.place, b.place);
    }
}
