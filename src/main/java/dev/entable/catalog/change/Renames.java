package dev.entable.catalog.change;

import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Works out which stored component, field or assemblage each given one takes the place of. */
final class Renames {
    /** A given name, the names that it may have had, and where it stands. */
    record Claim(String name, List<String> formerNames, String pointer) {}

    private Renames() {}

    /**
     * By given name, the stored name that it continues: its own if that is stored, or else a former one.
     *
     * @param culprit words a name for a message, as "Field 'Gun.damage'"
     */
    static Map<String, String> match(
            List<Claim> claims,
            Predicate<String> isStored,
            UnaryOperator<String> culprit,
            DefinitionProblems problems) {
        Map<String, String> sources = new HashMap<>();
        Map<String, String> heirs = new HashMap<>();
        claims.stream().map(Claim::name).filter(isStored).forEach(name -> {
            sources.put(name, name);
            heirs.put(name, name);
        });
        for (Claim claim : claims) {
            List<String> candidates =
                    claim.formerNames().stream().distinct().filter(isStored).toList();
            if (sources.containsKey(claim.name()) || candidates.isEmpty()) {
                continue;
            }
            String source = candidates.get(0);
            String rival = heirs.putIfAbsent(source, claim.name());
            if (rival == null) {
                sources.put(claim.name(), source);
            }
            if (rival != null || candidates.size() > 1) {
                problems.add(
                        claim.pointer() + "/renamedFrom",
                        ErrorCode.INVALID_DEFINITION,
                        culprit.apply(claim.name()) + " is renamed from " + ambiguity(candidates, rival));
            }
        }
        return sources;
    }

    private static String ambiguity(List<String> candidates, @Nullable String rival) {
        String source = candidates.get(0);
        if (rival == null || candidates.size() > 1) {
            return Wording.list(candidates) + ", and each of them exists. Name only the one that it continues.";
        }
        return rival.equals(source)
                ? Wording.quote(source) + ", which is still defined beside it. Apply the rename first, and then add a"
                        + " new " + Wording.quote(source) + "."
                : Wording.quote(source) + ", and so is " + Wording.quote(rival) + ". Keep renamedFrom on one of them.";
    }
}
