package dev.entable.expression;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.expression.Expression.FieldValue;
import dev.entable.expression.Expression.Literal;
import dev.entable.expression.Expression.Parameter;
import dev.entable.model.ErrorCode;
import dev.entable.model.FieldType;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Parses a condition into its tree, and checks it against a world's components, by recursive descent.
 *
 * <pre>
 * any  = all {OR all}
 * all  = one {AND one}
 * one  = NOT one | '(' any ')' | operand comparison operand | field IS [NOT] NULL | field [NOT] IN '(' literals ')'
 *      | operand [NOT] IN a list of entities | a bool field
 * </pre>
 *
 * A {@code ?} may stand for any literal. The field of a comparison with a literal is always put on the left.
 */
public final class WhereParser {
    private final List<WhereToken> tokens;
    private final Catalog catalog;
    private final Limits limits;
    private final List<Parameter> parameters = new ArrayList<>();
    private final Set<String> components = new HashSet<>();
    private int next;
    private int depth;

    private WhereParser(String condition, Catalog catalog, Limits limits) {
        limits.check(Limit.VALUE_BYTES, condition.length(), "The 'where' condition");
        this.tokens = WhereToken.split(condition);
        this.catalog = catalog;
        this.limits = limits;
    }

    /** The tree of a condition. A refusal gives the column. */
    public static Where parse(String text, Catalog catalog, Limits limits) {
        WhereParser parser = new WhereParser(text, catalog, limits);
        Condition condition = parser.any();
        if (parser.peek().kind() != WhereToken.Kind.END) {
            throw parser.peek().expected("'and', 'or' or the end");
        }
        return new Where(condition, List.copyOf(parser.parameters), Set.copyOf(parser.components));
    }

    private Condition any() {
        return junction("or", this::all);
    }

    private Condition all() {
        return junction("and", this::one);
    }

    private Condition junction(String keyword, Supplier<Condition> part) {
        List<Condition> parts = new ArrayList<>();
        do {
            parts.add(part.get());
        } while (skip(keyword));
        return parts.size() == 1 ? parts.get(0) : new Condition.Junction(keyword.equals("and"), List.copyOf(parts));
    }

    private Condition one() {
        if (startsField()) {
            return testOf(field());
        }
        if (skip("not")) {
            return new Condition.Not(nested(this::one));
        }
        if (skip("(")) {
            Condition inner = nested(this::any);
            expect(")");
            return inner;
        }
        WhereToken literal = literal();
        if (peek().is("not") || peek().is("in")) {
            boolean negated = skip("not");
            expect("in");
            FieldValue list = list();
            return new Condition.Contains(list, typed(literal, list, FieldType.ENTITY), negated);
        }
        Comparison comparison = comparison().orElseThrow(() -> peek().expected("one of = != < <= > >="));
        if (!startsField()) {
            literal();
            throw literal.expected("a field, such as Health.hp, on one side");
        }
        FieldValue field = field();
        return compare(field, comparison.mirrored(), typed(literal, field), literal);
    }

    private Condition nested(Supplier<Condition> rule) {
        limits.check(Limit.NESTING, ++depth, "The 'where' condition");
        Condition inner = rule.get();
        depth--;
        return inner;
    }

    private Condition testOf(FieldValue field) {
        Optional<Comparison> comparison = comparison();
        if (comparison.isPresent()) {
            WhereToken operand = peek();
            return compare(field, comparison.get(), operandLike(field), operand);
        }
        if (skip("is")) {
            boolean negated = skip("not");
            expect("null");
            return new Condition.IsNull(field, negated);
        }
        if (peek().is("not") || peek().is("in")) {
            boolean negated = skip("not");
            expect("in");
            return startsField() ? memberOf(field, negated) : new Condition.In(field, choices(field), negated);
        }
        if (field.type() != FieldType.BOOL) {
            throw peek().expected("one of = != < <= > >=, 'is' or 'in'");
        }
        return new Condition.Compare(field, Comparison.EQUAL, new Literal(FieldType.BOOL, true));
    }

    private static Condition compare(FieldValue field, Comparison comparison, Expression operand, WhereToken place) {
        if (field.type() == FieldType.ENTITIES && comparison != Comparison.EQUAL && comparison != Comparison.UNEQUAL) {
            throw place.refuse(
                    ErrorCode.INVALID_WHERE, field + " is a list of entities, and lists have no order. Use = or !=.");
        }
        return new Condition.Compare(field, comparison, operand);
    }

