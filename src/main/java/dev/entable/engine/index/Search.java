package dev.entable.engine.index;

import dev.entable.engine.scan.Clause;
import dev.entable.engine.scan.Sphere;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import dev.entable.world.Selection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an {@link IndexedSelection} needs of a query that is bound to a state. */
public interface Search {
    Query query();

    /** What a match must pass, beside having and lacking components. */
    List<Clause> clauses();

    /** The last {@code within}. */
    @Nullable
    Sphere sphere();

    /** How many entities have the rarest of the required components. */
    long mostMatches();

    /** Whether a slot has an entity that matches, given that it passes the clause {@code proven}. */
    boolean matches(int block, int slot, @Nullable Clause proven);

    /** Puts the matching slots of a block in {@code slots}, and counts them. For 0 the bitmap is undefined. */
    int match(int block, long[] slots);

    /** Grows whenever an entity may have gained or lost a component, or been switched off or destroyed. */
    long structuralChanges();

    /** Grows whenever a value that the clauses read may have changed; negative if that cannot be told. */
    long valueChanges();

    /** Whether an entity matches that did when those two numbers were as given. */
    boolean stillMatches(int block, int slot, long structuralChanges, long valueChanges);

    /** The matches above an id, found without an index. */
    Selection scan(long afterId);

    Entity entity(int block, int slot);

    /** Throws once the state may no longer be read. */
    void checkOpen();
}
