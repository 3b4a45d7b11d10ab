package dev.entable.sql.select;

import dev.entable.sql.select.ExpressionTranslator.Place;
import dev.entable.sql.select.QuerySyntax.Block;
import dev.entable.sql.select.QuerySyntax.Item;
import dev.entable.sql.select.QuerySyntax.Single;
import dev.entable.sql.select.QuerySyntax.Star;
import dev.entable.sql.select.Relation.Output;
import dev.entable.sql.select.SqlExpression.Literal;
import dev.entable.sql.select.SqlExpression.Name;
import dev.entable.sql.select.SqlExpression.SortKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks and writes one SELECT. */
final class SelectTranslator {
    private final Translation translation;
    private final Block block;
    private final FromTranslator.From from;
    private final Scope scope;
    private final Map<String, SqlExpression> aliases = new HashMap<>();

    SelectTranslator(QueryTranslator context, Block block) {
        this.translation = context.translation();
        this.block = block;
        translation.budget().table(block.at());
        from = new FromTranslator(translation, context.outer(), context.namedQueries(), new HashSet<>())
                .from(block.from());
        scope = new Scope(context.outer(), context.namedQueries(), from.ranges(), from.columns());
        for (Item item : block.items()) {
            if (item instanceof Single single && single.alias() != null) {
                aliases.putIfAbsent(single.alias().text(), single.expression());
            }
        }
    }

    Relation relation(List<SortKey> order, String page) {
        Term where = condition(" WHERE ", block.where(), new ExpressionTranslator(translation, scope, Place.ROW));
        List<Term> keys = block.groupBy().stream().map(this::groupKey).toList();
        scope.grouping.start(keys, block.having() != null, scope.ranges());
        List<Output> columns = columns();
        Term having = condition(" HAVING ", block.having(), withAliases(Place.GROUP));
        if (!block.distinctOn().isEmpty()) {
            DistinctOn on = new DistinctOn(translation, block, columns, order, withAliases(Place.RESULT)::term);
            scope.grouping.check();
            return on.relation(Term.clause("{0}{1}{2}{3}", from.sql(), where, groupBy(keys), having), this::held, page);
        }
        Term orderBy = Term.list(
                " ORDER BY ",
                order.stream().flatMap(key -> sortKey(key, columns).stream()).toList());
        scope.grouping.check();
        // Given an OFFSET, H2 keeps a joined subquery's result and does not compute it anew for each row.
        String end = page.isEmpty() && scope.grouping.needsAllRows()
                ? translation.dialect().choose(" OFFSET 0 ROWS", "")
                : page;
        Term rest = Term.clause("{0}{1}{2}{3}{4}" + end, from.sql(), where, groupBy(keys), having, orderBy);
        String template = block.distinct() ? "SELECT DISTINCT {0}{1}" : "SELECT {0}{1}";
        return new Relation(columns, types -> Term.clause(template, items(columns, types), rest));
    }

    /** The result's column that a sort key gives by its number or its name, if it does. */
    static OptionalInt outputIndex(SqlExpression key, List<Output> columns) {
        if (isNumber(key)) {
            return OptionalInt.of(index(key.at(), columns.size()));
        }
        if (!(key instanceof Name name) || name.table() != null) {
            return OptionalInt.empty();
        }
        List<Output> named = columns.stream()
                .filter(column -> column.name().equals(name.at().text()))
                .distinct()
                .toList();
        return named.isEmpty() ? OptionalInt.empty() : OptionalInt.of(columns.indexOf(Scope.pick(named, name.at())));
    }

    private List<Output> columns() {
        ExpressionTranslator expressions = new ExpressionTranslator(translation, scope, Place.RESULT);
        List<Output> columns = new ArrayList<>();
        for (Item item : block.items()) {
            if (item instanceof Star star) {
                for (Output column : scope.expand(star)) {
                    scope.grouping.use(star.at().implied(Token.Kind.WORD, column.name()), column.value());
                    columns.add(column);
                }
            } else if (item instanceof Single single) {
                String name = single.alias() == null
                        ? name(single.expression(), columns.size())
                        : single.alias().text();
                columns.add(new Output(name, expressions.term(single.expression())));
            }
            Budget.checkColumns(columns.size(), block.at());
        }
        return columns;
    }

    private static String name(SqlExpression expression, int index) {
        if (expression instanceof SqlExpression.Cast cast) {
            return name(cast.operand(), index);
        }
        return expression instanceof Name || expression instanceof SqlExpression.Call
                ? expression.at().text()
                : "column" + (index + 1);
    }

    private Term items(List<Output> columns, List<Type> types) {
        return Relation.items(columns.size(), i -> held(columns.get(i).value().as(types.get(i))));
    }

    private Term groupBy(List<Term> keys) {
        return Term.list(" GROUP BY ", keys, this::heldKey);
    }

    private Term groupKey(SqlExpression key) {
        if (!isNumber(key)) {
            return withAliases(Place.ROW).term(key);
        }
        List<Supplier<Term>> items = new ArrayList<>();
        for (Item item : block.items()) {
            if (item instanceof Star star) {
                scope.expand(star).forEach(column -> items.add(column::value));
            } else if (item instanceof Single single) {
                items.add(() -> new ExpressionTranslator(translation, scope, Place.ROW).term(single.expression()));
            }
            Budget.checkColumns(items.size(), block.at());
        }
        return items.get(index(key.at(), items.size())).get();
    }

    /** A constant key forms one group, but a database would take it for a column's number, or refuse it. */
    private Term heldKey(Term key) {
        boolean constant = key.literal() != null || key.sql().matches("NULL|TRUE|FALSE");
        return constant
                ? Term.clause("CAST(NULL AS INTEGER)")
                : translation.dialect().heldKey(key);
    }

    private Optional<Term> sortKey(SortKey key, List<Output> columns) {
        OptionalInt index = outputIndex(key.key(), columns);
        if (index.isEmpty()) {
            Term value = withAliases(Place.RESULT).term(key.key());
            index = IntStream.range(0, columns.size())
                    .filter(i -> columns.get(i).value().sql().equals(value.sql()))
                    .findFirst();
            if (index.isEmpty() && block.distinct()) {
                Token at = key.key().at();
                throw at.refusal(
                        "SELECT DISTINCT can be sorted only by its own columns. Select " + at.quoted() + " too.");
            }
            if (index.isEmpty()) {
                return key.key() instanceof Literal
                        ? Optional.empty()
                        : Optional.of(Term.clause("{0}" + key.direction(), held(value)));
            }
        }
        return Optional.of(Term.clause((index.getAsInt() + 1) + key.direction()));
    }

    private Term held(Term value) {
        Dialect dialect = translation.dialect();
        return scope.grouping.isLate() ? dialect.heldLate(value) : dialect.held(value);
    }

    private ExpressionTranslator withAliases(Place place) {
        return new ExpressionTranslator(translation, scope, place, aliases);
    }

    private static Term condition(String keyword, @Nullable SqlExpression condition, ExpressionTranslator expressions) {
        return Term.list(keyword, condition == null ? List.of() : List.of(expressions.condition(condition)));
    }

    private static boolean isNumber(SqlExpression key) {
        return key instanceof Literal && key.at().kind() == Token.Kind.NUMBER;
    }

    private static int index(Token number, int count) {
        int position = number.text().matches("\\d{1,9}") ? Integer.parseInt(number.text()) : 0;
        if (position < 1 || position > count) {
            throw number.refusal(
                    "There is no column number " + number.quoted() + ". Give one from 1 to " + count + ".");
        }
        return position - 1;
    }
}
