package dev.entable.sql;

import dev.entable.catalog.Catalog;
import dev.entable.model.AuditEntry;
import dev.entable.model.AuditQuery;
import dev.entable.model.EntableException;
import dev.entable.model.Limits;
import dev.entable.model.SqlResult;
import dev.entable.sql.attachment.AnswerTable;
import dev.entable.sql.attachment.AttachmentStore;
import dev.entable.sql.attachment.AuditReader;
import dev.entable.sql.jdbc.Database;
import dev.entable.sql.jdbc.Session;
import dev.entable.sql.jdbc.TableHandover;
import dev.entable.sql.jdbc.TablePlan;
import dev.entable.sql.jdbc.Work;
import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.sql.journal.WorldJournal;
import dev.entable.sql.select.SelectRunner;
import dev.entable.sql.tables.BatchCache;
import dev.entable.sql.tables.ClosedMark;
import dev.entable.sql.tables.DeltaWriter;
import dev.entable.sql.tables.Migrations;
import dev.entable.sql.tables.SnapshotWriter;
import dev.entable.sql.tables.TableSwitch;
import dev.entable.sql.tables.WorldReader;
import dev.entable.store.Attachment;
import dev.entable.store.Delta;
import dev.entable.store.Header;
import dev.entable.store.ImportTarget;
import dev.entable.store.Imported;
import dev.entable.store.RowChanges;
import dev.entable.store.Snapshot;
import dev.entable.store.UserSql;
import dev.entable.store.WorldStore;
import dev.entable.store.journal.JournalMark;
import dev.entable.store.journal.StoredJournal;
import dev.entable.store.rows.Layout;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** One claimed world, on the session that holds the claim. */
final class SqlWorldStore implements WorldStore {
    private final Database database;
    private final Session session;
    private final WorldSchema schema;
    private final WorldSchema unfinished;
    private final BatchCache batches;
    private final WorldJournal journal;
    private final AttachmentStore attached;
    private final SelectRunner selects;
    private final Limits limits;
    private final Consumer<SqlWorldStore> onClose;
    private final AtomicBoolean closed = new AtomicBoolean();

    SqlWorldStore(
            Database database,
            Session session,
            String world,
            SelectRunner selects,
            Limits limits,
            Consumer<SqlWorldStore> onClose) {
        this.database = database;
        this.session = session;
        this.schema = WorldSchema.of(session, world);
        this.unfinished = WorldSchema.unfinished(session, world);
        this.batches = new BatchCache(schema);
        this.journal = new WorldJournal(database, schema, world);
        this.attached = new AttachmentStore(schema, limits);
        this.selects = selects;
        this.limits = limits;
        this.onClose = onClose;
    }

    @Override
    public Optional<Imported> load(ImportTarget target) {
        return transact(() -> {
            OptionalInt version = recover();
            if (version.isEmpty()) {
                return Optional.empty();
            }
            if (version.getAsInt() < Migrations.LATEST) {
                // A table that is missing would only make the migration fail, with no word of the cause.
                new WorldReader(schema).requireFixedTables();
                Migrations.apply(schema);
            }
            Imported tables = new WorldReader(schema).read(limits, target);
            // Not in a migration: PostgreSQL may refuse an update until the reading has given the table a replica
            // identity.
            session.change(
                    "UPDATE " + schema.qualified(Layout.WORLD.name())
                            + " SET format_version = ? WHERE format_version < ?",
                    Header.FORMAT_VERSION,
                    Header.FORMAT_VERSION);
            AttachmentStore.create(schema);
            attached.expire();
            return Optional.of(tables.with(this::readJournal));
        });
    }

    @Override
    public StoredJournal journal() {
        return transact(this::recover).isPresent() ? this::readJournal : StoredJournal.NONE;
    }

    /** A bad journal leaves the session as it is, so that it can be discarded. */
    private Optional<JournalMark> readJournal(Consumer<byte[]> frames) {
        return database.call(() -> {
            try {
                return journal.read(frames);
            } finally {
                session.endReading();
            }
        });
    }

    @Override
    public void readKeys(ObjLongConsumer<UUID> keys) {
        transact(Work.of(() -> new AnswerTable(schema).readKeys(keys)));
    }

    @Override
    public long replace(Snapshot snapshot, List<Attachment> attachments) {
        return transact(() -> {
            OptionalInt version = recover();
            return version.isPresent()
                    ? overwrite(snapshot, attachments, version.getAsInt())
                    : create(snapshot, attachments);
        });
    }

    @Override
    public long commit(Delta delta, List<Attachment> attachments, @Nullable JournalMark mark) {
        return database.call(() -> write(() -> {
            long rows = new DeltaWriter(schema, batches, delta).commit(selects, () -> {
                if (!attachments.isEmpty()) {
                    attached.write(attachments);
                }
                if (attached.expiryIsDue()) {
                    attached.expire();
                }
                journal.move(mark);
            });
            journal.moved(mark);
            return rows;
        }));
    }

