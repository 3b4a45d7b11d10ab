package dev.entable.definitions;

import dev.entable.definitions.SheetColumns.Meaning;
import dev.entable.document.CsvTable;
import dev.entable.document.CsvTable.Cell;
import dev.entable.model.Assemblage;
import dev.entable.model.AssemblagePatch.Step;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.Problem;
import dev.entable.model.Values;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a sheet's rows into patches. It notes each fault, with the pointer {@code /row/column}, and goes on. */
final class SheetReader {
    private static final Pattern THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2}");
    private static final Pattern REST_OF_THOUSANDS = Pattern.compile("\\d{3}(\\.\\d++)?");

    private final CsvTable table;
    private final SheetColumns known;
    private final Consumer<Problem> problems;
    private final Map<Integer, String> headings = new HashMap<>();
    private final Map<Integer, Meaning> columns = new HashMap<>();
    private final Map<String, Integer> rowsByName = new HashMap<>();

    SheetReader(CsvTable table, SheetColumns known, Consumer<Problem> problems) {
        this.table = table;
        this.known = known;
        this.problems = problems;
    }

    List<Step> read(boolean infer) {
        Map<Meaning, Integer> seen = new HashMap<>();
        for (Cell cell : table.rows().get(0)) {
            String heading = CellText.readWord(cell.text());
            headings.put(cell.column(), heading);
            attempt(cell, () -> {
                        Meaning meaning = cell.column() == 1 ? SheetColumns.NAME : known.read(heading, infer);
                        refuseRepeat(
                                "The column is repeated; it is also column ", seen.putIfAbsent(meaning, cell.column()));
                        return meaning;
                    })
                    .ifPresent(meaning -> columns.put(cell.column(), meaning));
        }
        List<Step> steps = new ArrayList<>();
        for (List<Cell> row : table.rows().subList(1, table.rows().size())) {
            Cell first =
                    row.get(0).column() == 1 ? row.get(0) : new Cell(row.get(0).row(), 1, "");
            attempt(first, () -> named(first)).ifPresent(empty -> steps.add(step(empty, row)));
        }
        return steps;
    }

    private Assemblage named(Cell first) {
        if (first.text().isEmpty()) {
            throw invalid("The row has values and no name. Name its assemblage, or empty the row.");
        }
        if (first.text().equals("```")) {
            throw invalid("This line is a Markdown code fence. Remove it.");
        }
        Assemblage empty = Assemblage.named(CellText.readWord(first.text()));
        refuseRepeat(
                "Assemblage " + Wording.quote(empty.name()) + " is repeated; it is also in row ",
                rowsByName.putIfAbsent(empty.name(), first.row()));
        return empty;
    }

    private Step step(Assemblage empty, List<Cell> row) {
        Assemblage changes = empty;
        Set<String> named = new HashSet<>();
        for (int i = 1; i < row.size(); i++) {
            Assemblage before = changes;
            Cell left = row.get(i - 1);
            Cell cell = row.get(i);
            changes = attempt(cell, () -> with(before, left, cell, named)).orElse(before);
        }
        return new Step(changes, named, true, problem -> at(cellOf(problem.pointer(), row), problem));
    }

    private Assemblage with(Assemblage changes, Cell left, Cell cell, Set<String> named) {
        if (!headings.containsKey(cell.column())) {
            throw invalid(
                    Wording.quote(cell.text()) + " has no heading above it. Add one, or if a cell before it holds "
                            + Wording.quote(String.valueOf(table.separator())) + ", put that cell in quotes.");
        }
        Meaning column = columns.get(cell.column());
        String text = cell.text();
        if (column == null) {
            return changes;
        }
        Field field = known.field(column);
        boolean isText = field == null ? column.component().isEmpty() : CellValue.isText(field);
        if (table.isOverlong(cell.row()) || (!isText && text.startsWith(field == null ? "000" : "0"))) {
            refuseSplitNumber(left, cell);
        }
        named.add(column.pointer());
        if (column.component().isEmpty()) {
            return column.equals(SheetColumns.DESCRIPTION)
                    ? changes.withDescription(CellText.read(text))
                    : changes.extending((CellValue.isNull(text) ? List.<String>of() : CellValue.names(text))
                            .toArray(String[]::new));
        }
        boolean removes = column.field().isEmpty() && (CellValue.isNull(text) || !CellValue.flag(text));
        Optional<Values> earlier = changes.components().getOrDefault(column.component(), Optional.of(Values.EMPTY));
        if (earlier.isEmpty() || (removes && changes.components().containsKey(column.component()))) {
            throw invalid("The row both removes " + Wording.quote(column.component())
                    + " and sets a field of it. Empty one of the two cells.");
        }
        if (column.field().isEmpty()) {
            return removes ? changes.without(column.component()) : changes.with(column.component(), earlier.get());
        }
        return changes.with(
                column.component(), earlier.get().with(column.field(), CellValue.read(text, field, table.separator())));
    }

    /** An unquoted {@code 1,000} is two cells, and would give 1 to one field and 0 to the next. */
    private void refuseSplitNumber(Cell left, Cell cell) {
        if (table.separator() == ','
                && left.column() > 1
                && left.column() == cell.column() - 1
                && THOUSANDS.matcher(left.text()).matches()
                && REST_OF_THOUSANDS.matcher(cell.text()).matches()) {
            throw invalid(Wording.quote(left.text() + "," + cell.text()) + " could be one number or two cells. Write"
                    + " numbers without commas or leading zeros, and no more cells than the header has.");
        }
    }

    /** The cell that wrote what a pointer into the assemblage names, or else the row's first. */
    private Cell cellOf(String pointer, List<Cell> row) {
        Cell inside = null;
        for (Cell cell : row) {
            Meaning column = columns.get(cell.column());
            if (column != null && !column.field().isEmpty() && (pointer + "/").startsWith(column.pointer() + "/")) {
                return cell;
            }
            if (column != null && inside == null && (column.pointer() + "/").startsWith(pointer + "/")) {
                inside = cell;
            }
        }
        return inside == null ? row.get(0) : inside;
    }

    private <T> Optional<T> attempt(Cell cell, Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (EntableException e) {
            problems.accept(at(cell, e.problems().get(0)));
            return Optional.empty();
        }
    }

    private Problem at(Cell cell, Problem problem) {
        String heading = headings.containsKey(cell.column())
                ? " (" + Wording.printable(headings.get(cell.column()), 140) + ")"
                : "";
        return Problem.of(
                        problem.code(),
                        "Row " + cell.row() + ", column " + cell.column() + heading + ": " + problem.detail())
                .under("/" + cell.row() + "/" + cell.column());
    }

    private static void refuseRepeat(String start, @Nullable Integer first) {
        if (first != null) {
            throw invalid(start + first + ". Keep one of the two.");
        }
    }

    private static EntableException invalid(String detail) {
        return new EntableException(ErrorCode.INVALID_DEFINITION, detail);
    }
}
