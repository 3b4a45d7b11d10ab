package dev.entable;

import dev.entable.engine.Step;
import dev.entable.engine.Version;
import dev.entable.world.Event;
import java.util.List;

/**
 * A new version on its way to the tables and to readers.
 *
 * @param steps how it came about, for history; the last has the version
 * @param events the events of its tick
 * @param fresh whether it owes nothing to the version before, as after a load
 */
record Publication(List<Step> steps, List<Event> events, boolean fresh) {
    static Publication of(Step step) {
        return new Publication(List.of(step), List.of(), false);
    }

    static Publication of(Version version) {
        return of(Step.of(version));
    }

    static Publication fresh(Version version) {
        return new Publication(List.of(Step.of(version)), List.of(), true);
    }

    Version version() {
        return steps.get(steps.size() - 1).version();
    }
}
