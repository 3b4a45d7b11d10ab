package dev.entable.definitions;

import dev.entable.definitions.SheetColumns.Meaning;
import dev.entable.document.CsvTable;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Definitions;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes what each assemblage itself sets as a sheet, which changes nothing when it is applied. */
public final class SheetWriter {
    private SheetWriter() {}

    /** Writes CSV in UTF-8, and closes the stream. */
    public static void write(Definitions definitions, OutputStream stream) throws IOException {
        List<Map<Meaning, String>> rows =
                definitions.assemblages().stream().map(SheetWriter::cells).toList();
        List<Meaning> columns = columns(definitions, rows);
        List<String> header =
                columns.stream().map(column -> CellText.write(column.heading())).toList();
        Writer out = new OutputStreamWriter(stream, StandardCharsets.UTF_8);
        // Without the mark, Excel takes the bytes for a legacy encoding.
        if (Stream.concat(header.stream(), rows.stream().flatMap(row -> row.values().stream()))
                .anyMatch(cell -> cell.chars().anyMatch(c -> c > 127))) {
            out.write('\ufeff');
        }
        Stream<List<String>> body = rows.stream()
                .map(row -> columns.stream()
                        .map(column -> row.getOrDefault(column, ""))
                        .toList());
        CsvTable.write(Stream.concat(Stream.of(header), body).iterator(), out);
    }

    /** Those that some row fills, but for any whose heading could be read two ways. */
    private static List<Meaning> columns(Definitions definitions, List<Map<Meaning, String>> rows) {
        Set<Meaning> filled = new HashSet<>(List.of(SheetColumns.EXTENDS, SheetColumns.DESCRIPTION));
        rows.forEach(row -> filled.addAll(row.keySet()));
        List<Meaning> all = new ArrayList<>(List.of(SheetColumns.NAME, SheetColumns.EXTENDS, SheetColumns.DESCRIPTION));
        for (Component<?> component : definitions.components()) {
            all.add(new Meaning(component.name(), ""));
            component.fields().forEach(field -> all.add(new Meaning(component.name(), field.name())));
        }
        SheetColumns known = new SheetColumns(definitions.components());
        return all.stream()
                .filter(column -> column.equals(SheetColumns.NAME)
                        || (filled.contains(column)
                                && known.meanings(column.heading()).size() == 1))
                .toList();
    }

    private static Map<Meaning, String> cells(Assemblage assemblage) {
        Map<Meaning, String> cells = new HashMap<>();
        cells.put(SheetColumns.NAME, CellText.write(assemblage.name()));
        cells.put(
                SheetColumns.EXTENDS,
                assemblage.parents().stream().map(CellText::write).collect(Collectors.joining(", ")));
        if (!assemblage.description().isEmpty()) {
            cells.put(SheetColumns.DESCRIPTION, CellText.write(assemblage.description()));
        }
        assemblage.components().forEach((component, values) -> {
            if (values.isEmpty() || values.get().asMap().isEmpty()) {
                cells.put(new Meaning(component, ""), String.valueOf(values.isPresent()));
            } else {
                values.get()
                        .asMap()
                        .forEach((field, value) -> cells.put(new Meaning(component, field), CellValue.write(value)));
            }
        });
        return cells;
    }
}
