package dev.entable.runtime.game;

import dev.entable.catalog.GameRecords;
import dev.entable.catalog.StoredComponent;
import dev.entable.catalog.change.CatalogEditor;
import dev.entable.catalog.change.Patches;
import dev.entable.definitions.DefinitionDocument;
import dev.entable.engine.Draft;
import dev.entable.engine.TickDraft;
import dev.entable.engine.UpgradeDraft;
import dev.entable.engine.Version;
import dev.entable.engine.tick.LastTurn;
import dev.entable.model.Assemblage;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.runtime.tick.SkippedEventLog;
import dev.entable.store.Header;
import dev.entable.store.WorldRefusals;
import dev.entable.text.Wording;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Upgrade;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Brings a version up to a game: upgrade steps, definitions, starting entities. It writes nothing to the tables. */
public record GameUpgrader(Game game, DefinitionDocument files, Limits limits) {
    /**
     * A world that fits the game.
     *
     * @param warnings what its owner should mend, in whole sentences
     */
    public record Upgraded(Version version, List<String> warnings) {}

    /** The first version of a new world. */
    public Version create(Header header, boolean populate) {
        Version defined = define(Version.empty(header.withGame(game.name(), game.version()), limits));
        if (!populate) {
            return defined;
        }
        TickDraft draft = new TickDraft(defined, 0, List.of(), new SkippedEventLog("The game '" + game.name() + "'"));
        return attempt(draft, ErrorCode.SYSTEM_FAILED, "could not spawn its starting entities", () -> {
            draft.run("populate", game.population(), LastTurn.NONE);
            return draft.finish().version();
        });
    }

    /** A world that had no game, with this one. No upgrade step runs, since it holds no earlier version's data. */
    public Version adopt(Version world) {
        String details;
        try {
            Version version = define(world.with(world.header().withGame(game.name(), game.version())));
            List<String> unreadable = UnreadableValues.in(version, records(), GameRecords.NONE);
            if (unreadable.isEmpty()) {
                return version;
            }
            details = String.join("\n", unreadable);
        } catch (EntableException e) {
            if (e.code() != ErrorCode.WOULD_LOSE_DATA) {
                throw e;
            }
            details = String.valueOf(e.getMessage());
        }
        throw new EntableException(
                ErrorCode.UPGRADE_FAILED,
                "The game '" + game.name() + "' does not fit the world, which is unchanged. First make the world's"
                        + " components fit the game's of the same names, or rename them.\n" + details);
    }

    /**
     * A stored or saved world of this game, as this version of the game needs it.
     *
     * @param running in a reload, the build that the world has now. Nothing that it can read may go out of reach
     */
    public Upgraded upgrade(Version stored, @Nullable GameUpgrader running) {
        int from = stored.header().gameVersion();
        if (from > game.version()) {
            throw new EntableException(
                    ErrorCode.NEWER_VERSION,
                    "The world was written by version " + from + " of the game '" + game.name() + "', and version "
                            + game.version() + " is installed. Install version " + from + " or newer.");
        }
        Version version = stored.checkedBy(GameRecords.NONE);
        Map<String, List<String>> losses = new LinkedHashMap<>();
        for (Map.Entry<Integer, Consumer<Upgrade>> step : game.upgrades().entrySet()) {
            if (step.getKey() > from) {
                UpgradeDraft draft = new UpgradeDraft(version);
                version = attempt(
                        draft, ErrorCode.UPGRADE_FAILED, "failed in its upgrade to version " + step.getKey(), () -> {
                            step.getValue().accept(draft);
                            return draft.finish().version().withoutTransientState();
                        });
                draft.losses()
                        .forEach((name, what) -> losses.computeIfAbsent(name, key -> new ArrayList<>())
                                .addAll(what));
            }
        }
        try {
            version = define(version);
        } catch (EntableException e) {
            if (e.code() != ErrorCode.WOULD_LOSE_DATA) {
                throw e;
            }
            throw misfit(
                    "raise the version and drop the values in an upgrade step with define(...)",
                    String.valueOf(e.getMessage()),
                    e);
        }
        List<String> unreadable = UnreadableValues.in(version, records(), GameRecords.NONE);
        if (from < game.version()) {
            refuse(unreadable, "rewrite the values in an upgrade step");
        }
        if (running != null) {
            refuse(
                    unreadable.isEmpty() ? unreadable : UnreadableValues.in(version, records(), running.records()),
                    "raise the version and rewrite the values in an upgrade step");
            refuse(
                    orphans(version, running),
                    "raise the version and drop the rows in an upgrade step with deleteComponent(...)");
        }
        List<String> warnings = new ArrayList<>();
        losses.forEach((name, what) -> warnings.add("Assemblage " + Wording.quote(name)
                + ", which was changed or made in this world, lost " + Wording.list(what)
                + " in the upgrade. Define it again with what replaces that."));
        warnings.addAll(missedComponents(stored, version));
        // At its own version a world opens whatever it holds, or nobody could mend it.
        unreadable.forEach(value -> warnings.add(value + " A system that reads it will fail until it is changed."));
        return new Upgraded(version.with(version.header().withGame(game.name(), game.version())), warnings);
    }

