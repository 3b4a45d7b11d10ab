package dev.entable.http.stream;

import dev.entable.World;
import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import dev.entable.http.body.EntityWriter;
import dev.entable.http.player.Player;
import dev.entable.http.player.Sight;
import dev.entable.model.EntityId;
import dev.entable.store.Heap;
import dev.entable.world.Event;
import dev.entable.world.View;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The messages of {@code GET W/view}. */
public final class ViewMessages implements Messages {
    /** How far back the waiting ticks may reach. All views keep the same recent states, so this is for all together. */
    private static final long MAX_BYTES_BEHIND = 4 * Heap.STEP;

    /**
     * Events that the player may hear, with the states that decide it. Deciding at once would hold up commits.
     *
     * @param bytes the value of {@link ViewMessages#bytes} after this tick
     */
    private record Waiting(View before, View after, List<Event> events, long bytes) {}

    private final World world;
    private final Player player;
    private final World.Subscription subscription;
    private @Nullable Picture sent;

    // Guarded by this object's monitor.
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private View latest;

    /** What the world has allocated since this view began, which is at most what an older state keeps alive. */
    private long bytes;

    public ViewMessages(World world, Player player, Runnable wake) {
        this.world = world;
        this.player = player;
        latest = world.view();
        subscription = world.onShown(shown -> {
            note(shown);
            wake.run();
        });
    }

    private synchronized void note(World.Shown shown) {
        latest = shown.after();
        bytes += shown.bytes();
        if (shown.before().epoch() != latest.epoch()) {
            waiting.clear();
        }
        List<Event> events = new ArrayList<>();
        for (Event event : shown.events()) {
            if (player.hear().contains(event.type())) {
                events.add(event);
                bytes += 256 + event.data().toString().length();
            }
        }
        if (!events.isEmpty()) {
            waiting.add(new Waiting(shown.before(), latest, events, bytes));
        }
        while (!waiting.isEmpty() && bytes - waiting.getFirst().bytes > MAX_BYTES_BEHIND) {
            waiting.removeFirst();
        }
    }

    @Override
    public List<Message> next() {
        View state;
        List<Waiting> ticks;
        synchronized (this) {
            state = latest;
            ticks = List.copyOf(waiting);
            waiting.clear();
        }
        player.checkValid(world);
        Picture before = sent;
        if (before != null && before.state() == state) {
            return List.of();
        }
        Picture now = new Picture(player.sight(), state);
        sent = now;
        List<Message> messages = new ArrayList<>(2);
        if (before == null || !now.canFollow(before)) {
            messages.add(new Message("snapshot", now.snapshot()));
            before = now;
        }
        List<Event> events =
                ticks.stream().flatMap(tick -> heard(tick).stream()).toList();
        Picture.Change change = now.since(before);
        if (before.state().tick() != state.tick() || !events.isEmpty() || !change.isEmpty()) {
            JsonObject data = change.toJson().put("events", JsonOutput.each(events, EntityWriter::event));
            messages.add(new Message("change", data));
        }
        return messages;
    }

    private List<Event> heard(Waiting tick) {
        Sight sight = player.sight();
        Predicate<EntityId> seen = sight.sees(tick.after).or(sight.sees(tick.before));
        return tick.events.stream()
                .filter(event -> event.entities().stream().allMatch(seen))
                .toList();
    }

    @Override
    public void close() {
        subscription.close();
    }
}
