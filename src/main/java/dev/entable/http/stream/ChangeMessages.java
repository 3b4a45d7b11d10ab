package dev.entable.http.stream;

import dev.entable.World;
import dev.entable.http.body.EntityWriter;
import dev.entable.world.Changes;
import dev.entable.world.Entity;
import dev.entable.world.Event;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The messages of {@code GET W/changes}. */
public final class ChangeMessages implements Messages {
    private final World.ChangeFeed feed;
    private final EntityWriter writer;
    private final @Nullable Set<String> eventTypes;
    private final World.Subscription subscription;
    private long sentTick = -1;

    /** Without {@code eventTypes}, it sends all events. */
    public ChangeMessages(
            World world, World.ChangeFeed feed, EntityWriter writer, @Nullable Set<String> eventTypes, Runnable wake) {
        this.feed = feed;
        this.writer = writer;
        this.eventTypes = eventTypes;
        subscription = world.onShown(shown -> wake.run());
    }

    @Override
    public List<Message> next() {
        List<Message> messages = new ArrayList<>(2);
        feed.next(Duration.ZERO).ifPresent(changes -> {
            if (changes.snapshot()) {
                messages.add(new Message("snapshot", writer.snapshot(changes)));
                sentTick = changes.view().tick();
            }
            Changes rest = rest(changes);
            if (rest.view().tick() != sentTick || writer.hasNews(rest)) {
                messages.add(new Message("change", writer.change(rest)));
                sentTick = rest.view().tick();
            }
        });
        return messages;
    }

    /** A snapshot has no place for events, so they follow it in a change of their own. */
    private Changes rest(Changes all) {
        List<Event> events = all.events().stream()
                .filter(event -> eventTypes == null || eventTypes.contains(event.type()))
                .toList();
        long dropped = eventTypes != null && eventTypes.isEmpty() ? 0 : all.droppedEvents();
        Iterable<Entity> entered = all.snapshot() ? List.of() : all.entered();
        return new Changes(all.view(), false, entered, all.changed(), all.left(), events, dropped);
    }

    @Override
    public void close() {
        subscription.close();
        feed.close();
    }
}
