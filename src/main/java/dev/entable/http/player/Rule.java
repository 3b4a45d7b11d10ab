package dev.entable.http.player;

import dev.entable.model.EntityId;
import dev.entable.world.Entity;
import dev.entable.world.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A condition from a token. Its {@code :subject} and {@code @me} become parameters, so they are never read as text.
 *
 * @param text with a {@code ?} for each of the {@code names}; empty for all entities
 */
record Rule(String text, List<String> names, String subject) {
    private static final String ME = "@me";

    /** Finds quoted text too, so as to pass over it. A doubled quote reads as two texts in a row. */
    private static final Pattern NAME = Pattern.compile("'[^']*+'|\"[^\"]*+\"|(@me|:subject)\\b");

    static Rule of(String written, String subject) {
        List<String> names = new ArrayList<>();
        String text = NAME.matcher(written).replaceAll(match -> {
            if (match.group(1) == null) {
                return "$0";
            }
            names.add(match.group());
            // As long as the name, so that a refusal gives the right column.
            return "?" + " ".repeat(match.group().length() - 1);
        });
        return new Rule(text, List.copyOf(names), subject);
    }

    boolean usesMe() {
        return names.contains(ME);
    }

    /** Whether anything can match for a player with this entity. */
    boolean applies(@Nullable EntityId me) {
        return me != null || !usesMe();
    }

    Query query(@Nullable EntityId me) {
        Query all = Query.all().includingInactive();
        return text.isEmpty() ? all : all.where(text, values(me));
    }

    boolean matches(Entity entity, @Nullable EntityId me) {
        return applies(me) && (text.isEmpty() || entity.matches(text, values(me)));
    }

    private @Nullable Object[] values(@Nullable EntityId me) {
        @Nullable Object[] values = new Object[names.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = names.get(i).equals(ME) ? me : subject;
        }
        return values;
    }
}
