package dev.entable.engine;

import dev.entable.catalog.ComponentCheck;
import dev.entable.engine.storage.ComponentType;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Spawns an assemblage with its children, depth first, and then ties their references together. */
final class Spawner {
    private record Member(
            EntityHandle entity,
            Template template,
            @Nullable Member parent,
            Map<String, Member> children) {}

    private final Draft draft;
    private final List<Member> linked = new ArrayList<>();
    private @Nullable EntityHandle first;

    private Spawner(Draft draft) {
        this.draft = draft;
    }

    static EntityHandle spawn(Draft draft, String assemblage, boolean isTransient) {
        ResolvedAssemblage resolved = draft.resolve(assemblage);
        if (resolved.entityCount() > 1) {
            Limits limits = draft.registry.limits;
            String culprit = "Assemblage " + Wording.quote(assemblage);
            limits.check(Limit.REQUEST_ENTITIES, resolved.entityCount(), culprit);
            limits.check(Limit.ENTITIES, draft.entityCount() + resolved.entityCount(), culprit);
        }
        Spawner spawner = new Spawner(draft);
        try {
            Member root = spawner.spawn(resolved, null, isTransient);
            spawner.linked.forEach(spawner::link);
            return root.entity;
        } catch (EntableException e) {
            // The caller may go on. The children go with the first.
            if (spawner.first != null) {
                draft.destroys.add(spawner.first);
            }
            throw e;
        }
    }

    private Member spawn(ResolvedAssemblage resolved, @Nullable Member parent, boolean inTransient) {
        Template template = draft.registry.template(resolved);
        boolean isTransient = inTransient || resolved.isTransient();
        EntityHandle entity = draft.spawnBare(isTransient);
        first = first == null ? entity : first;
        draft.storage.writableBlock(entity.block).setAssemblage(entity.slot, template.assemblageId());
        for (Template.Row row : template.rows()) {
            draft.knowledge.put(entity, row.type(), row.values());
        }
        if (parent != null) {
            draft.knowledge.put(entity, draft.registry.type(ComponentCheck.CHILD_OF), List.of(parent.entity.id()));
        }
        Member member = new Member(entity, template, parent, new HashMap<>());
        if (!template.links().isEmpty()) {
            linked.add(member);
        }
        resolved.children().forEach((key, child) -> {
            Member born = spawn(child, member, isTransient);
            draft.storage.writableBlock(born.entity.block).setLabel(born.entity.slot, key);

            member.children.put(key, born);
        });
        return member;
    }

    private void link(Member member) {
        for (Template.Link link : member.template.links()) {
            List<EntityId> ids = link.keys().stream()
                    .map(key -> relative(member, key))
                    .filter(Objects::nonNull)
                    .map(target -> target.entity.id())
                    .toList();
            if (!ids.isEmpty()) {
                ComponentType type = link.field().type();
                int field = link.field().position();
                Object value = link.field().isList() ? ids : ids.get(0);
                draft.knowledge.check(member.entity, type, type.field(field).name(), value);
                draft.hierarchy.beforeWrite(member.entity, type, value);
                draft.knowledge.put(member.entity, type, field, value);
            }
        }
    }

    /** The parent, or the nearest child of that key: one's own, then a sibling, then outwards. */
    private static @Nullable Member relative(Member member, String key) {
        if (key.equals("parent")) {
            return member.parent;
        }
        for (Member scope = member; scope != null; scope = scope.parent) {
            if (scope.children.containsKey(key)) {
                return scope.children.get(key);
            }
        }
        return null;
    }
}
