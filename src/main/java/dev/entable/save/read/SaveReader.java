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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a save or a dump, plain or gzipped, as data.
 *
 * <p>Entities can be read only once the definitions are known, and their links and knowledge only once all entities
 * are. The first reading bets on that order, which a save has. If it loses, further readings take the rows from a copy.
 */
public final class SaveReader {
    private final Set<String> definitionTables = Stream.concat(
                    Layout.headerTables().stream(), Layout.catalogTables().stream())
            .map(Table::name)
            .collect(Collectors.toSet());
    private final Limits limits;

    /** Gets only the definitions during the first reading. */
    private final RowImporter patient;

    /** Gets every row during the first reading; null once the bet is lost. */
    private @Nullable RowImporter eager;

    /** Held back because a newer format or a cut, found further on, explains it better. */
    private @Nullable EntableException firstFault;

    private boolean knowledgeBegan;
    private boolean entityCameLate;

    private SaveReader(Limits limits, ImportTarget target) {
        this.limits = limits;
        patient = new RowImporter(limits, target);
        eager = new RowImporter(limits, target);
    }

    /** Reads to the end of the stream, which stays open. Every failure is an {@code EntableException}. */
    public static Imported read(InputStream in, Limits limits, ImportTarget target) {
        try (ReplayableInput spool = new ReplayableInput(in)) {
            return new SaveReader(limits, target).read(spool);
        } catch (IOException e) {
            throw ByteCursor.unreadable(e, 0);
        }
    }

    private Imported read(ReplayableInput spool) throws IOException {
        StatementReader script = new StatementReader(
                spool,
                limits,
                shape -> defines(shape)
                        ? (literals, line) -> definition(shape, literals, line)
                        : (literals, line) -> bet(shape, literals, line));
        script.read();
        if (firstFault != null) {
            throw firstFault;
        }
        script.requireCreated(Layout.fixedTables().stream().map(Table::name).toList());
        RowImporter intake = Objects.requireNonNullElse(eager, patient);
        script.requireCreated(intake.readCatalog());
        if (entityCameLate) {
            readAgain(spool, SaveReader::isEntity);
            readAgain(spool, shape -> !isEntity(shape));
        } else if (eager == null) {
            readAgain(spool, shape -> true);
        }
        return intake.finish();
    }

    private void definition(RowShape shape, List<@Nullable Object> literals, long line) {
        if (shape.table().equals(Layout.WORLD.name())) {
            requireKnownFormat(shape, literals, line);
        }
        if (firstFault != null) {
            return;
        }
        try {
            patient.row(shape, literals, line);
        } catch (EntableException e) {
            firstFault = e;
        }
        if (firstFault != null || eager == null || eager.hasCatalog()) {
            eager = null;
        } else {
            eager.row(shape, literals, line);
        }
    }

    private void bet(RowShape shape, List<@Nullable Object> literals, long line) {
        if (!isEntity(shape)) {
            knowledgeBegan = true;
        } else if (knowledgeBegan) {
            entityCameLate = true;
            eager = null;
        }
        if (eager == null) {
            return;
        }
        try {
            if (!eager.hasCatalog()) {
                eager.readCatalog();
            }
            eager.row(shape, literals, line);
        } catch (EntableException e) {
            if (e.code() == ErrorCode.OVER_LIMIT) {
                throw e;
            }
            // A definition further on may make the row right. If none does, the second reading refuses it again.
            eager = null;
        }
    }

    private void readAgain(ReplayableInput spool, Predicate<RowShape> wanted) throws IOException {
        Function<RowShape, Table.Sink> sinks = shape -> !defines(shape) && wanted.test(shape)
                ? (literals, line) -> patient.row(shape, literals, line)
                : (literals, line) -> {};
        new StatementReader(spool.replay(), limits, sinks).read();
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
