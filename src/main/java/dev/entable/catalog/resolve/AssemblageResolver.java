package dev.entable.catalog.resolve;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** Resolves all the assemblages of a catalog, each once, and refuses those that cannot be spawned. */
public final class AssemblageResolver {
    /** An assemblage as written and as resolved, with the length of its longest line of parents, and its footprint. */
    public record Entry(Assemblage written, Resolved resolved, int inheritance, long bytes) {}

    private static final long BYTES_BETWEEN_CHECKS = 4 << 20;

    private final Function<String, Component<Values>> components;
    private final Limits limits;
    private final DefinitionProblems problems;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Set<String> reused = new HashSet<>();
    private final LongConsumer room;
    private long madeBytes;
    private long checkedBytes;

    /** Inheritance can multiply a small document, so {@code room} hears now and then how many bytes have been made. */
    public AssemblageResolver(
            Function<String, Component<Values>> components,
            Limits limits,
            DefinitionProblems problems,
            LongConsumer room) {
        this.room = room;
        this.components = components;
        this.limits = limits;
        this.problems = problems;
    }

    /**
     * Resolves checked assemblages. One that uses a refused assemblage is left out with no problem of its own.
     *
     * @param earlier entries resolved with the same components, which are kept where nothing they use has changed
     */
    @SuppressWarnings("ReferenceEquality") // An unchanged assemblage is the same instance.
    public Map<String, Entry> resolve(List<Assemblage> written, Map<String, Entry> earlier) {
        for (Assemblage assemblage : DependencyOrder.of(written, problems)) {
            List<String> used =
                    Dependency.of(assemblage).stream().map(Dependency::name).toList();
            Entry entry = earlier.get(assemblage.name());
            if (entry != null && entry.written() == assemblage && reused.containsAll(used)) {
                reused.add(assemblage.name());
                entries.put(assemblage.name(), entry);
            } else if (entries.keySet().containsAll(used)) {
                add(assemblage);
            }
        }
        return entries;
    }

    private void add(Assemblage assemblage) {
        String pointer = DefinitionProblems.assemblage(assemblage.name());
        String culprit = "Assemblage " + Wording.quote(assemblage.name());
        int inheritance = assemblage.parents().stream()
                .mapToInt(parent -> entry(parent).inheritance() + 1)
                .max()
                .orElse(0);
        if (inheritance > limits.get(Limit.INHERITANCE)) {
            problems.add(pointer + "/extends", limits.exceeded(Limit.INHERITANCE, culprit));
            return;
        }
        Inheritance resolving =
                new Inheritance(assemblage, components, name -> entry(name).resolved());
        Resolved resolved = resolving.resolve();
        if (resolved.nesting() > limits.get(Limit.NESTING)) {
            problems.add(pointer + "/children", limits.exceeded(Limit.NESTING, culprit));
            return;
        }
        long bytes = Footprint.of(assemblage) + resolving.bytes();
        entries.put(assemblage.name(), new Entry(assemblage, resolved, inheritance, bytes));
        madeBytes += bytes;
        if (madeBytes - checkedBytes > BYTES_BETWEEN_CHECKS) {
            checkedBytes = madeBytes;
            room.accept(madeBytes);
        }
    }

    /** Refuses each {@code "@key"} that names no child, in the first assemblage in which it does not. */
    public void checkReferences() {
        entries.forEach((name, entry) -> {
            for (Resolved.OpenReference open : entry.resolved().openReferences()) {
                if (open.origin().equals(name) || usesOnlySoundAssemblages(entry.written())) {
                    refuse(name, entry.resolved(), open);
                }
            }
        });
    }

    private boolean usesOnlySoundAssemblages(Assemblage assemblage) {
        return Dependency.of(assemblage).stream()
                .allMatch(used -> entry(used.name()).resolved().openReferences().isEmpty());
    }

    private void refuse(String name, Resolved resolved, Resolved.OpenReference open) {
        boolean own = open.origin().equals(name);
        String source = own ? "" : ", from " + Wording.quote(open.origin()) + ",";
        String fix = Wording.suggest(
                open.key(), resolved.children().keySet(), "Add that child, or give the field another value.");
        problems.add(
                DefinitionProblems.assemblage(name) + (own ? open.pointer() : ""),
                ErrorCode.INVALID_DEFINITION,
                "In assemblage " + Wording.quote(name) + ": Field " + Wording.quote(open.field()) + source + " holds "
                        + Wording.quote("@" + open.key())
                        + ", but neither its entity nor any above it has a child with that key. " + fix);
    }

    private Entry entry(String name) {
        return Objects.requireNonNull(entries.get(name));
    }
}
