package dev.entable.sql.select;

import dev.entable.sql.select.FromTranslator.From;
import dev.entable.sql.select.QuerySyntax.Join;
import dev.entable.sql.select.Relation.Output;
import dev.entable.sql.select.Scope.Range;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The checked sides of a join, and how it is written. */
record JoinPair(Join join, From left, From right, List<Shared> shared, Term condition) {
    /** A column of USING, on each side. */
    record Shared(Output left, Output right, Output merged) {}

    static JoinPair of(From left, From right, Join join) {
        List<Shared> shared = new ArrayList<>();
        List<Term> conditions = new ArrayList<>();
        for (Token name : join.natural() ? commonNames(left, right, join.at()) : join.using()) {
            Output first = Scope.pick(left.columns(), name);
            Output second = Scope.pick(right.columns(), name);
            List<Term> values = List.of(first.value(), second.value());
            conditions.add(Term.of(Type.BOOLEAN, "{0} = {1}", Literals.comparable(values, name)));
            Output merged = switch (join.kind()) {
                case "RIGHT" -> second;
                case "FULL" -> new Output(name.text(), either(Literals.unify(values, name)));
                default -> first;
            };
            shared.add(new Shared(first, second, merged));
        }
        return new JoinPair(join, left, right, shared, Term.join(" AND ", conditions));
    }

    /** SQL pairs every row with every row if there are none, which nobody who joins entity to a k_ table means. */
    private static List<Token> commonNames(From left, From right, Token at) {
        Set<String> onRight = right.columns().stream().map(Output::name).collect(Collectors.toSet());
        List<Token> names = left.columns().stream()
                .map(Output::name)
                .filter(onRight::contains)
                .map(name -> at.implied(Token.Kind.WORD, name))
                .toList();
        if (names.isEmpty()) {
            throw at.refusal("The sides of this NATURAL JOIN share no column name. Join them with ON, as in"
                    + " ON knowledge_id = entity_id.");
        }
        return names;
    }

    JoinPair on(Term other) {
        return new JoinPair(join, left, right, shared, other);
    }

    List<Range> ranges() {
        return Stream.concat(left.ranges().stream(), right.ranges().stream()).toList();
    }

    /** Those of USING, once each, and then the rest. */
    List<Output> columns() {
        List<Output> columns = new ArrayList<>(left.columns());
        columns.addAll(right.columns());
        shared.forEach(column -> columns.removeAll(List.of(column.left(), column.right())));
        columns.addAll(0, shared.stream().map(Shared::merged).distinct().toList());
        return columns;
    }

    From joined() {
        return new From(sql(join.kind()), ranges(), columns());
    }

    /** H2 has no FULL JOIN and PostgreSQL only some, so it is a LEFT JOIN and then the right rows that it missed. */
    From fullyJoined(Translation translation) {
        String alias = "t" + translation.budget().table(join.at());
        Map<Term, Term> references = new HashMap<>();
        List<Term> matched = new ArrayList<>();
        List<Term> missed = new ArrayList<>();
        valuesWithoutLeft().forEach((value, lone) -> {
            int index = references.size();
            references.put(value, Relation.reference(alias, index, value));
            matched.add(Term.clause(
                    "{0} AS " + Relation.columnName(index),
                    translation.dialect().held(value)));
            missed.add(translation.dialect().held(lone));
        });
        Budget.checkColumns(references.size(), join.at());
        Term sql = Term.clause(
                "(SELECT {0} FROM {1} UNION ALL SELECT {2} FROM {3} WHERE {4}) " + alias,
                Term.join(", ", matched),
                sql("LEFT"),
                Term.join(", ", missed),
                right.sql(),
                isMissed(translation.dialect()));
        return new From(
                sql,
                ranges().stream()
                        .map(range -> new Range(range.name(), replace(range.columns(), references), 0))
                        .toList(),
                replace(columns(), references));
    }

    /** H2 joins only by index, which the left side may lack, so there the right rows are told by their key. */
    private Term isMissed(Dialect dialect) {
        String bySearch = "NOT EXISTS (SELECT 1 FROM {0} WHERE {1})";
        String byKey = "{2} NOT IN (SELECT {2} FROM {3} WHERE {2} IS NOT NULL)";
        Range first = right.ranges().get(0);
        boolean keyed = right.ranges().size() == 1 && first.keyColumns() == 1;
        return Term.clause(
                keyed ? dialect.choose(byKey, bySearch) : bySearch,
                left.sql(),
                condition,
                first.columns().get(0).value(),
                sql("LEFT"));
    }

    /** Each value that the join offers, with what it is in a row that has only a right side. */
    private Map<Term, Term> valuesWithoutLeft() {
        Map<Term, Term> values = new LinkedHashMap<>();
        values(left)
                .forEach(value -> values.put(value, Term.of(Type.NULL, "NULL").as(value.type())));
        values(right).forEach(value -> values.put(value, value));
        for (Shared column : shared) {
            Term merged = column.merged().value();
            values.put(merged, column.right().value().as(merged.type()));
        }
        return values;
    }

    private Term sql(String kind) {
        String template = "{0} " + kind
                + (join.right() instanceof Join inner && !inner.kind().equals("FULL") ? " JOIN ({1})" : " JOIN {1}");
        return Term.clause(template + (kind.equals("CROSS") ? "" : " ON {2}"), left.sql(), right.sql(), condition);
    }

    private static Term either(List<Term> values) {
        return Term.of(values.get(0).type(), "COALESCE({0}, {1})", values);
    }

    private static Stream<Term> values(From side) {
        return Stream.concat(side.ranges().stream().flatMap(range -> range.columns().stream()), side.columns().stream())
                .map(Output::value);
    }

    private static List<Output> replace(List<Output> columns, Map<Term, Term> references) {
        return columns.stream()
                .map(column -> new Output(column.name(), references.getOrDefault(column.value(), column.value())))
                .toList();
    }
}
