package dev.entable.catalog.change;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import java.util.stream.IntStream;

/** Numbers new components, or new assemblages, on from the highest stored id. */
final class Ids {
    private int highest;

    Ids(IntStream stored) {
        highest = stored.max().orElse(0);
    }

    int next() {
        if (highest == Integer.MAX_VALUE) {
            throw new EntableException(
                    ErrorCode.OVER_LIMIT,
                    "A stored definition has the id " + highest + ", which leaves none for a new one. Lower that id.");
        }
        return ++highest;
    }
}
