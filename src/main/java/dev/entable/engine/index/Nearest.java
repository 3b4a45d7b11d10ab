package dev.entable.engine.index;

import dev.entable.engine.scan.Sphere;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Place;
import dev.entable.world.Entity;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One search for the nearest match. It widens step by step, so a large radius costs little if a match is near. */
final class Nearest {
    private final Finder finder;
    private final Search search;
    private final Sphere sphere;
    private final Predicate<Entity> test;
    private @Nullable Entity best;
    private int bestPlace;
    private double bestDistance;

    Nearest(Finder finder, Search search, Sphere sphere, Predicate<Entity> test) {
        this.finder = finder;
        this.search = search;
        this.sphere = sphere;
        this.test = test;
    }

    Optional<Entity> find() {
        ComponentIndexes hints = finder.indexes.of(sphere.type);
        for (double radius = hints.reach; ; radius *= 2) {
            Sphere step = radius == 0 || 1.5 * radius >= sphere.radius ? sphere : sphere.withRadius(radius);
            Places found = finder.candidates(step, search.mostMatches());
            if (found == null) {
                scan();
                break;
            }
            bestDistance = step.radius;
            double[] squares = found.proven == null ? null : found.squares;
            for (int i = 0; i < found.size(); i++) {
                int block = found.block(i);
                int slot = found.slot(i);
                consider(
                        block,
                        slot,
                        squares == null ? sphere.distance(finder.pages, block, slot) : Math.sqrt(squares[i]));
            }
            if (best != null || step == sphere) {
                break;
            }
        }
        if (best != null) {
            hints.foundAt(bestDistance);
        }
        return Optional.ofNullable(best);
    }

    private void scan() {
        bestDistance = sphere.radius;
        long[] slots = Bits.empty();
        for (int block = 0, end = finder.storage.roster().size(); block < end; block++) {
            if (search.match(block, slots) > 0) {
                if (best != null) {
                    sphere.withRadius(bestDistance).keep(finder.pages, block, slots);
                }
                for (int slot = Bits.next(slots, 0); slot >= 0; slot = Bits.next(slots, slot + 1)) {
                    consider(block, slot, sphere.distance(finder.pages, block, slot));
                }
            }
        }
    }

    private void consider(int block, int slot, double distance) {
        int place = Place.of(block, slot);
        if ((distance < bestDistance || (distance == bestDistance && (best == null || place < bestPlace)))
                && search.matches(block, slot, sphere)) {
            Entity entity = search.entity(block, slot);
            if (test.test(entity)) {
                best = entity;
                bestPlace = place;
                bestDistance = distance;
            }
        }
    }
}
