package dev.entable.engine.index;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.engine.storage.Storage;
import dev.entable.store.Heap;
import java.util.List;
import org.junit.jupiter.api.Test;

class IndexBudgetTest {
    private final Storage storage = Storage.empty(List.of());

    @Test
    void theOldestIndexMakesRoomAndMustBeEarnedAgain() {
        SharedIndex oldest = built();
        SharedIndex newer = built();
        IndexBudget.makeRoom(oldest, Heap.forIndexes() / 2);
        IndexBudget.makeRoom(newer, Heap.forIndexes() / 4);
        assertThat(oldest.forState(storage, 0)).isNotNull();

        IndexBudget.makeRoom(built(), Heap.forIndexes() / 2);

        assertThat(oldest.forState(storage, 0)).isNull();
        assertThat(newer.forState(storage, 0)).isNotNull();
    }

    private SharedIndex built() {
        SharedIndex index = new SharedIndex(Source.LABELS, IndexKind.EQUALITY);
        assertThat(index.forState(storage, 1_000_000)).isNull();
        assertThat(index.forState(storage, 0)).isNotNull();
        return index;
    }
}
