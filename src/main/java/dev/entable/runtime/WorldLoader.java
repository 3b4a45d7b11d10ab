package dev.entable.runtime;

import dev.entable.CommitMode;
import dev.entable.LoadReport;
import dev.entable.WorldOptions;
import dev.entable.catalog.Catalog;
import dev.entable.engine.EntityImport;
import dev.entable.engine.Hierarchy;
import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.engine.journal.JournalEncoder;
import dev.entable.engine.journal.JournalReplay;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.runtime.commit.Attachments;
import dev.entable.runtime.commit.JournalTarget;
import dev.entable.runtime.game.GameRegistry;
import dev.entable.runtime.game.GameUpgrader;
import dev.entable.save.read.SaveReader;
import dev.entable.store.Attachment;
import dev.entable.store.Attachment.KeptAnswer;
import dev.entable.store.Header;
import dev.entable.store.Heap;
import dev.entable.store.Imported;
import dev.entable.store.NoStore;
import dev.entable.store.Store;
import dev.entable.store.WorldRefusals;
import dev.entable.store.WorldStore;
import dev.entable.store.journal.BadJournal;
import dev.entable.text.LazyLogger;
import dev.entable.world.Game;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads, creates and replaces the tables of worlds, up to the point where a world can start to run on them. It refuses
 * a closed world, unless it {@code takesClosed} ones.
 */
record WorldLoader(Store store, GameRegistry games, StoreSettings settings, boolean takesClosed) {
    private static final System.Logger LOG = new LazyLogger(WorldLoader.class);

    /**
     * A version that fits its game.
     *
     * @param version the state
     * @param game null if it has none, or that is not installed
     * @param repairs what was done to it on the way, and what its game warns of
     * @param upgrade the one among the repairs that is no cause for concern, if the game was upgraded
     */
    record Prepared(
            Version version,
            @Nullable Game game,
            List<String> repairs,
            @Nullable String upgrade) {
        Prepared(Version version, @Nullable Game game, List<String> repairs) {
            this(version, game, repairs, null);
        }

        /** Logs the repairs, once this has become the state of a world. */
        void log(String world) {
            for (String note : repairs) {
                LOG.log(note.equals(upgrade) ? Level.INFO : Level.WARNING, "World '" + world + "': " + note);
            }
        }

        /** This as the next in a history. If the upgrade has touched any rows, it counts as having copied them all. */
        Revision revisionOf(Version before) {
            boolean copied = !version.since(before).touchedComponents().isEmpty();
            return new Revision(
                    version,
                    Revision.API,
                    Map.of(),
                    copied ? version.bytes() : version.catalog().bytes());
        }

        /**
         * Puts this version in the place of worlds of {@code replacedBytes}, if there is room. An eighth is forgiven,
         * because rows that are read again fall into other pages, and whatever was accepted must load.
         */
        <T> T admit(long replacedBytes, Supplier<T> install) {
            try (Heap.Claim claim = new Heap.Claim()) {
                claim.keep(version.bytes() / 8 * 7 - replacedBytes, "The world");
                return install.get();
            }
        }

        LoadReport report() {
            Catalog catalog = version.catalog();
            return new LoadReport(
                    version.tick(),
                    version.entityCount(),
                    catalog.components().size(),
                    catalog.assemblages().size(),
                    repairs);
        }
    }

    /** Claimed tables, and what they hold: by themselves, or with the backlog of their journal. */
    record Opened(
            WorldStore tables,
            Version version,
            @Nullable Game game,
            JournalTarget.@Nullable Backlog backlog,
            IdempotencyKeys keys) {}

    WorldLoader(Store store, GameRegistry games, StoreSettings settings) {
        this(store, games, settings, false);
    }

    WorldLoader evenIfClosed() {
        return new WorldLoader(store, games, settings, true);
    }

    /** Claims a name and hands over its tables. The claim is given up if the work fails or finds nothing. */
    <T> Optional<T> claiming(String name, Function<WorldStore, Optional<T>> work) {
        WorldStore tables = store.claim(name, takesClosed).orElseThrow(() -> WorldRefusals.ownedElsewhere(name));
        Optional<T> result = Optional.empty();
        try {
            result = work.apply(tables);
            return result;
        } catch (OutOfMemoryError e) {
            throw Heap.exhausted("World '" + name + "'");
        } finally {
            if (result.isEmpty()) {
                tables.close();
            }
        }
    }

