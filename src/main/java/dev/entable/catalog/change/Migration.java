package dev.entable.catalog.change;

import dev.entable.catalog.StoredComponent;
import dev.entable.catalog.resolve.DefinitionProblems;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.text.Advice;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes the rows and assemblage values of one stored component to its new definition, and counts what is lost. */
final class Migration {
    /** Where a new field's values come from: the old field's position, and how its values change. */
    private record Source(int position, Conversion conversion, Loss loss) {}

    private final StoredComponent old;
    private final Component<Values> next;
    private final Edit edit;
    private final Usage usage;
    private final Map<String, Source> sources = new LinkedHashMap<>();
    private final Map<String, Loss> dropped = new LinkedHashMap<>();

    Migration(StoredComponent old, Component<Values> next, Edit edit) {
        this.old = old;
        this.next = next;
        this.edit = edit;
        this.usage = edit.usage();
        Map<String, String> oldNames = Renames.match(
                next.fields().stream()
                        .map(field -> new Renames.Claim(
                                field.name(), field.formerNames(), DefinitionProblems.field(next.name(), field.name())))
                        .toList(),
                name -> old.definition().findField(name).isPresent(),
                name -> "Field " + quote(name),
                edit.problems());
        old.fields().forEach(field -> dropped.put(field.name(), new Loss()));
        for (Field field : next.fields()) {
            String oldName = oldNames.get(field.name());
            if (oldName != null) {
                int position = old.definition().position(oldName);
                Conversion conversion = new Conversion(old.fields().get(position), field, edit.limits());
                sources.put(field.name(), new Source(position, conversion, new Loss()));
                dropped.remove(oldName);
            }
        }
    }

    String newName() {
        return next.name();
    }

    /** The {@link StoredComponent#origins} afterwards. A new field's is its column, unless an old field has that. */
    List<String> origins(List<String> columns) {
        List<String> origins = new ArrayList<>();
        for (Field field : next.fields()) {
            Source source = sources.get(field.name());
            String fresh = columns.get(origins.size());
            while (old.origins().contains(fresh)) {
                fresh += "'";
            }
            origins.add(source == null ? fresh : old.origins().get(source.position()));
        }
        return List.copyOf(origins);
    }

    /** Whether the fields differ in number, order, type or enum values, or a transient component becomes stored. */
    boolean changesRows() {
        return becomesStored()
                || old.fields().size() != next.fields().size()
                || IntStream.range(0, next.fields().size()).anyMatch(position -> !staysAt(position));
    }

    private boolean becomesStored() {
        return old.definition().isTransient() && !next.isTransient();
    }

    private boolean staysAt(int position) {
        Field before = old.fields().get(position);
        Field after = next.fields().get(position);
        Source source = sources.get(after.name());
        return source != null
                && source.position() == position
                && before.type() == after.type()
                && before.optional() == after.optional()
                && before.values().equals(after.values());
    }

    List<@Nullable Object> migrateRow(EntityId holder, List<@Nullable Object> row) {
        List<@Nullable Object> migrated = new ArrayList<>(next.fields().size());
        for (Field field : next.fields()) {
            Source source = sources.get(field.name());
            migrated.add(
                    source == null
                            ? field.defaultValue()
                            : migrated(source, row.get(source.position()), nameableBy(holder)));
        }
        return migrated;
    }

    private @Nullable Object migrated(Source source, @Nullable Object value, Predicate<EntityId> nameable) {
        if (keepsAll(source)) {
            return value;
        }
        Object converted = source.conversion().ofRow(value, nameable);
        return Conversion.LOST.equals(converted) ? source.conversion().remains(value, nameable) : converted;
    }

    /** A stored value cannot name a transient entity. */
    private Predicate<EntityId> nameableBy(EntityId holder) {
        return next.isTransient() || !usage.isStored(holder) ? usage::exists : usage::isStored;
    }

