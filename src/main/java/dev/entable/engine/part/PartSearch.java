package dev.entable.engine.part;

import dev.entable.catalog.ComponentCheck;
import dev.entable.engine.Version;
import dev.entable.engine.index.Places;
import dev.entable.engine.scan.KeySet;
import dev.entable.engine.storage.Block;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.EntityField;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Place;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import dev.entable.world.Query;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the stored entities of a part. It goes outwards in waves, so that one search serves a whole wave. */
final class PartSearch {
    private final Version version;
    private final BitSet members = new BitSet();
    private IntStream.Builder nextWave = IntStream.builder();

    private PartSearch(Version version) {
        this.version = version;
    }

    /** The {@link Place}s of the matches, and of all that their children and followed fields lead to. */
    static BitSet members(Version version, Query query, List<String> follow) {
        return new PartSearch(version).run(query, follow);
    }

    private BitSet run(Query query, List<String> follow) {
        Set<EntityField> forwards = new LinkedHashSet<>();
        follow.forEach(name -> forwards.add(field(name.strip())));
        Set<EntityField> backwards = new LinkedHashSet<>(forwards);
        backwards.addAll(version.registry.type(ComponentCheck.CHILD_OF).entityFields);

        version.query(query)
                .forEach(match -> add(version.roster().placeOf(match.id().value())));
        for (int[] wave = takeWave(); wave.length > 0; wave = takeWave()) {
            KeySet ids = new KeySet(Arrays.stream(wave)
                    .mapToLong(place -> block(place).id(Place.slot(place)))
                    .toArray());
            for (EntityField field : backwards) {
                Places holders = version.finder().holders(field, ids);
                for (int i = 0; i < holders.size(); i++) {
                    add(Place.of(holders.block(i), holders.slot(i)));
                }
            }
            for (EntityField field : forwards) {
                Arrays.stream(wave).forEach(place -> addNamed(field, place));
            }
        }
        return members;
    }

    private int[] takeWave() {
        int[] wave = nextWave.build().toArray();
        nextWave = IntStream.builder();
        return wave;
    }

    private void addNamed(EntityField field, int place) {
        Page page = version.page(field.type(), Place.block(place));
        int slot = Place.slot(place);
        if (page != null && page.has(slot)) {
            EntityField.named(page.layer(slot).valueOf(slot, field.position()))
                    .forEach(id -> add(version.roster().placeOf(id.value())));
        }
    }

    private void add(int place) {
        if (!members.get(place) && !block(place).isTransient(Place.slot(place))) {
            members.set(place);
            nextWave.add(place);
        }
    }

    private Block block(int place) {
        return version.roster().block(Place.block(place));
    }

    private EntityField field(String name) {
        int dot = separator(name);
        ComponentType type = version.registry.type(name.substring(0, dot));
        int position = type.definition.position(name.substring(dot + 1));
        if (type.isTransient) {
            throw cannotFollow(name, "Its component is transient, so no save holds it. Name a stored field.");
        }
        return type.entityFields.stream()
                .filter(field -> field.position() == position)
                .findFirst()
                .orElseThrow(() -> cannotFollow(
                        name, "It has the type " + type.fieldType(position) + ". Name an entity or entities field."));
    }

    /** Names may hold dots, so this is the one that leaves a component and a field of it, or else the last. */
    private int separator(String name) {
        if (!name.contains(".")) {
            throw cannotFollow(name, "Name a component and its field, such as Owned.owner.");
        }
        int[] fitting = IntStream.range(0, name.length())
                .filter(dot -> name.charAt(dot) == '.')
                .filter(dot -> version.catalog()
                        .findComponent(name.substring(0, dot))
                        .flatMap(component -> component.definition().findField(name.substring(dot + 1)))
                        .isPresent())
                .toArray();
        if (fitting.length > 1) {
            throw cannotFollow(
                    name,
                    "It names a field of " + Wording.quote(name.substring(0, fitting[0])) + " and one of "
                            + Wording.quote(name.substring(0, fitting[1])) + ". Rename one of them.");
        }
        return fitting.length == 1 ? fitting[0] : name.lastIndexOf('.');
    }

    private static EntableException cannotFollow(String name, String reason) {
        return new EntableException(ErrorCode.INVALID_REQUEST, Wording.quote(name) + " cannot be followed. " + reason);
    }
}
