package dev.entable.http.routes;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;

/** Counts requests, and the time that they took, by route and status. */
public final class RequestCounts {
    record Labels(String method, String route, int status) {}

    record Totals(LongAdder requests, LongAdder nanos) {}

    private final Map<Labels, Totals> counts = new ConcurrentHashMap<>();

    public void add(String method, String route, int status, long nanos) {
        Totals totals = counts.computeIfAbsent(
                new Labels(method, route, status), labels -> new Totals(new LongAdder(), new LongAdder()));
        totals.requests().increment();
        totals.nanos().add(nanos);
    }

    Map<Labels, Totals> all() {
        return counts;
    }
}
