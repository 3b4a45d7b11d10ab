package dev.entable.catalog;

import dev.entable.model.Assemblage;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Sorts assemblages so that each follows those it uses. It keeps its own stack, as a chain may be of any length. */
final class DependencyOrder {
    private static final int LONGEST_LOOP_SHOWN = 40;

    private record Visit(Assemblage assemblage, Iterator<Dependency> remaining) {}

    private final Map<String, Assemblage> assemblages;
    private final Problems problems;
    private final Map<String, Assemblage> sorted = new LinkedHashMap<>();
    private final List<Visit> path = new ArrayList<>();
    private final Map<String, Integer> placesOnPath = new HashMap<>();

    private DependencyOrder(Map<String, Assemblage> assemblages, Problems problems) {
        this.assemblages = assemblages;
        this.problems = problems;
    }

    /** Reports loops and unknown names, and sorts as if those uses were not there. */
    static Collection<Assemblage> of(Map<String, Assemblage> assemblages, Problems problems) {
        DependencyOrder order = new DependencyOrder(assemblages, problems);
        assemblages.values().forEach(order::sortFrom);
        return order.sorted.values();
    }

    private void sortFrom(Assemblage start) {
        enter(start);
        while (!path.isEmpty()) {
            Visit visit = path.get(path.size() - 1);
            String name = visit.assemblage().name();
            if (visit.remaining().hasNext()) {
                follow(name, visit.remaining().next());
            } else {
                path.remove(path.size() - 1);
                placesOnPath.remove(name);
                sorted.put(name, visit.assemblage());
            }
        }
    }

    private void enter(Assemblage assemblage) {
        if (!sorted.containsKey(assemblage.name())) {
            placesOnPath.put(assemblage.name(), path.size());
            path.add(new Visit(assemblage, Dependency.of(assemblage).iterator()));
        }
    }

    private void follow(String user, Dependency dependency) {
        String pointer = Problems.assemblage(user) + dependency.pointer();
        Assemblage used = assemblages.get(dependency.name());
        Integer place = placesOnPath.get(dependency.name());
        if (used == null) {
            problems.addIn(user, pointer, Catalog.unknownAssemblage(dependency.name(), assemblages.keySet()));
        } else if (place != null) {
            problems.add(
                    pointer,
                    ErrorCode.CYCLE,
                    "Assemblage " + Wording.quote(used.name()) + " would extend or contain itself: " + loopFrom(place)
                            + ". Remove one link of this cycle.");
        } else {
            enter(used);
        }
    }

    private String loopFrom(int place) {
        List<Visit> loop = path.subList(place, path.size());
        String names = loop.stream()
                .limit(LONGEST_LOOP_SHOWN)
                .map(visit -> visit.assemblage().name() + " -> ")
                .collect(Collectors.joining());
        int hidden = loop.size() - LONGEST_LOOP_SHOWN;
        String gap = hidden > 0 ? "(" + Wording.number(hidden) + " more) -> " : "";
        return names + gap + loop.get(0).assemblage().name();
    }
}
