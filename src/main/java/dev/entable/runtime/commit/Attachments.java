package dev.entable.runtime.commit;

import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.engine.history.AuditDiff;
import dev.entable.model.Actor;
import dev.entable.store.Attachment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds what must be stored together with a change. It runs on the thread that made it, which knows the actor. */
public final class Attachments {
    /** Who the audit says has set the values of a save. */
    public static final String LOAD = "load";

    private static final Actor NOBODY = new Actor(null, null);

    private Attachments() {}

    /** For a change of an open world. */
    static List<Attachment> of(Version before, Publication publication) {
        Version after = publication.version();
        if (after.epoch() != before.epoch()) {
            return ofRestart(before, after, publication.fresh() ? LOAD : "rewind");
        }
        if (!isAudited(before, after)) {
            return publication.attachments();
        }
        List<Attachment> all = new ArrayList<>(publication.attachments());
        Actor actor = after.tick() == before.tick() ? Actor.current().orElse(NOBODY) : NOBODY;
        Version last = before;
        for (Revision revision : publication.revisions()) {
            all.addAll(new AuditDiff(last, revision, actor.name(), actor.reason()).entries());
            last = revision.version();
        }
        return all;
    }

    /** For the upgrade of a world that is being opened. */
    public static List<Attachment> ofUpgrade(Version before, Version after) {
        return isAudited(before, after) && before != after
                ? new AuditDiff(before, Revision.of(after), null, null).entries()
                : List.of();
    }

    /** For a state that takes the place of another. */
    public static List<Attachment> ofRestart(Version before, Version after, String by) {
        List<Attachment> all = new ArrayList<>(List.of(new Attachment.ForgetAnswers()));
        if (isAudited(before, after)) {
            Actor actor = Actor.current().orElse(NOBODY);
            all.addAll(new AuditDiff(before, new Revision(after, by, Map.of(), 0), actor.name(), actor.reason())
                    .entries());
        }
        return all;
    }

    private static boolean isAudited(Version before, Version after) {
        return !before.registry.audited.isEmpty() || !after.registry.audited.isEmpty();
    }
}
