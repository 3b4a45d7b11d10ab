package dev.entable.runtime;

import dev.entable.engine.Version;
import dev.entable.engine.journal.JournalReplay;
import dev.entable.engine.storage.Storage;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.runtime.commit.JournalTarget;
import dev.entable.store.Attachment;
import dev.entable.store.Imported;
import dev.entable.store.RowRefusals;
import dev.entable.store.journal.BadJournal;
import dev.entable.store.journal.FrameHeader;
import dev.entable.store.journal.JournalMark;
import dev.entable.text.Advice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A world that was read from tables or from a dump, once its journal has been replayed.
 *
 * @param version the state after the journal's last whole frame
 * @param backlog what the tables lack of that; null if no journal was replayed
 * @param notes the repairs of the reading, and the loss of a journal that was discarded
 */
record Recovery(Version version, JournalTarget.@Nullable Backlog backlog, List<String> notes) {
    /** {@code refusal} is {@code INVALID_TABLES} or {@code INVALID_SAVE}. */
    static Recovery of(Imported imported, StoreSettings settings, ErrorCode refusal) {
        Version stored = (Version) imported.snapshot();
        try {
            return replayed(imported, stored, new RowRefusals(settings.limits(), refusal));
        } catch (BadJournal e) {
            String fault = "The journal " + e.getMessage() + ". ";
            if (!settings.discardsJournals()) {
                throw new EntableException(
                        refusal,
                        fault + "Restore the tables and the journal from one backup; or lose all that came after tick "
                                + stored.tick() + " " + Advice.DISCARD_JOURNAL + ".",
                        e);
            }
            List<String> notes = new ArrayList<>(imported.repairs());
            notes.add(fault + "Discarded it, and with it all that came after tick " + stored.tick() + ".");
            return new Recovery(stored.withLocal(local -> local.withEpoch(local.epoch() + 1)), null, notes);
        }
    }

    /** Those of the journal, which the tables lack. */
    List<Attachment> attachments() {
        return backlog == null ? List.of() : backlog.attachments();
    }

    private static Recovery replayed(Imported imported, Version stored, RowRefusals refusals) {
        Storage rows = stored.editRows();
        JournalReplay replay = new JournalReplay(stored.header(), stored.catalog(), rows, refusals);
        AtomicLong bytes = new AtomicLong();
        Optional<JournalMark> end = imported.journal().read(frame -> {
            bytes.addAndGet(FrameHeader.BYTES + frame.length);
            replay.apply(frame);
        });
        return end.isEmpty()
                ? new Recovery(stored, null, imported.repairs())
                : new Recovery(
                        stored.with(replay.finish(), rows),
                        new JournalTarget.Backlog(stored, end.get(), bytes.get(), replay.attachments()),
                        imported.repairs());
    }
}
