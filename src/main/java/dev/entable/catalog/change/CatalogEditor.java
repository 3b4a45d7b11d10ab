package dev.entable.catalog.change;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.GameRecords;
import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.catalog.resolve.Assemblages;
import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.model.Assemblage;
import dev.entable.model.ChildOf;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.Limits;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongConsumer;

/**
 * Plans changes to a catalog, or refuses them with every problem at once. Problems carry JSON pointers into the
 * document {@code {components: {name: ...}, assemblages: {name: ...}}}, or into its {@link Patches}.
 *
 * @param fromGame the game's assemblages by name; the catalog marks only those that no user has changed
 * @param records an assemblage with a json value that these cannot read is refused
 */
public record CatalogEditor(
        Catalog catalog,
        Usage usage,
        Limits limits,
        Author author,
        Map<String, Assemblage> fromGame,
        GameRecords records) {
    /** Who asks for a change. */
    public enum Author {
        /** A user, who cannot reshape the game's components, nor delete or rename its assemblages. */
        USER,
        /**
         * The game, giving all its definitions. It comes to own these components and no others. Its assemblages
         * replace only those that follow it; one that it no longer gives stops following it.
         */
        GAME,
        /** An upgrade step, which may change anything and leaves ownership as it is. */
        UPGRADE
    }

    public CatalogEditor withGameAssemblages(Map<String, Assemblage> byName) {
        return new CatalogEditor(catalog, usage, limits, author, byName, records);
    }

    /** A catalog that lacks {@link ChildOf}, with it, whatever the limit on components. */
    public static Catalog withChildOf(Catalog catalog, Limits limits) {
        return catalog.next(
                List.of(),
                List.of(ComponentPlan.childOf(catalog)),
                catalog.assemblages(),
                limits,
                new DefinitionProblems(),
                Catalog.ANY_ROOM);
    }

    /** Plans applying definitions, whatever their size. {@code DRY_RUN} is the caller's business. */
    public CatalogChange define(Definitions definitions, Set<DefineOption> options) {
        return define(definitions, options, Catalog.ANY_ROOM);
    }

    /**
     * Plans applying definitions, whose inheritance may multiply their size.
     *
     * @param room throws unless that many more bytes fit in the heap
     */
    public CatalogChange define(Definitions definitions, Set<DefineOption> options, LongConsumer room) {
        Edit edit = newEdit();
        ComponentPlan components = new ComponentPlan(edit, definitions.components());
        Patches patches = new Patches(
                definitions.patches(), components::soFar, options.contains(DefineOption.INFER), edit.problems());
        AssemblagePlan assemblages = new AssemblagePlan(edit, definitions.assemblages(), patches, components);
        if (options.contains(DefineOption.INFER)) {
            components.infer(new Inference(assemblages.incoming(), assemblages.staying(), usage, limits));
        }
        if (assemblages.incoming().stream().anyMatch(Assemblages::needsChildOf)) {
            components.requireChildOf();
        }
        components.check();
        List<StoredAssemblage> storedAssemblages = assemblages.store(components);
        if (!options.contains(DefineOption.FORCE)) {
            components.migrations().values().forEach(migration -> migration.refuseLosses());
        }
        List<StoredComponent> come = components.store();
        List<StoredComponent> gone = come.stream()
                .flatMap(component -> catalog.findComponent(component.id()).stream())
                .toList();
        Catalog next = catalog.next(gone, come, storedAssemblages, limits, edit.problems(), room);
        return new CatalogChange(
                next,
                Outcomes.report(components.outcomes(), assemblages.outcomes()),
                rowMigrations(components.migrations()),
                edit.dropped().byAssemblage());
    }

    /** Plans deleting a component; one that entities or assemblages use needs force. */
    public CatalogChange deleteComponent(String name, boolean force) {
        Edit edit = newEdit();
        return deletion(edit, new Deletion(edit, force).ofComponent(name));
    }

    /** Plans deleting an assemblage; one that is in use needs force, and a user cannot delete the game's. */
    public CatalogChange deleteAssemblage(String name, boolean force) {
        Edit edit = newEdit();
        return deletion(edit, new Deletion(edit, force).ofAssemblage(name));
    }

    /** Plans deleting all other assemblages, which these must not need. */
    public CatalogChange keepOnly(List<StoredAssemblage> assemblages) {
        return deletion(newEdit(), catalog.only(catalog.components(), assemblages));
    }

    private Edit newEdit() {
        return new Edit(
                catalog, usage, limits, author, fromGame, records, new DefinitionProblems(), new DroppedSettings());
    }

    private Map<Integer, RowMigration> rowMigrations(Map<String, Migration> byOldName) {
        Map<Integer, RowMigration> byId = new TreeMap<>();
        byOldName.forEach((name, migration) -> {
            if (migration.changesRows()) {
                byId.put(catalog.component(name).id(), migration::migrateRow);
            }
        });
        return byId;
    }

    private static CatalogChange deletion(Edit edit, Catalog after) {
        return new CatalogChange(
                after,
                Outcomes.report(new Outcomes(), new Outcomes()),
                Map.of(),
                edit.dropped().byAssemblage());
    }
}
