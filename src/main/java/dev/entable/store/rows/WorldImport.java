package dev.entable.store.rows;

import static dev.entable.store.rows.FixedTables.DEBUG_LABEL;
import static dev.entable.store.rows.FixedTables.DISABLED_SYSTEM;
import static dev.entable.store.rows.FixedTables.WORLD;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredAssemblage;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.model.Problem;
import dev.entable.store.Header;
import dev.entable.store.Heap;
import dev.entable.store.ImportTarget;
import dev.entable.store.Imported;
import dev.entable.store.RowRefusals;
import dev.entable.store.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns the rows of a database or a save, which anyone may have edited, into a valid snapshot. First give the rows of
 * the header and catalog tables, then ask for the {@link #catalog()}, then give the rows of {@code entity}, then all others,
 * and {@link #finish()}. Within those three groups any order will do.
 *
 * <p>A row has a value for every column of its {@link Table}: null or the class of the column's type. Its list may be
 * reused once the call returns. A line is 0 where there is none.
 */
public final class WorldImport {
    private static final int BYTES_OF_A_CELL = 32;

    private final RowRefusals refusals;
    private final DefinitionRows definitions = new DefinitionRows();
    private final ImportTarget target;
    private Catalog catalog = Catalog.EMPTY;
    private ImportTarget.@Nullable Contents contents;
    private long definitionBytes;
    private boolean partial;

    /** {@code refusal} is {@code INVALID_SAVE} or {@code INVALID_TABLES}. */
    public WorldImport(Limits limits, ErrorCode refusal, ImportTarget target) {
        this.target = target;
        refusals = new RowRefusals(limits, refusal);
    }

    /** Where the rows of a fixed table, or (once the catalog is known) a knowledge table, go. */
    public Table.Sink into(Table table) {
        if (Layout.smallTables().stream().anyMatch(table::is)) {
            return (values, line) -> define(table, values, line);
        }
        Table.Sink sink = contents().into(table);
        return (values, line) -> {
            refusals.check(table, values, line);
            sink.row(values, line);
        };
    }

    /** Ends the rows of the header and catalog tables. */
    public Catalog catalog() {
        contents();
        return catalog;
    }

    /** The header in the one row of {@code world}, for a summary that reads nothing else. */
    public static Header header(List<@Nullable Object> worldRow) {
        return HeaderImport.read(
                new DefinitionRow(Layout.WORLD, worldRow, 0, new RowRefusals(Limits.DEFAULT, ErrorCode.INVALID_TABLES)),
                List.of());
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

    /** Completes outside edits, such as an entity deleted without its knowledge, and refuses what breaks the model. */
    public Imported finish() {
        Imported read = contents().finish();
        return new Imported(read.snapshot(), read.repairs(), read.journal(), partial);
    }

    private void define(Table table, List<@Nullable Object> values, long line) {
        if (contents != null) {
            throw new IllegalStateException("A row of " + table.name() + " came after the catalog was read.");
        }
        definitionBytes += 2 * refusals.check(table, values, line) + (long) BYTES_OF_A_CELL * values.size();
        Heap.require(definitionBytes, "The world");
        DefinitionRow row = new DefinitionRow(table, new ArrayList<>(values), line, refusals);
        if (table.is(Layout.WORLD)) {
            HeaderImport.check(row);
            partial = row.get(FixedTables.PARTIAL);
        }
        definitions.add(row);
    }

    private ImportTarget.Contents contents() {
        if (contents == null) {
            Header header = readHeader();
            catalog = readCatalog();
            contents = target.start(header, catalog, refusals);
        }
        return contents;
    }

    private Header readHeader() {
        List<DefinitionRow> world = definitions.take(WORLD, List.of());
        if (world.isEmpty()) {
            throw refusals.of("Table world has no row. A world has exactly one; insert it, with format_version "
                    + Header.FORMAT_VERSION + ".");
        }
        List<String> disabledSystems = definitions.take(DISABLED_SYSTEM, List.of()).stream()
                .map(row -> row.get(DEBUG_LABEL))
                .toList();
        return HeaderImport.read(world.get(0), disabledSystems);
    }

    private Catalog readCatalog() {
        Map<Integer, StoredComponent> components = new ComponentImport(definitions, refusals).read();
        List<StoredAssemblage> assemblages = new AssemblageImport(definitions, refusals.limits(), components).read();
        try {
            return Catalog.of(List.copyOf(components.values()), assemblages, refusals.limits());
        } catch (EntableException e) {
            throw refusals.restate(e, "In the component and assemblage tables: ", 0);
        }
    }
}
