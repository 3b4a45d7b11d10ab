package dev.entable.engine.history;

import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Storage;
import dev.entable.model.Assemblage;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.JsonCodec;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes past versions let go of the classes of a game that has been reloaded, so that history keeps no class loader
 * alive. No value changes, and other threads may read the versions meanwhile. They no longer check json values against
 * the game's records, so one must be upgraded before it is written to.
 */
public final class OldClasses {
    /** Versions share most of what they hold, which is visited once. */
    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());

    private OldClasses() {}

    public static void release(List<Revision> past) {
        OldClasses walk = new OldClasses();
        past.forEach(revision -> walk.release(revision.version()));
        // Last, because writing the values' text has used their classes.
        JsonCodec.forgetClasses();
    }

    private void release(Version version) {
        Storage rows = version.editRows();
        if (visited.add(version.registry)) {
            version.registry.forgetClasses();
            version.definitions().assemblages().forEach(OldClasses::release);
            for (ComponentType type : rows.types()) {
                Arrays.fill(type.lastFit, null);
                type.defaults().forEach(OldClasses::releaseValue);
            }
        }
        for (ComponentType type : rows.types()) {
            if (type.definition.fields().stream().anyMatch(field -> field.type() == FieldType.JSON)
                    && visited.add(rows.directory(type))) {
                for (int block = 0; block < rows.roster().size(); block++) {
                    release(rows.page(type, block));
                }
            }
        }
    }

    private void release(@Nullable Page page) {
        if (page != null) {
            for (Object column : page.columns()) {
                if (column instanceof Object[] values && visited.add(values)) {
                    Arrays.stream(values).forEach(OldClasses::releaseValue);
                }
            }
            release(page.overlay());
        }
    }

    private static void release(Assemblage assemblage) {
        assemblage
                .components()
                .values()
                .forEach(component ->
                        component.ifPresent(values -> values.asMap().values().forEach(OldClasses::releaseValue)));
        assemblage.children().values().forEach(child -> child.ifPresent(OldClasses::release));
    }

    private static void releaseValue(@Nullable Object value) {
        if (value instanceof Json json) {
            JsonCodec.keepTextOnly(json);
        }
    }
}
