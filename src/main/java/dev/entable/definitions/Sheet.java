package dev.entable.definitions;

import dev.entable.document.CsvTable;
import dev.entable.model.AssemblagePatch;
import dev.entable.model.Component;
import dev.entable.model.Problem;
import dev.entable.model.Values;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A table of patches. Its headings and cells mean nothing without the components, so it is read when it is applied. */
record Sheet(CsvTable table) implements AssemblagePatch {
    @Override
    public List<Step> steps(Map<String, Component<Values>> components, boolean infer, Consumer<Problem> problems) {
        return new SheetReader(table, new SheetColumns(components.values()), problems).read(infer);
    }
}
