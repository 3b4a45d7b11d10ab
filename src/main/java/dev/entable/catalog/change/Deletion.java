package dev.entable.catalog.change;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.ComponentCheck;
import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.catalog.change.CatalogEditor.Author;
import dev.entable.catalog.resolve.AssemblageResolver;
import dev.entable.catalog.resolve.Assemblages;
import dev.entable.catalog.resolve.ComponentSettings;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Values;
import dev.entable.text.Advice;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plans deleting a component or an assemblage, and takes it out of the assemblages that use it. */
final class Deletion {
    private final Edit edit;
    private final Catalog catalog;
    private final boolean force;

    Deletion(Edit edit, boolean force) {
        this.edit = edit;
        this.catalog = edit.catalog();
        this.force = force;
    }

    Catalog ofComponent(String name) {
        StoredComponent doomed = catalog.component(name);
        String culprit = "Component " + Wording.quote(name);
        if (doomed.ownedByGame() && edit.author() == Author.USER) {
            throw new EntableException(
                    ErrorCode.OWNED_BY_GAME,
                    culprit + " belongs to the world's game, whose systems rely on it. Remove it from the game first.");
        }
        if (name.equals(ComponentCheck.CHILD_OF)) {
            requireNoChildren();
        }
        Loss loss = new Loss();
        loss.addEntities(edit.usage().entitiesWith(doomed));
        List<StoredAssemblage> assemblages = rewriteUsers(
                catalog.assemblages(),
                user -> Assemblages.namesComponent(user, name::equals),
                loss,
                new Assemblages.Rewrite() {
                    @Override
                    public Optional<String> component(String used) {
                        return used.equals(name) ? Optional.empty() : Optional.of(used);
                    }
                });
        refuseUnforced(
                loss,
                culprit,
                "Remove it from them first, or force the deletion " + Advice.FORCE + ", which drops its values.");
        catalog.assemblages().forEach(user -> noteDropped(user, name));
        return catalog.next(List.of(doomed), List.of(), assemblages, edit.limits(), edit.problems(), Catalog.ANY_ROOM);
    }

    Catalog ofAssemblage(String name) {
        StoredAssemblage doomed = catalog.assemblage(name);
        String culprit = "Assemblage " + Wording.quote(name);
        if (edit.mustKeep(doomed)) {
            throw new EntableException(
                    ErrorCode.OWNED_BY_GAME,
                    culprit + " belongs to the world's game, whose systems may spawn it, so it cannot be deleted, even"
                            + " by force. Change it instead, or remove it from the game first.");
        }
        List<StoredAssemblage> others = new ArrayList<>(catalog.assemblages());
        others.remove(doomed);
        Loss loss = new Loss();
        loss.addEntities(edit.usage().entitiesFrom(doomed));
        List<StoredAssemblage> assemblages = rewriteUsers(
                others, user -> Assemblages.namesAssemblage(user, name::equals), loss, new Assemblages.Rewrite() {
                    @Override
                    public Optional<String> assemblage(String used) {
                        return used.equals(name) ? Optional.empty() : Optional.of(used);
                    }
                });
        refuseUnforced(loss, culprit, "Force the deletion " + Advice.FORCE + ": they stay, and no longer name it.");
        edit.dropped().add(name, "its whole definition");
        others.stream()
                .filter(user -> Assemblages.namesAssemblage(user.definition(), name::equals))
                .forEach(user -> edit.dropped().add(user.name(), "all that it took from " + name));
        return catalog.next(
                List.of(),
                List.of(),
                clearOpenReferences(assemblages),
                edit.limits(),
                edit.problems(),
                Catalog.ANY_ROOM);
    }

    private void noteDropped(StoredAssemblage user, String component) {
        for (Assemblage part : Assemblages.parts(user.definition())) {
            part.components().getOrDefault(component, Optional.empty()).ifPresent(values -> {
                if (values.asMap().isEmpty()) {
                    edit.dropped().add(user.name(), component);
                }
                values.asMap().forEach((field, value) -> edit.dropped().addValue(user.name(), component, field, value));
            });
        }
    }

    private void requireNoChildren() {
        List<String> parents = catalog.assemblages().stream()
                .filter(stored -> Assemblages.hasChildren(stored.definition()))
                .map(StoredAssemblage::name)
                .toList();
        if (!parents.isEmpty()) {
            throw new EntableException(
                    ErrorCode.WOULD_LOSE_DATA,
                    "Component 'ChildOf' cannot be deleted, even by force, while assemblages have children ("
                            + Wording.list(parents) + "). Remove their children first.");
        }
    }

    private static List<StoredAssemblage> rewriteUsers(
            List<StoredAssemblage> assemblages, Predicate<Assemblage> isUser, Loss loss, Assemblages.Rewrite rewrite) {
        List<StoredAssemblage> rewritten = new ArrayList<>();
        for (StoredAssemblage stored : assemblages) {
            if (isUser.test(stored.definition())) {
                loss.addAssemblage(stored.name());
                rewritten.add(stored.with(Assemblages.rewrite(stored.definition(), stored.name(), rewrite)));
            } else {
                rewritten.add(stored);
            }
        }
        return rewritten;
    }

    private void refuseUnforced(Loss loss, String culprit, String fix) {
        if (loss.any() && !force) {
            throw new EntableException(
                    ErrorCode.WOULD_LOSE_DATA, culprit + " is in use by " + loss.describe() + ". " + fix);
        }
    }

    /** A deleted assemblage takes its children with it, so each "@key" that named one of them becomes null. */
    private List<StoredAssemblage> clearOpenReferences(List<StoredAssemblage> assemblages) {
        Map<String, AssemblageResolver.Entry> entries = catalog.trial(assemblages, edit.limits());
        return assemblages.stream()
                .map(stored -> {
                    AssemblageResolver.Entry entry = entries.get(stored.name());
                    if (entry == null || entry.resolved().openReferences().isEmpty()) {
                        return stored;
                    }
                    Scope scope = new Scope(catalog, entry.resolved(), null);
                    return stored.with(Assemblages.rewrite(stored.definition(), stored.name(), scope));
                })
                .toList();
    }

    /** The children that one entity of an assemblage can name; as a rewrite, it clears references to others. */
    private record Scope(
            Catalog catalog,
            ResolvedAssemblage entity,
            @Nullable Scope outer) implements Assemblages.Rewrite {
        boolean has(String key) {
            return entity.children().containsKey(key) || (outer != null && outer.has(key));
        }

        @Override
        public Values values(String component, Values values) {
            Component<Values> definition = catalog.component(component).definition();
            Map<String, @Nullable Object> cleared = new LinkedHashMap<>(values.asMap());
            cleared.replaceAll((field, value) -> {
                Predicate<@Nullable Object> stays =
                        member -> ComponentSettings.childKeys(definition, field, member).stream()
                                .allMatch(this::has);
                return value instanceof List<?> members
                        ? members.stream().filter(stays).toList()
                        : stays.test(value) ? value : null;
            });
            return Values.of(cleared);
        }

        @Override
        public Scope child(String key) {
            return new Scope(catalog, Objects.requireNonNull(entity.children().get(key)), this);
        }
    }
}
