package dev.entable.sql.select;

import dev.entable.catalog.StoredComponent;
import dev.entable.model.Field;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.SqlResult;
import dev.entable.sql.select.QuerySyntax.Block;
import dev.entable.sql.select.QuerySyntax.Item;
import dev.entable.sql.select.QuerySyntax.Single;
import dev.entable.sql.select.QuerySyntax.TableName;
import dev.entable.sql.select.Relation.Output;
import dev.entable.sql.select.WriteSyntax.Assignment;
import dev.entable.store.RowChanges;
import dev.entable.store.Table;
import dev.entable.store.rows.Layout;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs {@code UPDATE t SET a = x WHERE c} as {@code SELECT key, x FROM t WHERE c}, and a DELETE for its keys alone. */
final class WriteQuery {
    /** What a row's bytes allow for each column beside the largest value, so that every row which fits is read. */
    private static final int COLUMN_SLACK = 64;

    private final Select select;
    private final WriteSyntax write;
    private final Table table;
    private final @Nullable StoredComponent component;
    private final List<Field> fields = new ArrayList<>();

    WriteQuery(Select select, WriteSyntax write) {
        this.select = select;
        this.write = write;
        table = new WorldTables(select.schema().name(), select.catalog()).find(write.table(), List.of());
        component = select.catalog().components().stream()
                .filter(stored -> stored.table().equals(table.name()))
                .findAny()
                .orElse(null);
        checkTable();
        write.assignments().forEach(assignment -> fields.add(field(assignment.column())));
    }

    RowChanges run() {
        Limits limits = select.limits();
        long rowBytes =
                (Math.min(limits.get(Limit.VALUE_BYTES), Integer.MAX_VALUE) + COLUMN_SLACK) * (1 + fields.size());
        SqlResult result = select.run(
                query(),
                new ResultReader.Bounds(limits.get(Limit.REQUEST_ENTITIES), Long.MAX_VALUE, rowBytes),
                this::checkTypes);
        if (result.truncated()) {
            throw limits.exceeded(Limit.REQUEST_ENTITIES, "The statement");
        }
        List<List<@Nullable Object>> rows = new ArrayList<>(result.rows());
        // The databases choose different orders, and the first row that is refused must be the same on both.
        rows.sort(Comparator.comparingLong(row -> (Long) Objects.requireNonNull(row.get(0))));
        return new RowChanges(component, fields, rows);
    }

    private void checkTable() {
        Token name = write.table().name();
        if (component != null && component.definition().isTransient()) {
            throw name.refusal("Component " + Wording.quote(component.name())
                    + " is transient, so its table holds no rows. Change it through its entities.");
        }
        if (component != null || (table.is(Layout.ENTITY) && write.assignments().isEmpty())) {
            return;
        }
        String reason;
        if (table.is(Layout.ENTITY)) {
            reason = "takes only a DELETE. Set a label or the active flag through its entity.";
        } else if (table.is(Layout.LINK)) {
            reason = "follows the k_ tables. To remove a component, delete from its table.";
        } else if (Layout.catalogTables().stream().anyMatch(table::is)) {
            reason = "holds definitions. Apply new ones to change it.";
        } else {
            reason = "is kept by Entable. Update a k_ table, or delete from one or from entity.";
        }
        throw name.refusal("Table " + name.quoted() + " " + reason);
    }

    private Field field(Token column) {
        StoredComponent owner = Objects.requireNonNull(component);
        int position = owner.columns().indexOf(column(column).name());
        if (position < 0) {
            throw column.refusal("Column " + column.quoted()
                    + " is the key, which says whose row this is. Set only the columns of fields.");
        }
        if (fields.contains(owner.fields().get(position))) {
            throw column.refusal("Column " + column.quoted() + " is set twice. Remove one.");
        }
        return owner.fields().get(position);
    }

    private Output column(Token name) {
        return Scope.pick(WorldTables.columns(table, "t"), name);
    }

    private QuerySyntax query() {
        Token at = write.at();
        TableName target = write.table();
        Token key = at.implied(Token.Kind.KEY, table.key().get(0).name());
        List<Item> items = new ArrayList<>(List.of(new Single(new SqlExpression.Name(null, null, key), null)));
        write.assignments().forEach(assignment -> items.add(new Single(assignment.value(), null)));
        // With its schema, so that a WITH of the same name cannot stand in for the table.
        TableName from =
                new TableName(at.implied(Token.Kind.WORD, select.schema().name()), target.name(), target.alias());
        Block block = new Block(at, false, List.of(), items, List.of(from), write.where(), List.of(), null);
        return new QuerySyntax(at, write.with(), block, List.of(), "");
    }

    /** A value must be one that its column could be compared with, whichever rows there are. */
    private void checkTypes(Relation relation) {
        int place = 1;
        for (Assignment assignment : write.assignments()) {
            Term value = relation.columns().get(place++).value();
            Literals.unify(List.of(column(assignment.column()).value(), value), assignment.column());
        }
    }
}
