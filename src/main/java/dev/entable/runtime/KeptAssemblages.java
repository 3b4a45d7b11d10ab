package dev.entable.runtime;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.Requirements;
import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.catalog.change.CatalogChange;
import dev.entable.catalog.change.CatalogEditor;
import dev.entable.engine.Draft;
import dev.entable.engine.UpgradeDraft;
import dev.entable.engine.Version;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.Problem;
import dev.entable.store.Heap;
import dev.entable.text.Advice;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts a save under the assemblages that a world has now, as if they were applied right after loading it. */
record KeptAssemblages(Version world, boolean force) {
    Version applyTo(Version save) {
        Draft draft = new UpgradeDraft(save);
        try {
            // Before, so that an obsolete assemblage cannot refuse the change; after, for the parents that it frees.
            draft.redefine(CatalogEditor.Author.USER, this::dropObsolete);
            draft.redefine(
                    CatalogEditor.Author.USER,
                    editor -> editor.withGameAssemblages(followingGame(save))
                            .define(
                                    present(),
                                    force ? Set.of(DefineOption.FORCE) : Set.of(),
                                    bytes -> Heap.require(bytes, "The save with the world's assemblages")));
            draft.redefine(CatalogEditor.Author.USER, this::dropObsolete);
            return draft.finish().version();
        } catch (EntableException e) {
            throw new EntableException(
                    e.problems().stream().map(KeptAssemblages::inContext).toList(), e);
        } finally {
            draft.end();
        }
    }

    private Definitions present() {
        Requirements all = Requirements.of(world.catalog(), assemblage -> true);
        return new Definitions(
                all.components().stream()
                        .<Component<?>>map(StoredComponent::definition)
                        .toList(),
                all.assemblages().stream().map(StoredAssemblage::definition).toList());
    }

    private Map<String, Assemblage> followingGame(Version save) {
        boolean sameGame = Objects.equals(save.header().game(), world.header().game());
        return world.catalog().assemblages().stream()
                .filter(assemblage -> sameGame && assemblage.followsGame())
                .collect(Collectors.toMap(StoredAssemblage::name, StoredAssemblage::definition));
    }

    /** Drops the saved assemblages that the world no longer has, unless the save's game or entities need them. */
    private CatalogChange dropObsolete(CatalogEditor editor) {
        Catalog saved = editor.catalog();
        List<StoredAssemblage> staying = Requirements.of(
                        saved,
                        assemblage -> assemblage.followsGame()
                                || world.catalog()
                                        .findAssemblage(assemblage.name())
                                        .isPresent()
                                || editor.usage().entitiesFrom(assemblage) > 0)
                .assemblages();
        return editor.keepOnly(staying);
    }

    private static Problem inContext(Problem problem) {
        String detail = problem.detail().replace(Advice.FORCE.toString(), Advice.FORCE_LOAD.toString());
        return Problem.of(
                problem.code(),
                "The save does not fit the world's assemblages. Load it without keeping them, and apply today's"
                        + " definitions afterwards, which also carries renamed fields over. " + detail);
    }
}
