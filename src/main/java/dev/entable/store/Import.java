package dev.entable.store;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns the rows of a database or a save, which anyone may have edited, into a valid snapshot. First give the rows of
 * the header and catalog tables, then ask for the {@link #catalog()}, then give the other rows in any order, and
 * {@link #finish()}.
 *
 * <p>A row has a value for every column of its {@link Table}: null or the class of the column's type. Its list may be
 * reused once the call returns. A line is 0 where there is none.
 */
public final class Import {
    /** Takes the rows of one table. */
    public interface Sink {
        void row(List<@Nullable Object> values, long line);
    }

    private static final long BYTES_BETWEEN_HEAP_CHECKS = 8 << 20;
    private static final int BYTES_OF_A_CELL = 16;

    private final Refusals refusals;
    private final DefinitionRows definitions;
    private @Nullable Header header;
    private @Nullable EntityImport entities;
    private long uncheckedBytes;

    /** {@code refusal} is {@code INVALID_SAVE} or {@code INVALID_TABLES}. */
    public Import(Limits limits, ErrorCode refusal) {
        refusals = new Refusals(limits, refusal);
        definitions = new DefinitionRows(refusals);
    }

    /** Where the rows of a fixed table, or (once the catalog is known) a knowledge table, go. */
    public Sink into(Table table) {
        boolean defines =
                Layout.headerTables().contains(table) || Layout.catalogTables().contains(table);
        Sink sink = defines
                ? (values, line) -> define(table, values, line)
                : entities().into(table);
        return (values, line) -> {
            grow(2 * refusals.check(table, values, line) + (long) BYTES_OF_A_CELL * values.size());
            sink.row(values, line);
        };
    }

    /** Ends the rows of the header and catalog tables. */
    public Catalog catalog() {
        return entities().catalog();
    }

    /** The header in the one row of {@code world}, for a summary that reads nothing else. */
    public static Header header(List<@Nullable Object> worldRow) {
        return HeaderImport.read(new DefinitionRow(FixedTables.WORLD, worldRow, 0), List.of());
    }

    /** Throws {@code NEWER_VERSION} for a format that this release does not know. */
    public static void requireKnownFormat(long formatVersion, long line) {
        if (formatVersion > Header.FORMAT_VERSION) {
            String detail = "The world has format_version " + formatVersion + ", and this release reads up to "
                    + Header.FORMAT_VERSION + ". Use a newer release of Entable.";
            throw new EntableException(
                    Problem.of(ErrorCode.NEWER_VERSION, detail).at("", line, 0));
        }
    }

    /** Finishes what outside edits began, and refuses what breaks the model, by table and key. */
    public Imported finish() {
        return entities().finish(Objects.requireNonNull(header));
    }

    private void define(Table table, List<@Nullable Object> values, long line) {
        if (entities != null) {
            throw new IllegalStateException("A row of " + table.name() + " came after the catalog was read.");
        }
        DefinitionRow row = new DefinitionRow(table, new ArrayList<>(values), line);
        if (table.equals(FixedTables.WORLD)) {
            HeaderImport.check(row, refusals);
        }
        definitions.add(row);
    }

    private EntityImport entities() {
        if (entities == null) {
            header = readHeader();
            entities = new EntityImport(readCatalog(), refusals);
        }
        return entities;
    }

    private Header readHeader() {
        List<DefinitionRow> world = definitions.take(FixedTables.WORLD, List.of());
        if (world.isEmpty()) {
            throw refusals.of("Table world has no row. A world has exactly one; insert it, with format_version "
                    + Header.FORMAT_VERSION + ".");
        }
        List<String> disabledSystems = definitions.take(FixedTables.DISABLED_SYSTEM, List.of()).stream()
                .map(row -> row.text("debug_label"))
                .toList();
        return HeaderImport.read(world.get(0), disabledSystems);
    }

    private Catalog readCatalog() {
        Map<Integer, StoredComponent> components = new ComponentImport(definitions, refusals).read();
        List<StoredAssemblage> assemblages = new AssemblageImport(definitions, refusals, components).read();
        try {
            return Catalog.of(List.copyOf(components.values()), assemblages, refusals.limits());
        } catch (EntableException e) {
            throw refusals.restate(e, "In the component and assemblage tables: ", 0);
        }
    }

    /** Text and many small tables fill the heap without any one large array, so it is looked at every so often. */
    private void grow(long bytes) {
        uncheckedBytes += bytes;
        if (uncheckedBytes > BYTES_BETWEEN_HEAP_CHECKS) {
            Heap.require(uncheckedBytes, "The world");
            uncheckedBytes = 0;
        }
    }
}