    /**
     * Opens a stored world: it finishes outside edits, replays the journal and upgrades the game. That is
     * {@code preferred} if it fits. {@code afterFailure}, the tables must take the journal first: a world whose tables
     * keep failing would otherwise come back each second, and its journal would grow without bound.
     */
    Optional<Opened> open(String name, @Nullable Game preferred, boolean afterFailure) {
        return claiming(
                name,
                tables -> tables.load(EntityImport.STORED)
                        .map(imported -> open(name, tables, imported, preferred, afterFailure)));
    }

    private Opened open(
            String name, WorldStore tables, Imported imported, @Nullable Game preferred, boolean afterFailure) {
        Version stored = (Version) imported.snapshot();
        Recovery recovery = Recovery.of(imported, settings, ErrorCode.INVALID_TABLES);
        Prepared prepared = prepare(recovery.version(), recovery.notes(), preferred);
        Version version = prepared.version()
                .withLocal(local -> marked(local.mayLoseTicks() ? local.withEpoch(local.epoch() + 1) : local));
        // Where the journal goes on, readers need not wait for the tables to take it.
        boolean goesOn = settings.commitMode() == CommitMode.JOURNAL
                && !afterFailure
                && recovery.backlog() != null
                && imported.repairs().isEmpty()
                && JournalEncoder.canEncode(stored, version)
                && version.header().equals(recovery.version().header());
        List<Attachment> attachments = new ArrayList<>(recovery.attachments());
        IdempotencyKeys keys = noKeys();
        tables.readKeys(keys::add);
        attachments.stream().filter(KeptAnswer.class::isInstance).forEach(answer -> keys.add((KeptAnswer) answer));
        attachments.addAll(Attachments.ofUpgrade(recovery.version(), prepared.version()));
        if (!imported.repairs().isEmpty()) {
            tables.replace(version, attachments);
        } else if (version != stored && !goesOn) {
            tables.commit(version.since(stored), attachments, null);
        }
        prepared.log(name);
        Hierarchy.storedCycle(version).ifPresent(cycle -> LOG.log(Level.WARNING, "World '" + name + "': " + cycle));
        return new Opened(tables, version, prepared.game(), goesOn ? recovery.backlog() : null, keys);
    }

    IdempotencyKeys noKeys() {
        return new IdempotencyKeys(settings.limits(), hasDatabase(), System::currentTimeMillis);
    }

    /** Writes a new world's tables, once {@code check} has passed under the claim. */
    Opened write(String name, Prepared prepared, Runnable check) {
        Prepared fresh =
                new Prepared(prepared.version().withLocal(WorldLoader::identified), prepared.game(), List.of());
        return claiming(name, tables -> {
                    check.run();
                    return Optional.of(replace(tables, fresh, Revision.API, List.of()));
                })
                .orElseThrow();
    }

    private Opened replace(WorldStore tables, Prepared prepared, String by, List<Attachment> earlier) {
        Version version = prepared.version().withLocal(this::marked);
        List<Attachment> attachments = new ArrayList<>(earlier);
        if (hasDatabase()) {
            attachments.addAll(Attachments.ofRestart(Version.empty(version.header(), settings.limits()), version, by));
        }
        tables.replace(version, attachments);
        return new Opened(tables, version, prepared.game(), null, noKeys());
    }

    private static Header.Local identified(Header.Local local) {
        return local.withIdentity(ThreadLocalRandom.current().nextLong());
    }

    /** Drops a stored world that is not open, without reading it. */
    void delete(String name) {
        claiming(name, tables -> {
            tables.delete();
            return Optional.empty();
        });
    }

    /**
     * Replaces a stored world that is not open, without reading it: a load must also mend one that is broken.
     *
     * @param known the settings that this process last had, in case the tables no longer tell them
     */
    Opened overwrite(String name, Prepared save, Header.Local known) {
        Header.Local old;
        try {
            old = store.summary(name).map(summary -> summary.header().local()).orElse(known);
        } catch (EntableException unreadable) {
            if (unreadable.code() == ErrorCode.BUSY) {
                // The tables are whole, and going on without their epoch would use an old one again.
                throw unreadable;
            }
            old = known.identity() == 0 ? identified(known) : known;
        }
        Header.Local next = Header.Local.NEW
                .withEpoch(Math.max(old.epoch(), known.epoch()) + 1)
                .withHistory(old.history())
                .withSpeed(old.speed())
                .withIdentity(old.identity());
        Prepared prepared = new Prepared(save.version().withLocal(local -> next), save.game(), List.of());
        return claiming(name, tables -> Optional.of(replace(tables, prepared, Attachments.LOAD, auditLeftIn(tables))))
                .orElseThrow();
    }

