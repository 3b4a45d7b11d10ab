package dev.entable.engine.tick;

import java.util.Set;
import dev.entable.engine.diff.DiffScope;
import dev.entable.engine.diff.KnowledgeRows;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Storage;
import dev.entable.model.EntityId;
import dev.entable.store.Rows;
import dev.entable.world.Entity;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The world as a system left it, to be compared with what its next turn finds. Keeping it makes later systems copy the
 * pages that they write, so it is kept only once the system has asked what changed.
 *
 * @param view null until the system has asked
 * @param rows those of the view
 * @param restored whether the world has been replaced since
 */
public record LastTurn(@Nullable View view, @Nullable Storage rows, boolean restored) {
    /** Before a system's first turn. */
    public static final LastTurn NONE = new LastTurn(null, null, true);

    /** After the turn of a system that has never asked. */
    public static final LastTurn UNKEPT = new LastTurn(null, null, false);

    public LastTurn thenRestored() {
        return new LastTurn(view, rows, true);
    }

    public List<Entity> added(View now, Storage rowsNow, ComponentType type) {
        return find(restored ? null : rows, rowsNow, type, Rows.Change.INSERT, now);
    }

    public List<Entity> changed(View now, Storage rowsNow, ComponentType type) {
        ComponentType former = restored || rows == null ? null : rows.find(type.stored.id());
        if (former == null) {
            return List.of();
        }
        if (former.stored.sameTable(type.stored)) {
            return find(rows, rowsNow, type, Rows.Change.UPDATE, now);
        }
        // Values of two shapes cannot be compared.
        Set<Entity> added = Set.copyOf(added(now, rowsNow, type));
        return find(null, rowsNow, type, Rows.Change.INSERT, now).stream()
                .filter(entity -> !added.contains(entity))
                .toList();
    }

    public List<Entity> removed(Storage rowsNow, ComponentType type) {
        if (view == null || rows == null) {
            return List.of();
        }
        if (!restored) {
            return find(rowsNow, rows, type, Rows.Change.INSERT, view);
        }
        // By name, since a load can give a component another id.
        for (ComponentType former : rows.types()) {
            if (former.name().equals(type.name())) {
                return find(null, rows, former, Rows.Change.INSERT, view);
            }
        }
        return List.of();
    }

    private static List<Entity> find(
            @Nullable Storage from, Storage to, ComponentType type, Rows.Change wanted, View viewOfTo) {
        DiffScope scope = wanted == Rows.Change.UPDATE ? DiffScope.ALL : DiffScope.PRESENCE;
        List<Entity> found = new ArrayList<>();
        for (Rows row = new KnowledgeRows(from, to, type.stored.id(), scope); row.next(); ) {
            if (row.change() == wanted) {
                found.add(viewOfTo.entity(new EntityId(row.id())));
            }
        }
        return Collections.unmodifiableList(found);
    }
}
