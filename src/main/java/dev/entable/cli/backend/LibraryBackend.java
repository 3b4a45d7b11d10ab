package dev.entable.cli.backend;

import dev.entable.CommitMode;
import dev.entable.Entable;
import dev.entable.LoadOption;
import dev.entable.LoadReport;
import dev.entable.MergeReport;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.definitions.DefinitionDocument;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.SqlResult;
import dev.entable.text.Wording;
import dev.entable.world.Query;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A database opened in this process, with no clocks. It is created only to hold a world. */
public final class LibraryBackend implements Backend {
    private final Options options;
    private final Options scratch;
    private final @Nullable Path file;

    /** The database's file and folders that were missing when it was opened, innermost first. */
    private final List<Path> created = new ArrayList<>();

    private @Nullable Entable store;

    public LibraryBackend(Options options, Options scratch, @Nullable Path file) {
        // step() waits for the disk in any mode, so background commits are as safe, and many ticks share one.
        this.options = options.withoutClocks().withCommitMode(CommitMode.BACKGROUND);
        this.scratch = scratch;
        this.file = file;
    }

    @Override
    public String place() {
        if (file == null) {
            return "in the database";
        }
        return "in " + Wording.quote(file.toString()) + (Files.notExists(file) ? ", which does not exist" : "");
    }

    @Override
    public List<String> worldNames() {
        return file != null && Files.notExists(file) ? List.of() : store().worldNames();
    }

    @Override
    public void create(String world) {
        store().create(world, WorldOptions.DEFAULT);
    }

    @Override
    public void delete(String world) {
        store().delete(world);
    }

    @Override
    public DefineReport apply(String world, DefinitionDocument document, DefineOption... options) {
        World existing = store().existing(world);
        return document.applyTo(existing::define, options);
    }

    @Override
    public long tick(String world, int count) {
        World existing = store().existing(world);
        existing.step(count);
        return existing.view().tick();
    }

    @Override
    public void save(String world, @Nullable PartChoice part, OutputStream out) {
        World existing = store().existing(world);
        if (part == null) {
            existing.save(existing.view(), out);
        } else {
            Query all = Query.all().includingInactive();
            Query query = part.where() == null ? all : all.where(part.where());
            existing.save(existing.view(), out, query, part.follow().toArray(String[]::new));
        }
    }

    @Override
    public LoadReport load(String world, InputStream save, LoadOption... loading) {
        if (List.of(loading).contains(LoadOption.DRY_RUN) && file != null && Files.notExists(file)) {
            try (Entable elsewhere = Entable.open(scratch)) {
                return elsewhere.check(save);
            }
        }
        return store().load(world, save, loading);
    }

    @Override
    public MergeReport merge(String world, InputStream save, LoadOption... merging) {
        return store().existing(world).merge(save, merging);
    }

    @Override
    public SqlResult sql(String world, String select) {
        return store().existing(world).sql(select);
    }

    @Override
    public Written sqlWrite(String world, String sql, boolean dryRun) {
        World existing = store().existing(world);
        long count = dryRun ? existing.dryRun(existing.sqlWriter(sql)) : existing.sqlWrite(sql);
        return new Written(existing.view().tick(), count);
    }

    @Override
    public void close() {
        if (store == null) {
            return;
        }
        boolean unused;
        try (Entable open = store) {
            unused = !created.isEmpty() && open.worldNames().isEmpty();
        }
        if (unused) {
            removeCreated();
        }
    }

    private Entable store() {
        if (store == null) {
            for (Path path = file; path != null && Files.notExists(path); path = path.getParent()) {
                created.add(path);
            }
            store = Entable.open(options);
        }
        return store;
    }

    /** Removes a database that was created for a load which was then refused, and so holds no world. */
    private void removeCreated() {
        try {
            for (Path path : created) {
                Files.deleteIfExists(path);
            }
        } catch (IOException e) {
            System.getLogger(LibraryBackend.class.getName())
                    .log(System.Logger.Level.DEBUG, "The unused database's folder stays.", e);
        }
    }
}
