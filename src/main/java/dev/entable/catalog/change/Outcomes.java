package dev.entable.catalog.change;

import dev.entable.model.DefineReport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts the names of components, or of assemblages, by what a change does to them. */
record Outcomes(List<String> created, List<String> updated, List<String> unchanged) {
    Outcomes() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    static DefineReport report(Outcomes components, Outcomes assemblages) {
        return new DefineReport(
                group(components.created, assemblages.created),
                group(components.updated, assemblages.updated),
                group(components.unchanged, assemblages.unchanged));
    }

    private static DefineReport.Group group(List<String> components, List<String> assemblages) {
        return new DefineReport.Group(List.copyOf(components), List.copyOf(assemblages));
    }

    void add(String name, @Nullable Object before, Object after) {
        (before == null ? created : before.equals(after) ? unchanged : updated).add(name);
    }
}
