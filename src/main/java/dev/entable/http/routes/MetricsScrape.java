package dev.entable.http.routes;

import dev.entable.Entable;
import dev.entable.SystemStatus;
import dev.entable.WorldStatus;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/**
 * The metrics at one moment, for Prometheus. The totals are kept elsewhere and each scrape has its own registry, so
 * start-up and requests pay nothing for it, and a deleted world leaves no series behind.
 */
final class MetricsScrape implements AutoCloseable {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    void addServer(RequestCounts counts, int requests, int streams) {
        new JvmMemoryMetrics().bindTo(registry);
        new JvmThreadMetrics().bindTo(registry);
        gauge("http.requests.active", "Requests in progress", Tags.empty(), requests);
        gauge("stream.clients", "Clients of the change stream and of views", Tags.empty(), streams);
        counts.all().forEach((labels, totals) -> {
            Tags tags = Tags.of("method", labels.method(), "route", labels.route(), "status", "" + labels.status());
            Duration spent = Duration.ofNanos(totals.nanos().sum());
            counter(
                    "http.requests",
                    "Requests answered",
                    tags,
                    totals.requests().sum());
            time("http.request", "Time spent on requests", tags, spent);
        });
    }

    void addStore(Entable store) {
        gauge("healthy", "1 if /health answers 200", Tags.empty(), store.healthy() ? 1 : 0);
        for (WorldStatus world : ifAvailable(store::worlds)) {
            Tags tags = Tags.of("world", world.name());
            addState(world, tags);
            addTotals(world.totals(), tags);
            // A world that has not ticked here may not be open, and asking for its systems would open it.
            if (world.totals().ticks() > 0) {
                ifAvailable(() -> store.existing(world.name()).systems()).forEach(system -> addSystem(system, tags));
            }
        }
    }

    byte[] toBytes() {
        return registry.scrape().getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public void close() {
        registry.close();
    }

    private void addState(WorldStatus world, Tags tags) {
        boolean available = world.problem().isEmpty();
        boolean stuck = !available && world.problem().get().code() == ErrorCode.WORLD_STUCK;
        gauge("entities", "Entities in the world", tags, world.entityCount());
        gauge("running", "1 if the world's clock runs", tags, world.running() && available ? 1 : 0);
        gauge("available", "0 if the world cannot be opened, has lost its tables or is stuck", tags, available ? 1 : 0);
        gauge("closed", "1 while the world is closed for outside edits", tags, world.closed() ? 1 : 0);
        gauge("stuck", "1 while a tick has run for too long", tags, stuck ? 1 : 0);
        gauge("uncommitted.ticks", "Ticks that are not on disk yet", tags, world.tick() - world.committedTick());
    }

    private void addTotals(WorldStatus.Totals totals, Tags tags) {
        counter("ticks", "Ticks run", tags, totals.ticks());
        time("tick", "Time spent in ticks' systems", tags, totals.tickTime());
        counter("late.ticks", "Ticks that began a whole period or more late", tags, totals.lateTicks());
        counter("commits", "SQL transactions committed", tags, totals.commits());
        time("commit", "Time spent on commits", tags, totals.commitTime());
        counter("rows.written", "Rows inserted, updated and deleted", tags, totals.rowsWritten());
        gauge("commit.lag.seconds", "Age of the oldest change that is not on disk", tags, seconds(totals.commitLag()));
        gauge(
                "table.lag.seconds",
                "Age of the oldest change that is not in the tables",
                tags,
                seconds(totals.tableLag()));
        gauge("journal.bytes", "Size of the journal", tags, totals.journalBytes());
        counter("journal.written.bytes", "Bytes added to the journal", tags, totals.journalBytesWritten());
        counter("journal.syncs", "Syncs of the journal", tags, totals.journalSyncs());
        time("journal.sync", "Time spent writing and syncing the journal", tags, totals.journalSyncTime());
    }

    private void addSystem(SystemStatus system, Tags world) {
        Tags tags = world.and("system", system.name());
        time("system", "Time spent in the system", tags, system.totalTime());
        gauge("system.matches", "Entities that the system works on", tags, system.matches());
    }

    private void gauge(String name, String description, Tags tags, Number value) {
        Gauge.builder("entable." + name, () -> value)
                .description(description)
                .tags(tags)
                .register(registry);
    }

    private void counter(String name, String description, Tags tags, Number total) {
        Counter.builder("entable." + name)
                .description(description)
                .tags(tags)
                .register(registry)
                .increment(total.doubleValue());
    }

    private void time(String name, String description, Tags tags, Duration total) {
        counter(name + ".seconds", description, tags, seconds(total));
    }

    private static double seconds(Duration duration) {
        return duration.toNanos() / 1e9;
    }

    /** Gives nothing while the database is down, so that the scrape still succeeds and shows {@code entable_healthy} 0. */
    private static <T> List<T> ifAvailable(Supplier<List<T>> source) {
        try {
            return source.get();
        } catch (EntableException e) {
            return List.of();
        }
    }
}
