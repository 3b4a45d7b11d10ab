package dev.entable.runtime.commit;

import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.store.Attachment;
import dev.entable.world.Event;
import java.util.List;

/**
 * A new version on its way to the tables and to readers.
 *
 * @param revisions how it came about, for history; the last has the version
 * @param events the events of its tick
 * @param fresh whether it owes nothing to the version before, as after a load
 * @param attachments what to store in the same commit, apart from the audit, which the {@link Committer} works out
 */
public record Publication(List<Revision> revisions, List<Event> events, boolean fresh, List<Attachment> attachments) {
    public Publication(List<Revision> revisions, List<Event> events, boolean fresh) {
        this(revisions, events, fresh, List.of());
    }

    public static Publication of(Revision revision) {
        return new Publication(List.of(revision), List.of(), false);
    }

    public static Publication of(Version version) {
        return of(Revision.of(version));
    }

    public static Publication fresh(Version version) {
        return new Publication(List.of(Revision.of(version)), List.of(), true);
    }

    public Publication with(Attachment attachment) {
        return new Publication(revisions, events, fresh, List.of(attachment));
    }

    public Version version() {
        return revisions.get(revisions.size() - 1).version();
    }
}
