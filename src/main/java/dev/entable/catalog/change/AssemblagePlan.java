package dev.entable.catalog.change;

import dev.entable.catalog.AssemblageCheck;
import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.change.CatalogEditor.Author;
import dev.entable.catalog.resolve.Assemblages;
import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.model.Assemblage;
import dev.entable.model.ErrorCode;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the assemblages after a change: the given ones checked, and the others migrated. */
final class AssemblagePlan {
    private final Edit edit;
    private final Ids ids;
    private final Patches patches;
    private final Set<String> givenNames;
    private final Map<String, Assemblage> incoming;
    private final Map<String, String> oldNames;
    private final Map<String, String> renamed = new HashMap<>();
    private final List<StoredAssemblage> staying = new ArrayList<>();
    private final Outcomes outcomes = new Outcomes();

    AssemblagePlan(Edit edit, List<Assemblage> assemblages, Patches patches, ComponentPlan components) {
        this.edit = edit;
        this.patches = patches;
        List<StoredAssemblage> before = edit.catalog().assemblages();
        this.ids = new Ids(before.isEmpty() ? 0 : before.get(before.size() - 1).id());
        this.incoming = edit.byName(assemblages, Assemblage::name, "Assemblage", DefinitionProblems::assemblage);
        if (edit.author() == Author.GAME) {
            // A game patches only what it gives, so that its assemblages are the same in every world.
            incoming.putAll(patches.apply(incoming, Map.of(), components.soFar()));
        }
        this.givenNames = new LinkedHashSet<>(incoming.keySet());
        this.oldNames = Renames.match(
                incoming.values().stream()
                        .map(each -> new Renames.Claim(
                                each.name(), each.formerNames(), DefinitionProblems.assemblage(each.name())))
                        .toList(),
                name -> edit.catalog().findAssemblage(name).isPresent(),
                name -> "Assemblage " + Wording.quote(name),
                edit.problems());
        oldNames.forEach((name, oldName) -> {
            if (!name.equals(oldName)) {
                renamed.put(oldName, name);
                checkRename(oldName, name);
            }
        });
        for (StoredAssemblage stored : edit.catalog().assemblages()) {
            // One that a user changed keeps its contents, but takes the name by which the game now spawns it.
            if (edit.author() == Author.GAME && !stored.followsGame()) {
                incoming.remove(newName(stored.name()));
            }
            if (!incoming.containsKey(newName(stored.name()))) {
                staying.add(stored);
            }
        }
    }

    private void checkRename(String oldName, String name) {
        if (edit.mustKeep(edit.catalog().assemblage(oldName))) {
            edit.problems()
                    .add(
                            DefinitionProblems.assemblage(name) + "/renamedFrom",
                            ErrorCode.OWNED_BY_GAME,
                            "Assemblage " + Wording.quote(oldName)
                                    + " belongs to the world's game, whose systems spawn it by"
                                    + " that name. Remove renamedFrom to make a copy, or rename it in the game.");
        }
    }

    /** The given assemblages that are to be stored, and what the patches set. */
    Collection<Assemblage> incoming() {
        return Stream.concat(incoming.values().stream(), patches.settings().stream())
                .toList();
    }

    /** The stored assemblages that are not replaced. */
    List<StoredAssemblage> staying() {
        return staying;
    }

    Outcomes outcomes() {
        return outcomes;
    }

    /** Every assemblage afterwards. The given ones come first, so that a cycle is reported in one of them. */
    List<StoredAssemblage> store(ComponentPlan components) {
        Map<String, Assemblage> migrated = new HashMap<>();
        staying.forEach(old -> migrated.put(newName(old.name()), migrate(old.definition(), components.migrations())));
        if (edit.author() != Author.GAME && !patches.isEmpty()) {
            patch(migrated, components);
        }
        Map<String, StoredAssemblage> stored = new LinkedHashMap<>();
        for (Assemblage given : incoming.values()) {
            Assemblage accepted = AssemblageCheck.accept(
                    given, components.definitions(), edit.limits(), edit.problems(), edit.author() == Author.USER);
            if (!isRestatedByGame(accepted)) {
                edit.records()
                        .check(
                                accepted,
                                DefinitionProblems.assemblage(accepted.name()),
                                (field, pointer, refusal) -> edit.problems().addIn(accepted.name(), pointer, refusal));
            }
            stored.put(given.name(), store(accepted, components));
        }
        for (StoredAssemblage old : staying) {
            Assemblage next = Objects.requireNonNull(migrated.get(newName(old.name())));
            stored.put(next.name(), successor(old, next, old.followsGame() && edit.author() != Author.GAME));
        }
        for (String name : givenNames) {
            StoredAssemblage old = predecessor(name);
            Assemblage now = Objects.requireNonNull(stored.get(name)).definition();
            outcomes.add(name, old == null ? null : old.definition(), now);
        }
        return List.copyOf(stored.values());
    }

