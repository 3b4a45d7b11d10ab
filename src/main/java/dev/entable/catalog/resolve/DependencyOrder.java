package dev.entable.catalog.resolve;

import dev.entable.model.Assemblage;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Sorts assemblages so that each follows those it uses. It keeps its own stack, as a chain may be of any length. */
final class DependencyOrder {
    private static final int MAX_LOOP_SHOWN = 40;

    /** An assemblage on the path, with the dependency that is being followed. */
    private static final class Visit {
        final String name;
        final Iterator<Dependency> remaining;
        String pointer = "";

        Visit(Assemblage assemblage) {
            name = assemblage.name();
            remaining = Dependency.of(assemblage).iterator();
        }

        String next() {
            Dependency dependency = remaining.next();
            pointer = DefinitionProblems.assemblage(name) + dependency.pointer();
            return dependency.name();
        }
    }

    private final List<Assemblage> assemblages;
    private final DefinitionProblems problems;
    private final Map<String, Integer> ranks = new LinkedHashMap<>();
    private final Map<String, Assemblage> sorted = new LinkedHashMap<>();
    private final List<Visit> path = new ArrayList<>();
    private final Map<String, Integer> placesOnPath = new HashMap<>();

    private DependencyOrder(List<Assemblage> assemblages, DefinitionProblems problems) {
        this.assemblages = assemblages;
        this.problems = problems;
        for (int rank = 0; rank < assemblages.size(); rank++) {
            ranks.put(assemblages.get(rank).name(), rank);
        }
    }

    /**
     * Reports unknown names and loops, and sorts as if those uses were not there. A loop is reported at its member that
     * comes first in the list.
     */
    static Collection<Assemblage> of(List<Assemblage> assemblages, DefinitionProblems problems) {
        DependencyOrder order = new DependencyOrder(assemblages, problems);
        order.ranks.keySet().forEach(order::sortFrom);
        return order.sorted.values();
    }

    private void sortFrom(String start) {
        enter(start);
        while (!path.isEmpty()) {
            Visit visit = path.get(path.size() - 1);
            if (visit.remaining.hasNext()) {
                follow(visit);
            } else {
                path.remove(path.size() - 1);
                placesOnPath.remove(visit.name);
                sorted.put(visit.name, assemblages.get(rank(visit.name)));
            }
        }
    }

    private void enter(String name) {
        if (!sorted.containsKey(name)) {
            placesOnPath.put(name, path.size());
            path.add(new Visit(assemblages.get(rank(name))));
        }
    }

    private void follow(Visit visit) {
        String used = visit.next();
        Integer place = placesOnPath.get(used);
        if (!ranks.containsKey(used)) {
            problems.addIn(visit.name, visit.pointer, DefinitionProblems.unknownAssemblage(used, ranks.keySet()));
        } else if (place != null) {
            refuse(new ArrayList<>(path.subList(place, path.size())));
        } else {
            enter(used);
        }
    }

    private void refuse(List<Visit> loop) {
        Visit first = Collections.min(loop, Comparator.comparingInt(visit -> rank(visit.name)));
        Collections.rotate(loop, -loop.indexOf(first));
        String names = loop.stream()
                .limit(MAX_LOOP_SHOWN)
                .map(visit -> visit.name + " -> ")
                .collect(Collectors.joining());
        int hidden = loop.size() - MAX_LOOP_SHOWN;
        String gap = hidden > 0 ? "(" + Wording.number(hidden) + " more) -> " : "";
        problems.add(
                first.pointer,
                ErrorCode.CYCLE,
                "Assemblage " + Wording.quote(first.name) + " would extend or contain itself: " + names + gap
                        + first.name + ". Remove one link of this cycle.");
    }

    private int rank(String name) {
        return Objects.requireNonNull(ranks.get(name));
    }
}
