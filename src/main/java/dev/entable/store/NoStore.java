package dev.entable.store;

import dev.entable.catalog.Catalog;
import dev.entable.model.AuditEntry;
import dev.entable.model.AuditQuery;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.SqlResult;
import dev.entable.store.journal.JournalMark;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The store behind {@code Entable.inMemory()}: it keeps nothing, so a world exists only while it is open. */
public enum NoStore implements Store, WorldStore {
    INSTANCE;

    @Override
    public List<String> names() {
        return List.of();
    }

    @Override
    public boolean has(String name) {
        return false;
    }

    @Override
    public Optional<WorldStore> claim(String name, boolean evenIfClosed) {
        return Optional.of(this);
    }

    @Override
    public Optional<Summary> summary(String name) {
        return Optional.empty();
    }

    @Override
    public Optional<URI> owner(String name) {
        return Optional.empty();
    }

    @Override
    public boolean shared() {
        return false;
    }

    @Override
    public boolean healthy() {
        return true;
    }

    @Override
    public Optional<Imported> load(ImportTarget target) {
        return Optional.empty();
    }

    @Override
    public long replace(Snapshot snapshot, List<Attachment> attachments) {
        return 0;
    }

    @Override
    public long commit(Delta delta, List<Attachment> attachments, @Nullable JournalMark mark) {
        return 0;
    }

    @Override
    public void beginSegment(JournalMark start) {}

    @Override
    public void append(JournalMark after, byte[] frame) {}

    @Override
    public void delete() {}

    @Override
    public void verify() {}

    @Override
    public SqlResult select(UserSql sql, Catalog catalog) {
        throw noTables();
    }

    @Override
    public RowChanges changesOf(UserSql sql, Catalog catalog, BooleanSupplier abandoned) {
        throw noTables();
    }

    private static EntableException noTables() {
        return new EntableException(
                ErrorCode.INVALID_REQUEST,
                "An in-memory store has no tables to query. Open a folder, or the database jdbc:h2:mem:test.");
    }

    @Override
    public List<AuditEntry> audit(AuditQuery query) {
        throw new EntableException(
                ErrorCode.INVALID_REQUEST,
                "An in-memory store keeps no audit. Open a folder, or the database jdbc:h2:mem:test.");
    }

    @Override
    public Optional<Attachment.KeptAnswer> answer(long stamp) {
        return Optional.empty();
    }

    @Override
    public void close() {}
}
