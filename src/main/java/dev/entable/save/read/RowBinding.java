package dev.entable.save.read;

import dev.entable.store.Table;
import dev.entable.store.Table.TableColumn;
import dev.entable.text.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns rows as a save spells them into rows of a table: in its order, in its types, and with its defaults. */
final class RowBinding implements Table.Sink {
    private static final int OMITTED = -1;

    /** How many columns format 1 had, in the tables that have gained some. */
    private static final Map<String, Integer> FORMAT_1_WIDTHS =
            Map.of("world", 14, "component", 6, "component_field", 9, "assemblage", 4, "assemblage_child", 6);

    private final RowShape shape;
    private final Table table;
    private final Table.Sink sink;
    private final List<@Nullable Object> row;

    /** For each of the table's columns, the index of its value in the save's row, or OMITTED. */
    private final int[] places;

    private final int width;

    /** {@code width} is the number of values in the first row, which is on this line. */
    RowBinding(RowShape shape, Table table, Table.Sink sink, int width, long line) {
        this.shape = shape;
        this.table = table;
        this.sink = sink;
        List<String> known = table.columns().stream().map(TableColumn::name).toList();
        List<String> given = shape.columns().isEmpty() ? assumed(width) : shape.columns();
        this.width = given.size();
        row = Arrays.asList(new Object[known.size()]);
        places = new int[known.size()];
        Arrays.fill(places, OMITTED);
        for (int place = 0; place < given.size(); place++) {
            String name = given.get(place);
            int column = known.indexOf(name);
            if (column < 0) {
                String fix = Wording.suggest(name, known, "Its columns are " + Wording.list(known) + ".");
                throw SaveRefusal.at(
                        line, "Table " + table.name() + " has no column " + Wording.quote(name) + ". " + fix);
            }
            if (places[column] != OMITTED) {
                throw SaveRefusal.at(line, "Column " + name + " of " + table.name() + " is named twice. Remove one.");
            }
            places[column] = place;
        }
    }

    RowShape shape() {
        return shape;
    }

    @Override
    public void row(List<@Nullable Object> literals, long line) {
        if (literals.size() != width) {
            throw SaveRefusal.at(
                    line,
                    "The row of " + table.name() + " has " + Wording.count(literals.size(), "value", "values") + " for "
                            + Wording.count(width, "column", "columns")
                            + ". Give one for each, and write decimals with a point.");
        }
        for (int i = 0; i < places.length; i++) {
            Object literal = places[i] == OMITTED ? SaveLiteral.Keyword.DEFAULT : literals.get(places[i]);
            row.set(i, value(table.columns().get(i), literal, line));
        }
        sink.row(row, line);
    }

    /** The columns of a row that names none: all of them or a save's, in this format or the first. */
    private List<String> assumed(int values) {
        List<TableColumn> all = table.columns();
        List<TableColumn> first = all.subList(0, FORMAT_1_WIDTHS.getOrDefault(table.name(), all.size()));
        return Stream.of(all, first, saved(first))
                .filter(columns -> columns.size() == values)
                .findFirst()
                .orElseGet(() -> saved(all))
                .stream()
                .map(TableColumn::name)
                .toList();
    }

    private static List<TableColumn> saved(List<TableColumn> columns) {
        return columns.stream().filter(TableColumn::saved).toList();
    }

    private @Nullable Object value(TableColumn column, @Nullable Object literal, long line) {
        if (literal == SaveLiteral.Keyword.DEFAULT) {
            return shape.defaults().containsKey(column.name())
                    ? value(column, shape.defaults().get(column.name()), line)
                    : column.defaultValue();
        }
        if (literal == null) {
            return null;
        }
        Object value = SaveLiteral.as(column.type(), literal);
        if (value == null) {
            throw SaveRefusal.at(
                    line,
                    "Column " + column.name() + " of " + table.name() + " cannot hold "
                            + Wording.quote(literal.toString()) + ". " + SaveLiteral.advice(column.type()));
        }
        return value;
    }
}