    /** A stored assemblage is patched once it is migrated, and from then on counts as given. */
    private void patch(Map<String, Assemblage> migrated, ComponentPlan components) {
        Map<String, Assemblage> patched = patches.apply(incoming, migrated, components.definitions());
        renamed.forEach((oldName, name) -> {
            if (patched.containsKey(oldName)) {
                edit.problems()
                        .add(
                                DefinitionProblems.assemblage(oldName),
                                ErrorCode.INVALID_DEFINITION,
                                "Assemblage " + Wording.quote(oldName) + " would be created anew, as the same document"
                                        + " renames it to " + Wording.quote(name) + ". Give the row the new name.");
            }
        });
        incoming.putAll(patched);
        givenNames.addAll(patched.keySet());
        patched.keySet().stream().filter(migrated::containsKey).forEach(name -> oldNames.put(name, name));
        staying.removeIf(old -> patched.containsKey(old.name()));
    }

    /** A game gives its assemblages at every opening, and what is stored already must not keep the world shut. */
    private boolean isRestatedByGame(Assemblage accepted) {
        StoredAssemblage old = predecessor(accepted.name());
        return edit.author() == Author.GAME && old != null && accepted.equals(old.definition());
    }

    private StoredAssemblage store(Assemblage accepted, ComponentPlan components) {
        StoredAssemblage old = predecessor(accepted.name());
        if (old == null) {
            return new StoredAssemblage(ids.next(), accepted, edit.author() != Author.USER);
        }
        boolean changedByUser = edit.author() == Author.USER && !accepted.equals(old.definition());
        return successor(old, accepted, changedByUser ? isAsInGame(accepted, components) : old.followsGame());
    }

    private boolean isAsInGame(Assemblage accepted, ComponentPlan components) {
        Assemblage original = edit.fromGame().get(accepted.name());
        return original != null
                && accepted.equals(AssemblageCheck.accept(
                        original, components.definitions(), edit.limits(), new DefinitionProblems(), false));
    }

    private @Nullable StoredAssemblage predecessor(String name) {
        String oldName = oldNames.get(name);
        return oldName == null ? null : edit.catalog().assemblage(oldName);
    }

    private static StoredAssemblage successor(StoredAssemblage old, Assemblage definition, boolean follows) {
        return old.followsGame() == follows
                ? old.with(definition)
                : new StoredAssemblage(old.id(), definition, follows);
    }

    private String newName(String oldName) {
        return renamed.getOrDefault(oldName, oldName);
    }

    private Assemblage migrate(Assemblage old, Map<String, Migration> migrations) {
        boolean affected = renamed.containsKey(old.name())
                || (!renamed.isEmpty() && Assemblages.namesAssemblage(old, renamed::containsKey))
                || (!migrations.isEmpty() && Assemblages.namesComponent(old, migrations::containsKey));
        if (!affected) {
            return old;
        }
        return Assemblages.rewrite(old, newName(old.name()), new Assemblages.Rewrite() {
            @Override
            public Optional<String> assemblage(String name) {
                return Optional.of(newName(name));
            }

            @Override
            public Optional<String> component(String name) {
                Migration migration = migrations.get(name);
                return Optional.of(migration == null ? name : migration.newName());
            }

            @Override
            public Values values(String component, Values values) {
                Migration migration = migrations.get(component);
                return migration == null ? values : migration.migrateSettings(old.name(), values);
            }
        });
    }
}
