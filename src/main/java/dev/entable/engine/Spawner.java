package dev.entable.engine;

import dev.entable.model.ChildOf;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    private Spawner(Draft draft) {
        this.draft = draft;
    }

    static EntityHandle spawn(Draft draft, String assemblage) {
        ResolvedAssemblage resolved = draft.resolve(assemblage);
        if (resolved.entityCount() > 1) {
            Limits limits = draft.registry.limits;
            String culprit = "Assemblage " + Wording.quote(assemblage);
            limits.check(Limit.REQUEST_ENTITIES, resolved.entityCount(), culprit);
            limits.check(Limit.ENTITIES, draft.entityCount() + resolved.entityCount(), culprit);
        }
        Spawner spawner = new Spawner(draft);
        Member root = spawner.spawn(resolved, null);
        spawner.linked.forEach(spawner::link);
        return root.entity;
    }

    private Member spawn(ResolvedAssemblage resolved, @Nullable Member parent) {
        Template template = draft.registry.template(resolved);
        EntityHandle entity = draft.spawnBare();
        draft.storage.writableBlock(entity.block).setAssemblage(entity.slot, template.assemblageId());
        for (Template.Row row : template.rows()) {
            draft.knowledge.put(entity, row.type(), row.values());
        }
        Member member = new Member(entity, template, parent, new HashMap<>());
        if (!template.links().isEmpty()) {
            linked.add(member);
        }
        resolved.children().forEach((key, child) -> {
            Member born = spawn(child, member);
            draft.storage.writableBlock(born.entity.block).setLabel(born.entity.slot, key);
            draft.knowledge.put(born.entity, draft.registry.type(ChildOf.COMPONENT.name()), List.of(entity.id()));
            member.children.put(key, born);
        });
        return member;
    }

    private void link(Member member) {
        for (Template.Link link : member.template.links()) {
            Member target = relative(member, link.key());
            if (target != null) {
                draft.hierarchy.beforeWrite(member.entity, link.type(), target.entity.id());
                draft.knowledge.put(member.entity, link.type(), link.field(), target.entity.id());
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