    /** A component that becomes stored may hold objects, and the ids of transient entities. */
    private boolean keepsAll(Source source) {
        return source.conversion().changesNothing() && !becomesStored();
    }

    /** The values that an assemblage sets afterwards. Those that it cannot keep are counted as lost. */
    Values migrateSettings(String assemblage, Values settings) {
        Map<String, @Nullable Object> before = settings.asMap();
        Map<String, @Nullable Object> after = new LinkedHashMap<>();
        sources.forEach((field, source) -> {
            String oldName = old.fields().get(source.position()).name();
            if (before.containsKey(oldName)) {
                Object value = source.conversion().ofSetting(before.get(oldName));
                if (Conversion.LOST.equals(value)) {
                    source.loss().addAssemblage(assemblage, before.get(oldName));
                    edit.dropped().addValue(assemblage, old.name(), oldName, before.get(oldName));
                } else {
                    after.put(field, value);
                }
            }
        });
        dropped.forEach((field, loss) -> {
            if (before.containsKey(field)) {
                loss.addAssemblage(assemblage);
                edit.dropped().addValue(assemblage, old.name(), field, before.get(field));
            }
        });
        return Values.of(after);
    }

    /** Refuses what the rows would lose, and the assemblages that have been migrated. */
    void refuseLosses() {
        DefinitionProblems problems = edit.problems();
        countLostRows();
        if (next.isTransient() && !old.definition().isTransient() && usage.entitiesWith(old) > 0) {
            problems.add(
                    DefinitionProblems.component(next.name()) + "/transient",
                    ErrorCode.WOULD_LOSE_DATA,
                    "Making component " + Wording.quote(next.name()) + " transient would take its values in "
                            + Wording.count(usage.entitiesWith(old), "entity", "entities") + " out of the tables."
                            + advice("Remove it from them first, or force the change"));
        }
        dropped.forEach((field, loss) -> {
            if (loss.any()) {
                problems.add(
                        DefinitionProblems.component(next.name()) + "/fields",
                        ErrorCode.WOULD_LOSE_DATA,
                        "Dropping field " + quote(field) + " would lose its values in " + loss.describe() + "."
                                + advice(
                                        "Keep the field, name it in another field's renamedFrom, or force the change"));
            }
        });
        sources.forEach((field, source) -> {
            if (source.loss().any()) {
                Field to = next.fields().get(next.position(field));
                String shape = to.type() == FieldType.ENUM ? "with these enum values" : "with the type " + to.type();
                shape += old.fields().get(source.position()).optional() && !to.optional() ? " and not optional" : "";
                shape += becomesStored()
                        ? ", which is no longer transient and takes no Java object or transient entity,"
                        : "";
                String forced = to.type() == FieldType.ENTITIES ? "keep only the ids that fit" : "have them reset";
                problems.add(
                        DefinitionProblems.field(next.name(), field),
                        ErrorCode.WOULD_LOSE_DATA,
                        "Field " + quote(field) + " " + shape + " cannot hold exactly what is stored in "
                                + source.loss().describe()
                                + "." + advice("Change those values first, or " + forced + ": force the change"));
            }
        });
    }

    /** Only a user can force a change. A game's author is told what to do by the upgrader. */
    private String advice(String fix) {
        return edit.author() == CatalogEditor.Author.USER ? " " + fix + " " + Advice.FORCE + "." : "";
    }

    private void countLostRows() {
        dropped.values().forEach(loss -> loss.addEntities(usage.entitiesWith(old)));
        List<Source> atRisk =
                sources.values().stream().filter(source -> !keepsAll(source)).toList();
        if (atRisk.isEmpty()) {
            return;
        }
        usage.forEachRow(old, (id, row) -> {
            for (Source source : atRisk) {
                Object value = row.get(source.position());
                if (Conversion.LOST.equals(source.conversion().ofRow(value, nameableBy(id)))) {
                    source.loss().addEntity(id, value);
                }
            }
        });
    }

    private String quote(String field) {
        return Wording.quote(next.name() + "." + field);
    }
}
