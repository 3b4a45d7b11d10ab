package dev.entable.store;

import dev.entable.catalog.Catalog;
import dev.entable.model.AuditEntry;
import dev.entable.model.AuditQuery;
import dev.entable.model.SqlResult;
import dev.entable.store.journal.JournalMark;
import dev.entable.store.journal.StoredJournal;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The tables of one claimed world. One thread at a time calls it, apart from where a method says otherwise. Each change is on disk
 * when its method returns, and is wholly there or wholly absent after a crash or a failure. After a failure the owner
 * closes this and claims again.
 *
 * <p>A change that alters or drops tables may instead be refused, with {@code BUSY} if another session holds them, and
 * with {@code INVALID_TABLES} if a user's constraint objects. The tables are then as they were, and still claimed.
 */
public interface WorldStore extends AutoCloseable {
    /** Migrates the tables, finishes or sweeps an interrupted change, and reads the world; empty if there is none. */
    Optional<Imported> load(ImportTarget target);

    /** Hands on the hash and the stamp of each idempotency key in the tables, oldest first. It follows {@link #load}. */
    default void readKeys(ObjLongConsumer<UUID> keys) {}

    /** The journal of a world that will be replaced without a {@link #load}. */
    default StoredJournal journal() {
        return StoredJournal.NONE;
    }

    /** Creates the world, or replaces its whole state, whatever its tables hold. Returns the rows written. */
    long replace(Snapshot snapshot, List<Attachment> attachments);

    /**
     * Writes a difference from what the tables hold, and returns the rows written. With a mark, that takes them to a
     * place at which a segment of the journal has begun, and deletes the other segments. Without one, it ends any
     * journal, as a replacement does.
     */
    long commit(Delta delta, List<Attachment> attachments, @Nullable JournalMark mark);

    /** Starts a segment of the journal, on disk. No append may be under way. */
    void beginSegment(JournalMark start);

    /** Adds the frame that follows a place to the newest segment, on disk. A commit may be under way. */
    void append(JournalMark after, byte[] frame);

    /** Stores whether the world is closed for outside edits. Any change of its settings stores that it is not. */
    default void setClosed(boolean closed) {}

    /** Refuses as {@link #delete} would now, and changes nothing. */
    default void checkDeletable() {}

    /** Drops the world, whatever its tables hold. */
    void delete();

    /** Throws if the claim has been lost, as when the connection has ended. Called about once a second when idle, so it also deletes what has expired. */
    void verify();

    /** Checks and runs one SELECT on a connection of its own, on the last commit. Any thread may call it. */
    SqlResult select(UserSql sql, Catalog catalog);

    /** As {@link #select}, to find what one UPDATE or DELETE would do. It writes nothing, and stops once {@code abandoned}. */
    RowChanges changesOf(UserSql sql, Catalog catalog, BooleanSupplier abandoned);

    /** The newest entries that match, as many as suit one reading; none only if none match. Any thread may call it. */
    List<AuditEntry> audit(AuditQuery query);

    /** The answer with this stamp, if the tables have it. Any thread may call it. */
    Optional<Attachment.KeptAnswer> answer(long stamp);

    /** Gives up the claim. Never throws. */
    @Override
    void close();
}
