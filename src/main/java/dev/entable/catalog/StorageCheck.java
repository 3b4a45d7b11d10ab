package dev.entable.catalog;

import dev.entable.catalog.resolve.Assemblages;
import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks the ids and SQL names of definitions that were read from tables or a save, which anyone may have edited. */
final class StorageCheck {
    private final DefinitionProblems problems;

    StorageCheck(DefinitionProblems problems) {
        this.problems = problems;
    }

    void checkComponents(List<StoredComponent> components) {
        Set<String> seen = new HashSet<>();
        for (StoredComponent component : components) {
            String pointer = DefinitionProblems.component(component.name());
            String culprit = "Component " + Wording.quote(component.name());
            checkIdentity(component.id(), component.name(), seen, pointer, culprit);
            if (!SqlNames.TABLES.isSafe(component.table())) {
                refuse(
                        pointer,
                        culprit + " has the table name " + Wording.quote(component.table()) + ", which is not safe in"
                                + " SQL. Use k_ and up to 61 of a to z, 0 to 9 and _, not ending in _pkey.");
            }
            requireUnique("the table " + Wording.quote(component.table()), seen, pointer, culprit);
            if (component.columns().size() == component.fields().size()) {
                checkColumns(component);
            } else {
                refuse(pointer, culprit + " has not as many columns as fields. Give each field one column.");
            }
        }
    }

    void checkAssemblages(List<StoredAssemblage> assemblages) {
        Set<String> seen = new HashSet<>();
        for (StoredAssemblage assemblage : assemblages) {
            String name = assemblage.name();
            checkIdentity(
                    assemblage.id(),
                    name,
                    seen,
                    DefinitionProblems.assemblage(name),
                    "Assemblage " + Wording.quote(name));
        }
    }

    void checkChildOf(List<StoredAssemblage> assemblages, Set<String> components) {
        if (!components.contains(ComponentCheck.CHILD_OF)) {
            assemblages.stream()
                    .filter(stored -> Assemblages.hasChildren(stored.definition()))
                    .findFirst()
                    .ifPresent(stored -> refuse(
                            DefinitionProblems.assemblage(stored.name()) + "/children",
                            "Assemblage " + Wording.quote(stored.name()) + " has children, which need the component"
                                    + " 'ChildOf'. Put that component back, or remove the children."));
        }
    }

    private void checkColumns(StoredComponent component) {
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < component.columns().size(); i++) {
            String field = component.fields().get(i).name();
            String column = component.columns().get(i);
            String pointer = DefinitionProblems.field(component.name(), field);
            String culprit = "Field " + Wording.quote(component.name() + "." + field);
            if (!SqlNames.COLUMNS.isSafe(column)) {
                refuse(
                        pointer,
                        culprit + " has the column name " + Wording.quote(column) + ", which is not safe in SQL. Use up"
                                + " to 63 of a to z, 0 to 9 and _, with no digit first, and no reserved word.");
            }
            requireUnique("the column " + Wording.quote(column), seen, pointer, culprit);
        }
    }

    private void checkIdentity(int id, String name, Set<String> seen, String pointer, String culprit) {
        if (id < 1) {
            refuse(pointer, culprit + " has the id " + id + ". Give it an id from 1 up.");
        }
        requireUnique("the id " + id, seen, pointer, culprit);
        requireUnique("the name " + Wording.quote(name), seen, pointer, culprit);
    }

    private void requireUnique(String property, Set<String> seen, String pointer, String culprit) {
        if (!seen.add(property)) {
            refuse(pointer, culprit + " shares " + property + " with another. Give each its own.");
        }
    }

    private void refuse(String pointer, String detail) {
        problems.add(pointer, ErrorCode.INVALID_DEFINITION, detail);
    }
}
