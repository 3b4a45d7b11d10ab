package dev.entable.http;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.LongAdder;

/** Counts requests by route and status, at the cost of two additions each. */
final class RequestCounts {
    /** The requests that one route answered with one status. */
    record Count(String method, String route, int status, LongAdder requests, LongAdder nanos) {}

    /** The counts of one route. */
    record OfRoute(String method, String route, Map<Integer, Count> byStatus) {
        void add(int status, long nanos) {
            Count count = byStatus.get(status);
            if (count == null) {
                count = byStatus.computeIfAbsent(
                        status, key -> new Count(method, route, key, new LongAdder(), new LongAdder()));
            }
            count.requests().increment();
            count.nanos().add(nanos);
        }
    }

    private final List<OfRoute> routes = new CopyOnWriteArrayList<>();

    OfRoute of(String method, String route) {
        OfRoute counts = new OfRoute(method, route, new ConcurrentHashMap<>());
        routes.add(counts);
        return counts;
    }

    List<Count> all() {
        return routes.stream()
                .flatMap(route -> route.byStatus().values().stream())
                .toList();
    }
}
