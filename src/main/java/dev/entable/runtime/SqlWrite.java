package dev.entable.runtime;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.runtime.commit.CommitQueue;
import dev.entable.sql.select.WriteParser;
import dev.entable.store.RowChanges;
import dev.entable.store.StoreThread;
import dev.entable.store.UserSql;
import dev.entable.text.Wording;
import dev.entable.world.Transaction;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/**
 * The function of a write that a user gave as an UPDATE or a DELETE. It runs under the world's write lock, so once the
 * tables have caught up they hold just what its draft began with, and nothing can change between its reading and writing.
 */
record SqlWrite(WorldRunner runner, UserSql sql, Limits limits) implements Function<Transaction, Long> {
    /** Does what it can before the lock is taken, so that ticks wait only for the tables to take the very last changes. */
    static SqlWrite prepare(WorldRunner runner, UserSql sql, Limits limits) {
        runner.checkNotWriting();
        WriteParser.check(sql);
        runner.commits().tables();
        return new SqlWrite(runner, sql, limits);
    }

    @Override
    public Long apply(Transaction transaction) {
        RowChanges changes = computeInTime();
        new RowChangeWriter(changes).applyTo(transaction);
        return (long) changes.rows().size();
    }

    /** On a thread of its own, since neither a commit nor H2's planner can be stopped, and ticks must not wait for them. */
    private RowChanges computeInTime() {
        CommitQueue commits = runner.commits();
        AtomicBoolean caughtUp = new AtomicBoolean();
        AtomicBoolean abandoned = new AtomicBoolean();
        CompletableFuture<RowChanges> changes = CompletableFuture.supplyAsync(
                () -> commits.readTables((tables, catalog) -> {
                    caughtUp.set(true);
                    return tables.changesOf(sql, catalog, abandoned::get);
                }),
                work -> StoreThread.launch("entable-sql-" + runner.name, work));
        try {
            return changes.orTimeout(limits.get(Limit.SELECT_MILLIS), TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof TimeoutException) {
                throw tooSlow(caughtUp.get());
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof EntableException refusal ? refusal : e;
        } finally {
            abandoned.set(true);
        }
    }

    private EntableException tooSlow(boolean caughtUp) {
        if (caughtUp) {
            return limits.exceeded(
                    Limit.SELECT_MILLIS, "The statement, with its wait for the tables and for other queries,");
        }
        return new EntableException(
                ErrorCode.BUSY,
                "The tables of world '" + runner.name + "' did not catch up within "
                        + Wording.number(limits.get(Limit.SELECT_MILLIS))
                        + " ms, the longest that ticks wait for a statement. Nothing was changed. Send it again, or pause the"
                        + " world first.");
    }
}
