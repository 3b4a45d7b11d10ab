package dev.entable.store;

import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.OnDestroy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/** Applies {@code onDestroy} to the entity fields that name an entity which is not there. */
final class References {
    private record Source(RowBuffer rows, int field) {}

    private static final int NONE = -1;

    private final RowBuffer entities;
    private final List<Source> destroying = new ArrayList<>();
    private final List<Source> clearing = new ArrayList<>();

    /** Every buffer is sorted, and every knowledge row belongs to one of the entities. */
    References(RowBuffer entities, Collection<KnowledgeImport> knowledge) {
        this.entities = entities;
        for (KnowledgeImport component : knowledge) {
            List<Field> fields = component.component().fields();
            for (int i = 0; i < fields.size(); i++) {
                if (fields.get(i).type() == FieldType.ENTITY) {
                    boolean destroys = fields.get(i).onDestroy() == OnDestroy.DESTROY;
                    (destroys ? destroying : clearing).add(new Source(component.rows(), i));
                }
            }
        }
    }

    /** The row numbers of the entities that must follow a missing one, directly or through others. */
    BitSet doomed() {
        BitSet doomed = new BitSet();
        for (Source source : destroying) {
            dangling(source).forEach(row -> doomed.set(entities.find(source.rows.id(row))));
        }
        if (!doomed.isEmpty()) {
            spread(doomed);
        }
        return doomed;
    }

    /** Sets the remaining references to missing entities to null, and returns their number. */
    long clear() {
        long cleared = 0;
        for (Source source : clearing) {
            for (int row : dangling(source).toArray()) {
                source.rows.setWide(row, source.field, 0);
                cleared++;
            }
        }
        return cleared;
    }

    private IntStream dangling(Source source) {
        return IntStream.range(0, source.rows.size()).filter(row -> {
            long target = source.rows.wide(row, source.field);
            return target != 0 && entities.find(target) < 0;
        });
    }

    /** Chains each entity's holders into a list, then walks the lists with a stack, so depth costs no recursion. */
    private void spread(BitSet doomed) {
        long edges = destroying.stream().mapToLong(source -> source.rows.size()).sum();
        Heap.require(2L * Integer.BYTES * (edges + entities.size()), "The world");
        int[] firstEdge = new int[entities.size()];
        int[] nextEdge = new int[Math.toIntExact(edges)];
        int[] holder = new int[nextEdge.length];
        Arrays.fill(firstEdge, NONE);
        int edge = 0;
        for (Source source : destroying) {
            for (int row = 0; row < source.rows.size(); row++) {
                int target = entities.find(source.rows.wide(row, source.field));
                if (target >= 0) {
                    holder[edge] = entities.find(source.rows.id(row));
                    nextEdge[edge] = firstEdge[target];
                    firstEdge[target] = edge++;
                }
            }
        }
        int[] stack = Arrays.copyOf(doomed.stream().toArray(), entities.size());
        int top = doomed.cardinality();
        while (top > 0) {
            for (edge = firstEdge[stack[--top]]; edge != NONE; edge = nextEdge[edge]) {
                if (!doomed.get(holder[edge])) {
                    doomed.set(holder[edge]);
                    stack[top++] = holder[edge];
                }
            }
        }
    }
}
