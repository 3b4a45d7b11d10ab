package dev.entable.engine.part;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.Requirements;
import dev.entable.catalog.StoredComponent;
import dev.entable.engine.Version;
import dev.entable.engine.storage.Bits;
import dev.entable.engine.storage.Block;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.EntityField;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Place;
import dev.entable.model.EntityId;
import dev.entable.store.Header;
import dev.entable.store.Rows;
import dev.entable.store.Snapshot;
import dev.entable.world.Query;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Some entities of a version under their own ids, with the definitions that they need. It copies no rows: its cursors
 * read the version, and leave out the references to other entities.
 */
public final class Part implements Snapshot {
    private final Version version;
    private final BitSet members;

    /** The members in ascending order, which is that of their ids. */
    private final int[] places;

    private final Catalog catalog;

    /** The matches, their children, and all that is tied to them through fields named as {@code Component.field}. */
    public Part(Version version, Query query, List<String> follow) {
        this.version = version;
        members = PartSearch.members(version, query, follow);
        places = members.stream().toArray();
        catalog = neededDefinitions();
    }

    private Catalog neededDefinitions() {
        Set<Integer> spawnedFrom = Arrays.stream(places)
                .mapToObj(place -> version.roster().block(Place.block(place)).assemblage(Place.slot(place)))
                .collect(Collectors.toSet());
        Requirements required = Requirements.of(version.catalog(), stored -> spawnedFrom.contains(stored.id()));
        Set<StoredComponent> named = Set.copyOf(required.components());
        List<StoredComponent> components = version.catalog().components().stream()
                .filter(component ->
                        named.contains(component) || knowledge(component).next())
                .toList();
        return version.catalog().only(components, required.assemblages());
    }

    @Override
    public Header header() {
        return version.header();
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }

    @Override
    public boolean isPartial() {
        return true;
    }

    @Override
    public long storedEntityCount() {
        return places.length;
    }

    @Override
    public Rows.Entities entities() {
        return new MemberRows();
    }

    @Override
    public Rows.Knowledge knowledge(StoredComponent component) {
        return new HolderRows(version.registry.type(component.id()));
    }

    private boolean contains(EntityId id) {
        return members.get(version.roster().placeOf(id.value()));
    }

    private class MemberRows implements Rows.Entities {
        private int index = -1;

        @Override
        public boolean next() {
            return ++index < places.length;
        }

        final int blockIndex() {
            return Place.block(places[index]);
        }

        final int slot() {
            return Place.slot(places[index]);
        }

        private Block block() {
            return version.roster().block(blockIndex());
        }

        @Override
        public long id() {
            return block().id(slot());
        }

        @Override
        public Change change() {
            return Change.INSERT;
        }

        @Override
        public @Nullable String label() {
            return block().label(slot());
        }

        @Override
        public boolean active() {
            return Bits.get(block().active, slot());
        }

        @Override
        public int assemblageId() {
            return block().assemblage(slot());
        }
    }

    private final class HolderRows extends MemberRows implements Rows.Knowledge {
        private final ComponentType type;
        private @Nullable Page page;

        HolderRows(ComponentType type) {
            this.type = type;
        }

        @Override
        public boolean next() {
            while (!type.isTransient && super.next()) {
                page = version.page(type, blockIndex());
                if (page != null && page.has(slot())) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public @Nullable Object getObject(int field) {
            Object value = Objects.requireNonNull(page).layer(slot()).valueOf(slot(), field);
            if (value instanceof List<?>) {
                return EntityField.named(value).stream()
                        .filter(Part.this::contains)
                        .toList();
            }
            return value instanceof EntityId id && !contains(id) ? null : value;
        }

        @Override
        public boolean changed(int field) {
            return true;
        }

        @Override
        public int getInt(int field) {
            return (Integer) Objects.requireNonNull(getObject(field));
        }

        @Override
        public long getLong(int field) {
            Object value = getObject(field);
            return value == null ? 0 : value instanceof EntityId id ? id.value() : (Long) value;
        }

        @Override
        public float getFloat(int field) {
            return (Float) Objects.requireNonNull(getObject(field));
        }

        @Override
        public double getDouble(int field) {
            return (Double) Objects.requireNonNull(getObject(field));
        }

        @Override
        public boolean getBool(int field) {
            return (Boolean) Objects.requireNonNull(getObject(field));
        }
    }
}