    private Condition memberOf(FieldValue member, boolean negated) {
        if (member.type() != FieldType.ENTITY) {
            throw peek().refuse(
                            ErrorCode.INVALID_WHERE,
                            member + " has the type " + member.type()
                                    + ", and only an entity can be in a list field. Give"
                                    + " its choices in parentheses, as in Health.hp in (1, 2).");
        }
        return new Condition.Contains(list(), member, negated);
    }

    private Optional<Comparison> comparison() {
        Optional<Comparison> comparison = Comparison.of(peek());
        next += comparison.isPresent() ? 1 : 0;
        return comparison;
    }

    private FieldValue list() {
        WhereToken start = peek();
        FieldValue list = startsField() ? field() : null;
        if (list == null || list.type() != FieldType.ENTITIES) {
            throw start.expected("a field with a list of entities, such as Bag.items");
        }
        return list;
    }

    private List<Expression> choices(FieldValue field) {
        List<Expression> choices = new ArrayList<>();
        expect("(");
        do {
            if (startsField()) {
                WhereToken start = peek();
                field();
                throw start.expected("a number, 'text', true or false");
            }
            choices.add(typed(literal(), field));
        } while (skip(","));
        expect(")");
        return List.copyOf(choices);
    }

    private Expression operandLike(FieldValue field) {
        if (!startsField()) {
            return typed(literal(), field);
        }
        WhereToken start = peek();
        FieldValue other = field();
        if (family(field.type()) != family(other.type())) {
            String reason = field + " has the type " + field.type() + " and " + other + " the type " + other.type()
                    + ". Compare like with like.";
            throw start.refuse(ErrorCode.INVALID_WHERE, reason);
        }
        return other;
    }

    private static FieldType family(FieldType type) {
        return switch (type) {
            case INT, LONG, FLOAT, DOUBLE -> FieldType.DOUBLE;
            case TEXT, ENUM -> FieldType.TEXT;
            case BOOL, ENTITY, ENTITIES, JSON -> type;
        };
    }

    /** A literal or a {@code ?} as the type of the field that it meets. */
    private Expression typed(WhereToken literal, FieldValue field) {
        if (field.type() == FieldType.ENTITIES && !literal.is("?")) {
            throw literal.refuse(
                    ErrorCode.INVALID_WHERE,
                    field + " is a list of entities. Ask for a member, as in 17 in Bag.items.");
        }
        return typed(literal, field, field.type());
    }

    private Expression typed(WhereToken literal, FieldValue field, FieldType type) {
        if (literal.is("?")) {
            Parameter parameter = new Parameter(parameters.size(), field, type, literal.column());
            parameters.add(parameter);
            return parameter;
        }
        Object value = switch (literal.kind()) {
            case NUMBER -> new BigDecimal(literal.text());
            case TEXT -> literal.text();
            default -> literal.is("true");
        };
        return new Literal(type, literal.blame(() -> field.accept(type, value)));
    }

    private WhereToken literal() {
        WhereToken token = peek();
        next++;
        boolean number = token.kind() == WhereToken.Kind.NUMBER && token.text().matches("[^eE]{1,400}([eE].{1,6})?");
        if (number || token.kind() == WhereToken.Kind.TEXT || token.is("true") || token.is("false") || token.is("?")) {
            return token;
        }
        if (token.is("null")) {
            throw token.refuse(
                    ErrorCode.INVALID_WHERE, "Nothing compares with null. Write 'is null' or 'is not null'.");
        }
        throw token.expected("a field such as Health.hp, a number, or text in single quotes");
    }

    private FieldValue field() {
        WhereToken name = peek();
        next += 2;
        WhereToken field = peek();
        if (!field.isName()) {
            throw field.expected("a field's name");
        }
        next++;
        StoredComponent component = name.blame(() -> catalog.component(name.text()));
        components.add(component.name());
        return new FieldValue(
                component, field.blame(() -> component.definition().position(field.text())));
    }

    private boolean startsField() {
        return peek().isName() && tokens.get(next + 1).is(".");
    }

    private WhereToken peek() {
        return tokens.get(next);
    }

    private boolean skip(String word) {
        boolean found = peek().is(word);
        next += found ? 1 : 0;
        return found;
    }

    private void expect(String word) {
        if (!skip(word)) {
            throw peek().expected("'" + word + "'");
        }
    }
}
