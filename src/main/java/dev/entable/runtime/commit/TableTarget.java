package dev.entable.runtime.commit;

import dev.entable.catalog.Catalog;
import dev.entable.engine.Version;
import dev.entable.store.Attachment;
import dev.entable.store.WorldStore;
import dev.entable.store.journal.JournalMark;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;

/** Writes each version straight to the tables, as one transaction. */
public final class TableTarget implements CommitTarget {
    private final WorldStore tables;
    private final Meters meters;
    private volatile Version held;

    public TableTarget(WorldStore tables, Version held, Meters meters) {
        this.tables = tables;
        this.held = held;
        this.meters = meters;
    }

    @Override
    public void write(Version next, boolean fresh, List<Attachment> attachments) {
        commit(
                next,
                () -> fresh ? tables.replace(next, attachments) : tables.commit(next.since(held), attachments, null));
    }

    /** Writes the version at a place in the journal, which stays open. */
    void write(Version next, List<Attachment> attachments, JournalMark mark) {
        commit(next, () -> tables.commit(next.since(held), attachments, mark));
    }

    private void commit(Version next, LongSupplier transaction) {
        long start = System.nanoTime();
        long rows = transaction.getAsLong();
        meters.committed(System.nanoTime() - start, rows);
        held = next;
    }

    @Override
    public void verify() {
        tables.verify();
    }

    @Override
    public WorldStore finish() {
        return tables;
    }

    @Override
    public void close() {
        tables.close();
    }

    @Override
    public long tableTick() {
        return held.tick();
    }

    @Override
    public <T> T readTables(BiFunction<WorldStore, Catalog, T> reader) {
        return reader.apply(tables, held.catalog());
    }
}