    /** The entries that a crash left in the journal. Their changes were acknowledged, and a load must not erase that. */
    private static List<Attachment> auditLeftIn(WorldStore tables) {
        List<Attachment> audit = new ArrayList<>();
        try {
            tables.journal().read(frame -> audit.addAll(JournalReplay.auditOf(frame)));
        } catch (BadJournal damaged) {
            // A load must mend this too, so it keeps the entries before the damage.
        }
        return audit;
    }

    Prepared create(WorldOptions options) {
        String game = settings.newWorld().apply(options).game();
        return create(options, game == null ? null : games.get(game));
    }

    Prepared create(WorldOptions options, @Nullable Game game) {
        StoreSettings.NewWorld world = settings.newWorld().apply(options);
        Header.Local local = Header.Local.NEW.withHistory(WorldRefusals.checkHistory(world.history()));
        Header header = new Header(
                0, 1, world.seed(), WorldRefusals.checkTickRate(world.tickRate()), null, 0, List.of(), local);
        if (game == null) {
            return new Prepared(Version.empty(header, settings.limits()), null, List.of());
        }
        return new Prepared(games.upgrader(game).create(header, world.populate()), game, List.of());
    }

    /** A save as it is written, but for the edits that reading it finished. */
    record Saved(Version version, List<String> repairs, boolean partial) {}

    Saved read(InputStream save) {
        try (Heap.Claim claim = new Heap.Claim()) {
            Imported imported = SaveReader.read(save, settings.limits(), EntityImport.within(claim));
            Recovery recovery = Recovery.of(imported, settings, ErrorCode.INVALID_SAVE);
            return new Saved(
                    recovery.version().withLocal(local -> Header.Local.NEW), recovery.notes(), imported.partial());
        } catch (OutOfMemoryError e) {
            throw Heap.exhausted("The save");
        }
    }

    Prepared prepare(Saved save) {
        try {
            List<String> notes = new ArrayList<>(save.repairs());
            Hierarchy.storedCycle(save.version()).ifPresent(notes::add);
            return prepare(save.version(), List.copyOf(notes), null);
        } catch (OutOfMemoryError e) {
            throw Heap.exhausted("The save");
        }
    }

    /** A state that is stored, saved or comes from a running world, without what is transient, as its game needs it. */
    Prepared prepare(Version given, List<String> repairs, @Nullable Game preferred) {
        return prepare(given, repairs, preferred, null);
    }

    /** For a reload, which must keep within the game's reach whatever the {@code running} build can read. */
    Prepared prepare(Version given, List<String> repairs, @Nullable Game preferred, @Nullable Game running) {
        Version version = given.withoutTransientState();
        Header header = version.header();
        Game game = preferred != null && preferred.name().equals(header.game()) ? preferred : games.find(header.game());
        if (game == null) {
            return new Prepared(version, null, repairs);
        }
        List<String> notes = new ArrayList<>(repairs);
        String upgrade = null;
        if (header.gameVersion() < game.version()) {
            upgrade = "Upgraded the game '" + game.name() + "' from version " + header.gameVersion() + " to "
                    + game.version() + ".";
            notes.add(upgrade);
        }
        GameUpgrader.Upgraded upgraded =
                games.upgrader(game).upgrade(version, running == null ? null : games.upgrader(running));
        notes.addAll(upgraded.warnings());
        return new Prepared(upgraded.version(), game, List.copyOf(notes), upgrade);
    }

    /** What loading a save as this world would do, which includes dropping what users attached to its tables. */
    LoadReport report(String name, Prepared save) {
        List<String> notes = new ArrayList<>(save.repairs());
        notes.addAll(store.lossesOfLoad(name, save.version().catalog()));
        return new Prepared(save.version(), save.game(), List.copyOf(notes)).report();
    }

    boolean hasDatabase() {
        return store != NoStore.INSTANCE;
    }

    /** The mark tells the next opening whether ticks that readers saw may have been lost. */
    private Header.Local marked(Header.Local local) {
        return local.withMayLoseTicks(settings.commitMode() == CommitMode.BACKGROUND);
    }
}
