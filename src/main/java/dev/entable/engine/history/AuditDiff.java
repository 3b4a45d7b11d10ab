package dev.entable.engine.history;

import dev.entable.engine.EntityHandle;
import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.model.Json;
import dev.entable.store.Attachment;
import dev.entable.store.Heap;
import dev.entable.store.Rows;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Works out the audit entries of one revision. Components and fields go by name, as they do in the audit, so a rename
 * ends the values under one name and starts them under the other.
 */
public final class AuditDiff {
    private static final int BATCH_CHARACTERS = 1 << 18;

    /** A component in one version, which may lack it. */
    private record Side(@Nullable Version version, @Nullable ComponentType type) {
        static final Side NONE = new Side(null, null);

        static Side of(Version version, String name) {
            return version.catalog()
                    .findComponent(name)
                    .map(stored -> new Side(version, version.registry.type(stored.id())))
                    .filter(side -> !Objects.requireNonNull(side.type).isTransient)
                    .orElse(NONE);
        }

        boolean audited() {
            return type != null && type.definition.isAudited();
        }

        /** An entity's stored values by field; null if it has none. */
        @Nullable
        Map<String, @Nullable Object> values(long id) {
            EntityHandle entity = version == null ? null : version.handle(id);
            if (entity == null || type == null || entity.isTransient()) {
                return null;
            }
            Page page = entity.pageOf(type);
            return page == null ? null : type.values(page, entity.slot).asMap();
        }

        void forEachId(LongConsumer action) {
            if (version != null && type != null) {
                for (Rows row = version.knowledge(type.stored); row.next(); ) {
                    action.accept(row.id());
                }
            }
        }
    }

    private final Version before;
    private final Revision revision;
    private final @Nullable String actor;
    private final @Nullable String reason;
    private final long millis = System.currentTimeMillis();
    private final List<Attachment> batches = new ArrayList<>();
    private final StringBuilder lines = new StringBuilder();

    /** A new epoch owes nothing to the one before, so all its values are recorded, the equal ones too. */
    private final boolean restates;

    private String component = "";
    private String by = "";
    private long bytes;

    /** The actor and the reason are for a revision that no system made. */
    public AuditDiff(Version before, Revision revision, @Nullable String actor, @Nullable String reason) {
        this.before = before;
        this.revision = revision;
        this.actor = actor;
        this.reason = reason;
        restates = before.epoch() != revision.version().epoch();
    }

    public List<Attachment> entries() {
        Set<String> names = new LinkedHashSet<>();
        before.registry.audited.forEach(type -> names.add(type.name()));
        revision.version().registry.audited.forEach(type -> names.add(type.name()));
        for (String name : names) {
            component = name;
            compare(Side.of(before, name), Side.of(revision.version(), name));
            endBatch();
        }
        return batches;
    }

    private void compare(Side old, Side now) {
        if (old.type != null && old.type == now.type && !restates) {
            for (Rows row = revision.version().since(before).knowledge(old.type.stored.id()); row.next(); ) {
                compare(row.id(), old.values(row.id()), now.values(row.id()));
            }
        } else if (now.audited() || now.type == null || restates) {
            Side known = old.audited() ? old : Side.NONE;
            known.forEachId(id -> {
                if (now.values(id) == null) {
                    compare(id, known.values(id), null);
                }
            });
            now.forEachId(id -> compare(id, known.values(id), now.values(id)));
        }
    }

    private void compare(
            long id, @Nullable Map<String, @Nullable Object> was, @Nullable Map<String, @Nullable Object> is) {
        Set<String> fields = new LinkedHashSet<>(is == null ? Set.of() : is.keySet());
        fields.addAll(was == null ? Set.of() : was.keySet());
        if (fields.isEmpty()) {
            note(id, "", String.valueOf(was != null), String.valueOf(is != null));
        }
        for (String field : fields) {
            if (restates || was == null || is == null || !sameValue(was, is, field)) {
                note(id, field, text(was, field), text(is, field));
            }
        }
    }

    private static boolean sameValue(
            Map<String, @Nullable Object> was, Map<String, @Nullable Object> is, String field) {
        return was.containsKey(field) && is.containsKey(field) && Objects.equals(was.get(field), is.get(field));
    }

    private static String text(@Nullable Map<String, @Nullable Object> values, String field) {
        return values == null || !values.containsKey(field)
                ? ""
                : Json.of(values.get(field)).toString();
    }

    private void note(long id, String field, String from, String to) {
        if (from.equals(to) && !restates) {
            return;
        }
        String culprit = revision.culprits().getOrDefault(id, revision.by());
        if (!culprit.equals(by) || lines.length() > BATCH_CHARACTERS) {
            endBatch();
            by = culprit;
        }
        lines.append(id)
                .append('\t')
                .append(field)
                .append('\t')
                .append(from)
                .append('\t')
                .append(to)
                .append('\n');
    }

    private void endBatch() {
        if (lines.isEmpty()) {
            return;
        }
        Version after = revision.version();
        batches.add(new Attachment.AuditBatch(
                after.epoch(), after.tick(), millis, by, actor, reason, component, lines.toString()));
        bytes += lines.length();
        lines.setLength(0);
        if (restates || by.equals(Revision.API)) {
            Heap.require(bytes, "The audit of the change");
        }
    }
}
