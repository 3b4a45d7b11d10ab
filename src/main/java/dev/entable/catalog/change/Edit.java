package dev.entable.catalog.change;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.GameRecords;
import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.model.Assemblage;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * What all the planners of one change share: the catalog before it, what the entities hold, who asks, what the
 * world's game declares, and the problems found so far.
 */
record Edit(
        Catalog catalog,
        Usage usage,
        Limits limits,
        CatalogEditor.Author author,
        Map<String, Assemblage> fromGame,
        GameRecords records,
        DefinitionProblems problems,
        DroppedSettings dropped) {
    /** Whether the author must leave this assemblage under its name, because the game may spawn it. */
    boolean mustKeep(StoredAssemblage stored) {
        return author == CatalogEditor.Author.USER && (stored.followsGame() || fromGame.containsKey(stored.name()));
    }

    /** Definitions by name, refusing a name that is given twice. */
    <T> Map<String, T> byName(List<T> given, Function<T, String> name, String kind, UnaryOperator<String> pointer) {
        Map<String, T> byName = new LinkedHashMap<>();
        for (T definition : given) {
            String key = name.apply(definition);
            if (byName.putIfAbsent(key, definition) != null) {
                problems.add(
                        pointer.apply(key),
                        ErrorCode.INVALID_DEFINITION,
                        kind + " " + Wording.quote(key) + " is defined twice. Remove one, or rename it.");
            }
        }
        return byName;
    }
}
