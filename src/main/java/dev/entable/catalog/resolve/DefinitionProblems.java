package dev.entable.catalog.resolve;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/** Gathers what is wrong with some definitions, so that all of it is reported at once. */
public final class DefinitionProblems {
    public static final String DEFINE_IT = "Define it first.";
    private static final int MAX_PROBLEMS = 1_000;

    private final List<Problem> found = new ArrayList<>();
    private UnaryOperator<Problem> locate = UnaryOperator.identity();

    /** The pointer to a component. */
    public static String component(String name) {
        return "/components" + Wording.step(name);
    }

    /** The pointer to a component's field. */
    public static String field(String component, String field) {
        return component(component) + "/fields" + Wording.step(field);
    }

    /** The pointer to an assemblage. */
    public static String assemblage(String name) {
        return "/assemblages" + Wording.step(name);
    }

    public static EntableException unknownComponent(String name, Collection<String> known, String fallback) {
        return unknown(ErrorCode.UNKNOWN_COMPONENT, "Component", name, Wording.suggest(name, known, fallback));
    }

    public static EntableException unknownAssemblage(String name, Collection<String> known) {
        return unknown(ErrorCode.UNKNOWN_ASSEMBLAGE, "Assemblage", name, Wording.suggest(name, known, DEFINE_IT));
    }

    private static EntableException unknown(ErrorCode code, String kind, String name, String fix) {
        return new EntableException(code, kind + " " + Wording.quote(name) + " is not defined. " + fix);
    }

    /** Has each problem that is added from now on moved to where its cause was written. */
    public void locateBy(UnaryOperator<Problem> mover) {
        locate = mover;
    }

    public void add(String pointer, ErrorCode code, String detail) {
        if (found.size() == MAX_PROBLEMS) {
            found.add(Problem.of(
                    code, "There are more than " + Wording.number(MAX_PROBLEMS) + " problems. Fix these first."));
            throw new EntableException(found, null);
        }
        found.add(locate.apply(Problem.of(code, detail).under(pointer)));
    }

    public void add(String pointer, EntableException refusal) {
        refusal.problems().forEach(problem -> add(pointer, problem.code(), problem.detail()));
    }

    /** Adds a refusal that does not itself say which assemblage it concerns. */
    public void addIn(String assemblage, String pointer, EntableException refusal) {
        for (Problem problem : refusal.problems()) {
            add(pointer, problem.code(), "In assemblage " + Wording.quote(assemblage) + ": " + problem.detail());
        }
    }

    /** Throws if there are any. What force would overcome comes last, as the first problem sets the refusal's code. */
    public void throwIfAny() {
        if (!found.isEmpty()) {
            found.sort(Comparator.comparing(problem -> problem.code() == ErrorCode.WOULD_LOSE_DATA));
            throw new EntableException(found, null);
        }
    }
}
