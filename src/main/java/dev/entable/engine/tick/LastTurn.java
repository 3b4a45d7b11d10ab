package dev.entable.engine.tick;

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
        return find(continues(type) ? rows : null, rowsNow, type, Rows.Change.INSERT, now);
    }

    public List<Entity> changed(View now, Storage rowsNow, ComponentType type) {
        return continues(type) ? find(rows, rowsNow, type, Rows.Change.UPDATE, now) : List.of();
    }

    public List<Entity> removed(Storage rowsNow, ComponentType type) {
        ComponentType former = former(type);
        return view == null || rows == null || former == null
                ? List.of()
                : find(continues(type) ? rowsNow : null, rows, former, Rows.Change.INSERT, view);
    }

    /** By name, since a load can give a component another id. */
    private @Nullable ComponentType former(ComponentType type) {
        if (rows == null) {
            return null;
        }
        ComponentType same = rows.find(type.stored.id());
        return same != null && same.name().equals(type.name())
                ? same
                : rows.types().stream()
                        .filter(other -> other.name().equals(type.name()))
                        .findFirst()
                        .orElse(null);
    }

    /** Whether the rows then and now can be compared. A component with a new shape starts afresh, as after a load. */
    private boolean continues(ComponentType type) {
        ComponentType former = restored ? null : former(type);
        return former != null && former.stored.id() == type.stored.id() && former.stored.sameTable(type.stored);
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