    @Override
    public void beginSegment(JournalMark start) {
        database.run(() -> journal.beginSegment(start));
    }

    @Override
    public void append(JournalMark after, byte[] frame) {
        database.run(() -> journal.append(after, frame));
    }

    @Override
    public void setClosed(boolean value) {
        transact(Work.of(() -> new ClosedMark(schema).set(value)));
    }

    @Override
    public void checkDeletable() {
        if (database.shared()) {
            transact(Work.of(() -> selects.without(session.handover(schema, TablePlan.dropping(schema))::lock)));
        }
    }

    @Override
    public void delete() {
        transact(() -> {
            unfinished.dropIfExists();
            if (schema.exists()) {
                Migrations.check(schema);
                batches.clear();
                TableHandover handover = session.handover(schema, TablePlan.dropping(schema));
                List<String> losses = handover.losses();
                selects.without(() -> {
                    handover.lock();
                    schema.renameTo(unfinished);
                });
                TableSwitch.report(losses);
                unfinished.dropIfExists();
            }
            journal.clear();
            return true;
        });
    }

    @Override
    public void verify() {
        database.run(session::ping);
        if (attached.expiryIsDue()) {
            transact(Work.of(attached::expire));
        }
    }

    @Override
    public SqlResult select(UserSql sql, Catalog catalog) {
        return database.call(() -> selects.run(sql, catalog));
    }

    @Override
    public RowChanges changesOf(UserSql sql, Catalog catalog, BooleanSupplier abandoned) {
        return database.call(() -> selects.changesOf(sql, catalog, abandoned));
    }

    @Override
    public List<AuditEntry> audit(AuditQuery query) {
        return database.call(() -> selects.read(tables -> new AuditReader(tables, limits, query).read()));
    }

    @Override
    public Optional<Attachment.KeptAnswer> answer(long stamp) {
        return database.call(() -> selects.read(tables -> new AnswerTable(tables).find(stamp)));
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            database.run(() -> {
                journal.close();
                session.close();
            });
            onClose.accept(this);
        }
    }

    /** Drops what an interrupted creation or deletion left. */
    void sweep() {
        transact(Work.of(unfinished::dropIfExists));
    }

    /** Does work and leaves no transaction open, which would keep old row versions alive. */
    private <T> T transact(Work<T> work) {
        return database.call(() -> write(() -> {
            T result = work.call();
            session.commit();
            return result;
        }));
    }

    /**
     * Rolls back after a refusal. After any other failure it closes the session, so that nothing can commit the rest.
     */
    private <T> T write(Work<T> work) throws SQLException {
        try {
            return work.call();
        } catch (EntableException refusal) {
            session.rollback();
            batches.clear();
            throw refusal;
        } catch (SQLException | RuntimeException | Error failure) {
            session.close();
            throw failure;
        }
    }

    /** Finishes or undoes what a crash interrupted, and shuts former owners out. Returns the schema's version, if it exists. */
    private OptionalInt recover() throws SQLException {
        unfinished.dropIfExists();
        if (!schema.exists()) {
            return OptionalInt.empty();
        }
        int version = Migrations.check(schema);
        TableSwitch.recover(schema);
        journal.takeOver();
        return OptionalInt.of(version);
    }

    private long create(Snapshot snapshot, List<Attachment> attachments) throws SQLException {
        journal.clear();
        unfinished.create();
        Migrations.create(unfinished);
        SnapshotWriter writer = new SnapshotWriter(unfinished, snapshot);
        writer.fillFixed(table -> table);
        writer.buildKnowledge(snapshot.catalog().components(), (table, oftenUpdated) -> {
            session.create(unfinished, table, oftenUpdated);
            return table;
        });
        session.guard(unfinished, Layout.tableNames(snapshot.catalog()));
        AttachmentStore.create(unfinished);
        new AttachmentStore(unfinished, limits).write(attachments);
        unfinished.renameNewTo(schema);
        return writer.rows();
    }

    /** Replaces the tables, not the schema, which may hold a user's own tables and grants. */
    private long overwrite(Snapshot snapshot, List<Attachment> attachments, int version) throws SQLException {
        AttachmentStore.create(schema);
        TableSwitch tables = new TableSwitch(schema, TablePlan.overwriting(schema, snapshot.catalog()));
        SnapshotWriter writer = new SnapshotWriter(schema, snapshot);
        writer.fillFixed(table -> tables.stage(table, false));
        writer.buildKnowledge(snapshot.catalog().components(), tables::stage);
        tables.prepare();
        batches.clear();
        attached.write(attachments);
        journal.move(null);
        selects.without(tables::commit);
        journal.clear();
        // Last, because the old tables may have been too broken to migrate. The new ones only need the record of it.
        if (version < Migrations.LATEST) {
            Migrations.apply(schema);
        }
        return writer.rows();
    }
}
