package dev.entable.bench.game;

import java.util.List;

/** One slot of an inventory. */
record Item(String name, int count) {
    static final List<Item> KIT =
            List.of(new Item("potion", 2), new Item("arrow", 20), new Item("bread", 3), new Item("coin", 0));

    Item plus(int more) {
        return new Item(name, count + more);
    }
}
