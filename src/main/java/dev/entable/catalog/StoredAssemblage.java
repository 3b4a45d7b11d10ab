package dev.entable.catalog;

import dev.entable.model.Assemblage;

/**
 * An assemblage with its id.
 *
 * @param id from 1; it stays through renames
 * @param definition as written, without former names. Its values are in field order and in the classes that
 *     {@link FieldType} names, except that an entity field holds null or a string that starts with '@'
 * @param followsGame whether the game's next definition replaces it
 */
public record StoredAssemblage(int id, Assemblage definition, boolean followsGame) {
    public String name() {
        return definition.name();
    }

    /** This assemblage with another definition, or this very instance if that is equal to its own. */
    public StoredAssemblage with(Assemblage changed) {
        return changed.equals(definition) ? this : new StoredAssemblage(id, changed, followsGame);
    }
}
