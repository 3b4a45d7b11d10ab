package dev.entable.engine;

import dev.entable.catalog.CatalogEditor;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.world.Upgrade;
import dev.entable.world.View;
import java.util.Set;

/** The draft of one upgrade step. */
public final class UpgradeDraft extends Draft implements Upgrade {
    private final Version before;

    public UpgradeDraft(Version before) {
        super(before);
        this.before = before;
    }

    @Override
    public View before() {
        return before;
    }

    @Override
    public void define(Component<?>... components) {
        redefine(
                CatalogEditor.Author.UPGRADE,
                editor -> editor.define(Definitions.of(components), Set.of(DefineOption.FORCE)));
    }

    @Override
    public void deleteComponent(String name) {
        redefine(CatalogEditor.Author.UPGRADE, editor -> editor.deleteComponent(name, true));
    }

    @Override
    public void deleteAssemblage(String name) {
        redefine(CatalogEditor.Author.UPGRADE, editor -> editor.deleteAssemblage(name, true));
    }
}