    /** Names the components with rows that the running build declares, and this one has left behind. */
    private List<String> orphans(Version upgraded, GameUpgrader running) {
        Set<String> dropped = new HashSet<>();
        running.definitions().components().forEach(component -> dropped.add(component.name()));
        definitions().components().forEach(component -> dropped.remove(component.name()));
        return upgraded.catalog().components().stream()
                .map(StoredComponent::name)
                .filter(name -> dropped.contains(name)
                        && upgraded.query(Query.all().with(name).includingInactive())
                                        .count()
                                > 0)
                .map(name -> "Component " + Wording.quote(name) + " has rows, and the game no longer declares it.")
                .toList();
    }

    private void refuse(List<String> misfits, String fix) {
        if (!misfits.isEmpty()) {
            throw misfit(fix, String.join("\n", misfits), null);
        }
    }

    private EntableException misfit(String fix, String details, @Nullable Throwable cause) {
        return new EntableException(
                ErrorCode.UPGRADE_FAILED,
                "Version " + game.version() + " of the game '" + game.name() + "' does not fit the stored world, which"
                        + " is unchanged. In the game, mark a renamed record, field or enum constant with"
                        + " @RenamedFrom, or " + fix + ".\n" + details,
                cause);
    }

    /** Names the changed assemblages that lack a new component, which the game's definition of them has. */
    private List<String> missedComponents(Version before, Version after) {
        List<String> added = after.catalog().components().stream()
                .map(StoredComponent::name)
                .filter(name -> before.catalog().findComponent(name).isEmpty())
                .toList();
        List<String> warnings = new ArrayList<>();
        Map<String, Assemblage> originals = added.isEmpty() ? Map.of() : new TreeMap<>(assemblages());
        originals.forEach((name, original) -> {
            List<String> missed = added.stream()
                    .filter(component -> original.components()
                                    .getOrDefault(component, Optional.empty())
                                    .isPresent()
                            && !after.resolve(name).components().containsKey(component))
                    .toList();
            if (!missed.isEmpty()) {
                warnings.add("Assemblage " + Wording.quote(name) + " was changed in this world, so it does not get "
                        + Wording.list(missed) + ", which the game now gives it. Add that to it.");
            }
        });
        return warnings;
    }

    private GameRecords records() {
        return GameRecords.of(game.definitions().components());
    }

    private Definitions definitions() {
        return game.definitions().and(files.definitions());
    }

    /** The game's assemblages by name, as written in Java and in its files. */
    Map<String, Assemblage> assemblages() {
        return Patches.assemblagesOf(definitions());
    }

    private Version define(Version version) {
        Draft draft = new UpgradeDraft(version.checkedBy(records()));
        BiFunction<Definitions, DefineOption[], DefineReport> apply = (bundled, options) -> draft.redefine(
                        CatalogEditor.Author.GAME,
                        editor -> editor.define(game.definitions().and(bundled), Set.of()))
                .report();
        try {
            files.applyTo(apply);
            return draft.finish().version();
        } finally {
            draft.end();
        }
    }

    private Version attempt(Draft draft, ErrorCode code, String what, Supplier<Version> work) {
        Version result = null;
        try {
            result = work.get();
            return result;
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            throw new EntableException(
                    code,
                    "The game '" + game.name() + "' " + what + ", and nothing was changed. Mend the game. The cause: "
                            + WorldRefusals.describe(e),
                    e);
        } finally {
            draft.end();
            HeldObjects objects = new HeldObjects();
            objects.note(draft.closeables());
            objects.closeAllBut(result);
        }
    }
}
