package dev.entable.engine.loop;

import dev.entable.engine.record.EnumPositions;
import dev.entable.engine.storage.ComponentType;
import dev.entable.engine.storage.Page;
import dev.entable.engine.storage.Place;
import dev.entable.engine.storage.Storage;
import dev.entable.model.Column;
import dev.entable.model.FieldType;
import dev.entable.text.Wording;
import dev.entable.world.Bools;
import dev.entable.world.Doubles;
import dev.entable.world.Enums;
import dev.entable.world.Floats;
import dev.entable.world.Ints;
import dev.entable.world.Longs;
import dev.entable.world.Lookup;

/** An index is an entity's {@link Place}, because the loop's own writes may move its row. */
final class ColumnLookup implements Lookup {
    private final ChunkLoop loop;
    private final Storage storage;
    private final ComponentType type;

    ColumnLookup(ChunkLoop loop, Storage storage, ComponentType type) {
        this.loop = loop;
        this.storage = storage;
        this.type = type;
    }

    @Override
    public int indexOf(long id) {
        loop.checkInChunk();
        int place = storage.roster().placeOf(id);
        Page page = place < 0 ? null : storage.page(type, Place.block(place));
        return page != null && page.has(Place.slot(place)) ? place : -1;
    }

    @Override
    public Doubles read(Column.OfDouble column) {
        int field = field(column, FieldType.DOUBLE);
        return place -> {
            Page page = page(place);
            return ((double[]) page.columns()[field])[page.row(Place.slot(place))];
        };
    }

    @Override
    public Floats read(Column.OfFloat column) {
        int field = field(column, FieldType.FLOAT);
        return place -> {
            Page page = page(place);
            return ((float[]) page.columns()[field])[page.row(Place.slot(place))];
        };
    }

    @Override
    public Ints read(Column.OfInt column) {
        return ints(field(column, FieldType.INT));
    }

    @Override
    public Longs read(Column.OfLong column) {
        return longs(field(column, FieldType.LONG));
    }

    @Override
    public Bools read(Column.OfBool column) {
        int field = field(column, FieldType.BOOL);
        return place -> {
            Page page = page(place);
            return ((boolean[]) page.columns()[field])[page.row(Place.slot(place))];
        };
    }

    @Override
    public Longs read(Column.OfEntity column) {
        return longs(field(column, FieldType.ENTITY));
    }

    @Override
    public <E extends Enum<E>> Enums<E> read(Column.OfEnum<E> column) {
        int field = field(column, FieldType.ENUM);
        EnumPositions positions =
                EnumPositions.of(column.type(), type.field(field).values());
        Ints stored = ints(field);
        return place -> column.type().cast(positions.constant(stored.get(place)));
    }

    private Ints ints(int field) {
        return place -> {
            Page page = page(place);
            return ((int[]) page.columns()[field])[page.row(Place.slot(place))];
        };
    }

    private Longs longs(int field) {
        return place -> {
            Page page = page(place);
            return ((long[]) page.columns()[field])[page.row(Place.slot(place))];
        };
    }

    private int field(Column column, FieldType fieldType) {
        if (!column.component().equals(type.name())) {
            throw new IllegalArgumentException(ColumnBuffer.describe(column) + " is not part of "
                    + Wording.quote(type.name()) + ". Ask the chunk for a lookup of its own component.");
        }
        return ColumnBuffer.field(type, column, fieldType);
    }

    private Page page(int place) {
        loop.checkInChunk();
        int block = Place.block(place);
        int slot = Place.slot(place);
        Page page = block < storage.roster().size() ? storage.page(type, block) : null;
        if (page == null || !page.has(slot)) {
            throw noIndex(place);
        }
        loop.flush(type, block, slot);
        return page.layer(slot);
    }

    private IndexOutOfBoundsException noIndex(int place) {
        return new IndexOutOfBoundsException(place + " is not an index in the lookup of " + Wording.quote(type.name())
                + ". Get one from indexOf(id), and skip the entity if that is -1.");
    }
}
