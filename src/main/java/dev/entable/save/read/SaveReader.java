package dev.entable.save.read;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Limits;
import dev.entable.store.ImportTarget;
import dev.entable.store.Imported;
import dev.entable.store.Table;
import dev.entable.store.rows.Layout;
import dev.entable.store.rows.WorldImport;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads a save or a dump, plain or gzipped, as data.
 *
 * <p>Entities can be read only once the definitions are known, and their links and knowledge only once all entities
 * are. A save has that order, so the first reading imports rows as they come. A dump or an edited save may not: then the first reading keeps only the definitions, and the other rows are read again from a copy.
 */
public final class SaveReader {
    private final Set<String> definitionTables =
            Layout.smallTables().stream().map(Table::name).collect(Collectors.toSet());
    private final Limits limits;
    private final DumpedJournal journal = new DumpedJournal();

    /** The fallback. It gets the definitions in the first reading, and the other rows in later ones. */
    private final RowImporter fallback;

    /** Gets every row during the first reading; null once a row has come out of order or been refused. */
    private @Nullable RowImporter firstPass;

    /** The first bad definition. It is thrown last, since a newer format or a truncation found later is the real cause. */
    private @Nullable EntableException firstFault;

    private boolean knowledgeBegan;
    private boolean entityCameLate;

    private SaveReader(Limits limits, ImportTarget target) {
        this.limits = limits;
        fallback = new RowImporter(limits, target);
        firstPass = new RowImporter(limits, target);
    }

    /** Reads to the end of the stream, which stays open. Every failure is an {@code EntableException}. */
    public static Imported read(InputStream in, Limits limits, ImportTarget target) {
        try (ReplayableInput input = new ReplayableInput(in)) {
            return new SaveReader(limits, target).read(input);
        } catch (IOException e) {
            throw ByteCursor.unreadable(e, 0);
        }
    }

    private Imported read(ReplayableInput input) throws IOException {
        StatementReader script = new StatementReader(input, limits, this::firstReading);
        script.read();
        if (firstFault != null) {
            throw firstFault;
        }
        script.requireCreated(Layout.fixedTables().stream().map(Table::name).toList());
        RowImporter importer = Objects.requireNonNullElse(firstPass, fallback);
        script.requireCreated(importer.readCatalog());
        if (entityCameLate) {
            readAgain(input, SaveReader::isEntity);
            readAgain(input, shape -> !isEntity(shape));
        } else if (firstPass == null) {
            readAgain(input, shape -> true);
        }
        return importer.finish().with(journal);
    }

    private Table.Sink firstReading(RowShape shape) {
        if (DumpedJournal.holds(shape.table())) {
            return journal.into(shape);
        }
        return defines(shape)
                ? (literals, line) -> definition(shape, literals, line)
                : (literals, line) -> importNow(shape, literals, line);
    }

    private void definition(RowShape shape, List<@Nullable Object> literals, long line) {
        if (shape.table().equals(Layout.WORLD.name())) {
            requireKnownFormat(shape, literals, line);
        }
        if (firstFault != null) {
            return;
        }
        try {
            fallback.row(shape, literals, line);
        } catch (EntableException e) {
            firstFault = e;
        }
        if (firstFault != null || firstPass == null || firstPass.hasCatalog()) {
            firstPass = null;
        } else {
            firstPass.row(shape, literals, line);
        }
    }

    private void importNow(RowShape shape, List<@Nullable Object> literals, long line) {
        if (!isEntity(shape)) {
            knowledgeBegan = true;
        } else if (knowledgeBegan) {
            entityCameLate = true;
            firstPass = null;
        }
        if (firstPass == null) {
            return;
        }
        try {
            if (!firstPass.hasCatalog()) {
                firstPass.readCatalog();
            }
            firstPass.row(shape, literals, line);
        } catch (EntableException e) {
            if (e.code() == ErrorCode.OVER_LIMIT) {
                throw e;
            }
            // A definition further on may make the row right. If none does, the second reading refuses it again.
            firstPass = null;
        }
    }

    private void readAgain(ReplayableInput input, Predicate<RowShape> wanted) throws IOException {
        Function<RowShape, Table.Sink> sinks =
                shape -> !defines(shape) && !DumpedJournal.holds(shape.table()) && wanted.test(shape)
                        ? (literals, line) -> fallback.row(shape, literals, line)
                        : (literals, line) -> {};
        new StatementReader(input.replay(), limits, sinks).read();
    }

    private static boolean isEntity(RowShape shape) {
        return shape.table().equals(Layout.ENTITY.name());
    }

    private boolean defines(RowShape shape) {
        return definitionTables.contains(shape.table());
    }

    /** Looks at the version before the rest of the row, which in a newer format may have other columns. */
    private static void requireKnownFormat(RowShape shape, List<@Nullable Object> literals, long line) {
        int place = shape.columns().isEmpty() ? 0 : shape.columns().indexOf("format_version");
        Object literal = place >= 0 && place < literals.size() ? literals.get(place) : null;
        if (literal != null && SaveLiteral.as(Table.SqlType.BIGINT, literal) instanceof Long version) {
            WorldImport.requireKnownFormat(version, line);
        }
    }
}
