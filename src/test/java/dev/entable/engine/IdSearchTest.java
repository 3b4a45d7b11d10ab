package dev.entable.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.engine.storage.Place;
import dev.entable.engine.storage.Roster;
import dev.entable.engine.storage.Storage;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class IdSearchTest {
    @Test
    void everyIdIsFoundAndNoOtherHoweverTheyAreSpread() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            Storage storage = Storage.empty(List.of()).edit();
            TreeSet<Long> ids = new TreeSet<>();
            long id = 0;
            for (int run = random.nextInt(8); run >= 0; run--) {
                long gap = 1L << random.nextInt(random.nextBoolean() ? 7 : 34);
                for (int i = random.nextInt(3000); i >= 0; i--) {
                    id += 1 + random.nextLong(gap);
                    storage.append(id);
                    ids.add(id);
                }
                assertFinds(storage.freeze().roster(), ids);
            }
        }
    }

    private static void assertFinds(Roster roster, TreeSet<Long> ids) {
        assertThat(ids).allMatch(id -> {
            int place = roster.placeOf(id);
            return place >= 0 && roster.block(Place.block(place)).id(Place.slot(place)) == id;
        });
        assertThat(ids.stream().flatMap(id -> List.of(id + 1, id - 1, id + (1L << 32), -id).stream()))
                .allMatch(id -> ids.contains(id) || roster.placeOf(id) == -1);
    }
}
