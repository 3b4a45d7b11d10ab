package dev.entable.catalog.resolve;

import dev.entable.model.Assemblage;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.List;

/**
 * One assemblage's use of another.
 *
 * @param name the assemblage that is used
 * @param pointer where it is named, from the assemblage that uses it
 */
record Dependency(String name, String pointer) {
    static List<Dependency> of(Assemblage assemblage) {
        List<Dependency> found = new ArrayList<>();
        for (String parent : assemblage.parents()) {
            found.add(new Dependency(parent, "/extends/" + found.size()));
        }
        addChildren(assemblage, "", found);
        return found;
    }

    private static void addChildren(Assemblage holder, String pointer, List<Dependency> found) {
        holder.children()
                .forEach((key, written) -> written.ifPresent(child -> {
                    String place = pointer + "/children" + Wording.step(key);
                    child.parents().forEach(name -> found.add(new Dependency(name, place + "/assemblage")));
                    addChildren(child, place, found);
                }));
    }
}
