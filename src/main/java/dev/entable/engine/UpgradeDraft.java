package dev.entable.engine;

import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.change.CatalogChange;
import dev.entable.catalog.change.CatalogEditor;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.world.Upgrade;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The draft of one upgrade step, or of applying the game's definitions after the steps. */
public final class UpgradeDraft extends Draft implements Upgrade {
    private final Version before;
    private final Map<String, List<String>> dropped = new LinkedHashMap<>();
    private final Set<String> redefined = new HashSet<>();

    public UpgradeDraft(Version before) {
        super(before);
        this.before = before;
    }

    @Override
    public void define(Component<?>... components) {
        change(editor -> editor.define(Definitions.of(components), Set.of(DefineOption.FORCE)));
    }

    @Override
    public void define(Assemblage... assemblages) {
        CatalogChange change = change(editor -> editor.define(Definitions.of(assemblages), Set.of()));
        redefined.addAll(change.report().created().assemblages());
        redefined.addAll(change.report().updated().assemblages());
    }

    @Override
    public void deleteComponent(String name) {
        change(editor -> editor.deleteComponent(name, true));
    }

    @Override
    public void deleteAssemblage(String name) {
        change(editor -> editor.deleteAssemblage(name, true));
    }

    /** By name, what this step took from the assemblages that do not follow the game and that it did not redefine. */
    public Map<String, List<String>> losses() {
        Map<String, List<String>> losses = new LinkedHashMap<>(dropped);
        losses.keySet()
                .removeIf(name -> redefined.contains(name)
                        || before.catalog()
                                .findAssemblage(name)
                                .map(StoredAssemblage::followsGame)
                                .orElse(true));
        return losses;
    }

    /** A stored world opens whatever its size, and a save is judged as a whole once it has been upgraded. */
    @Override
    void claimGrowth() {}

    private CatalogChange change(Function<CatalogEditor, CatalogChange> plan) {
        CatalogChange change = redefine(CatalogEditor.Author.UPGRADE, plan);
        change.dropped()
                .forEach((name, what) ->
                        dropped.computeIfAbsent(name, key -> new ArrayList<>()).addAll(what));
        return change;
    }
}
