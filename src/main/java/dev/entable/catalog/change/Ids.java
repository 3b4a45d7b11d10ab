package dev.entable.catalog.change;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;

/** Numbers new components, or new assemblages, on from the highest stored id. */
final class Ids {
    private int highest;

    Ids(int highest) {
        this.highest = highest;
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
