package dev.entable.http.player;

import dev.entable.document.Node;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.world.Entity;
import dev.entable.world.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A token's {@code me} and {@code see}: which entity is the player's, and what it sees of the others. */
public final class Sight {
    /** A {@linkplain #sightings sighting} has a bit for each, below an id of 53 bits. */
    private static final int MAX_RULES = 10;

    private final @Nullable Rule me;
    private final List<Rule> rules = new ArrayList<>();

    /** The components that any rule selects, and for each a bit for every such rule. */
    private final List<String> components = new ArrayList<>();

    private final List<Integer> selectors = new ArrayList<>();

    private Sight(@Nullable Rule me) {
        this.me = me;
    }

    static Sight of(Node grant, String subject) {
        Sight sight =
                new Sight(grant.find("me").map(text -> rule(text, subject)).orElse(null));
        for (Node rule : ruleNodes(grant)) {
            if (sight.rules.size() == MAX_RULES) {
                throw rule.refuse(
                        ErrorCode.OVER_LIMIT,
                        "A token has at most " + MAX_RULES + " rules in 'see'. Join some with 'or'.");
            }
            for (String component :
                    rule.allowing("where", "select").get("select").asTexts()) {
                sight.select(component);
            }
            sight.rules.add(rule.find("where").map(text -> rule(text, subject)).orElseGet(() -> Rule.of("", subject)));
        }
        return sight;
    }

    private static List<Node> ruleNodes(Node grant) {
        return grant.find("see").map(Node::items).orElse(List.of());
    }

    /** A variable that a login service left unset must not show everything. */
    private static Rule rule(Node text, String subject) {
        if (text.asText().isBlank()) {
            throw text.refuse(ErrorCode.INVALID_REQUEST, "The condition is empty. Give one, or leave its key out.");
        }
        return Rule.of(text.asText(), subject);
    }

    private void select(String component) {
        if (!components.contains(component)) {
            components.add(component);
            selectors.add(0);
        }
        int place = components.indexOf(component);
        selectors.set(place, selectors.get(place) | 1 << rules.size());
    }

    /** Refuses what does not fit the world, at its place in the request that this was read from. */
    void check(Node grant, View state) {
        if (me != null) {
            if (me.usesMe()) {
                throw grant.get("me")
                        .refuse(ErrorCode.INVALID_WHERE, "'me' says what @me is, and cannot use it. Use :subject.");
            }
            grant.get("me").within(() -> state.query(me.query(null)));
        }
        for (int i = 0; i < rules.size(); i++) {
            Rule rule = rules.get(i);
            Node written = ruleNodes(grant).get(i);
            if (me == null && rule.usesMe()) {
                throw written.get("where")
                        .refuse(ErrorCode.INVALID_REQUEST, "The rule uses @me, and the token has no 'me'. Add one.");
            }
            written.find("where").orElse(written).within(() -> state.query(rule.query(new EntityId(1))));
            written.get("select").items().forEach(name -> name.within(() -> state.component(name.asText())));
        }
    }

    @Nullable
    EntityId me(View state) {
        return me == null
                ? null
                : fitting(() -> state.query(me.query(null)).first())
                        .map(Entity::id)
                        .orElse(null);
    }

    /** One number for each entity in view, ascending: its {@link #id}, and the rules that it matches. */
    public long[] sightings(View state) {
        EntityId own = me(state);
        LongStream.Builder found = LongStream.builder();
        for (int i = 0; i < rules.size(); i++) {
            Rule rule = rules.get(i);
            if (rule.applies(own)) {
                for (Entity entity : fitting(() -> state.query(rule.query(own)))) {
                    found.add(entity.id().value() << MAX_RULES | 1L << i);
                }
            }
        }
        long[] all = found.build().toArray();
        Arrays.sort(all);
        int count = 0;
        for (long sighting : all) {
            if (count > 0 && id(all[count - 1]) == id(sighting)) {
                all[count - 1] |= sighting;
            } else {
                all[count++] = sighting;
            }
        }
        return Arrays.copyOf(all, count);
    }

    public static long id(long sighting) {
        return sighting >> MAX_RULES;
    }

    /** Whether a sighting shows the one at this place among the {@link #shapes}. */
    public boolean shows(long sighting, int component) {
        return (sighting & selectors.get(component)) != 0;
    }

    /** The definitions of the components that any rule selects. */
    public List<Component<?>> shapes(View state) {
        return fitting(() -> components.stream()
                .<Component<?>>map(name -> state.component(name).definition())
                .toList());
    }

    /** Tests single entities, without finding all that are in view. */
    public Predicate<EntityId> sees(View state) {
        EntityId own = me(state);
        return id -> state.find(id)
                .filter(entity -> fitting(() -> rules.stream().anyMatch(rule -> rule.matches(entity, own))))
                .isPresent();
    }

    /** The real reason would name components and fields, which the player may not know of. */
    private static <T> T fitting(Supplier<T> evaluation) {
        try {
            return evaluation.get();
        } catch (EntableException e) {
            throw new EntableException(
                    ErrorCode.UNAUTHORIZED, "The token's rules no longer fit the world's components. Log in again.", e);
        }
    }
}
