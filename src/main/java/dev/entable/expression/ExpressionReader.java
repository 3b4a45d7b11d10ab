package dev.entable.expression;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.expression.Expression.FieldValue;
import dev.entable.expression.Expression.Literal;
import dev.entable.expression.Expression.Property;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.FieldType;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Reads one text against a world's components, by recursive descent. A refusal gives the column.
 *
 * <pre>
 * any     = all {OR all}
 * all     = test {AND test}
 * test    = NOT test | sum [comparison sum | IS [NOT] NULL | [NOT] (IN choices | IN sum | BETWEEN sum AND sum | LIKE sum)]
 * sum     = product {('+' | '-') product}
 * product = signed {('*' | '/' | '%') signed}
 * signed  = '-' signed | primary {'->' member} {'.' key | '[' index ']'}
 * primary = member | function '(' any {',' any} ')' | '(' any ')' | '@' id | literal | '?'
 * member  = component '.' field | ID | LABEL | ACTIVE | ASSEMBLAGE | HAS '(' component ')'
 * </pre>
 *
 * No word is reserved: a name before a dot is always a component's.
 */
public final class ExpressionReader {
    /** Bounds the depth of a tree that has no parentheses, and the arithmetic for one entity. */
    static final int MAX_OPERATIONS = 256;

    static final int MAX_ORDER_KEYS = 8;

    private final String place;
    private final List<ExpressionToken> tokens;
    private final Catalog catalog;
    private final Limits limits;
    private final TypeChecker tree = new TypeChecker();
    private final Set<String> components = new HashSet<>();
    private int next;
    private int depth;
    private int operations;
    private int parameters;

    /**
     * Whether {@code and}, {@code or} and the choices of an {@code in} count as operations. A condition may have any
     * number of them. A value comes in a body, and is worked out for every match while other writes wait.
     */
    private boolean countsTests;

    private ExpressionReader(String text, String place, Catalog catalog, Limits limits) {
        limits.check(Limit.VALUE_BYTES, text.length(), "The text of " + place);
        this.place = place;
        this.tokens = ExpressionToken.split(text, place);
        this.catalog = catalog;
        this.limits = limits;
    }

    /** A condition, which messages call {@code place}. */
    public static Parsed<Condition> condition(String text, String place, Catalog catalog, Limits limits) {
        ExpressionReader parser = new ExpressionReader(text, place, catalog, limits);
        return parser.finish(parser.condition(parser.junction(false)), "'and', 'or' or the end");
    }

    /** The keys of an {@code orderBy}. */
    public static Parsed<List<OrderKey>> order(String text, Catalog catalog, Limits limits) {
        ExpressionReader parser = new ExpressionReader(text, "'orderBy'", catalog, limits);
        List<OrderKey> keys = new ArrayList<>();
        do {
            if (keys.size() == MAX_ORDER_KEYS) {
                throw parser.peek()
                        .refuse(
                                ErrorCode.OVER_LIMIT,
                                "An order has at most " + MAX_ORDER_KEYS + " keys. Drop the rest.");
            }
            Operand key = parser.junction(false);
            keys.add(parser.tree.orderKey(key, !parser.skip("asc") && parser.skip("desc")));
        } while (parser.skip(","));
        return parser.finish(List.copyOf(keys), "'asc', 'desc', a comma or the end");
    }

    /** A field, and the expression for its value. */
    public static Parsed<FieldSetting> setting(String target, String text, Catalog catalog, Limits limits) {
        ExpressionReader name = new ExpressionReader(target, "the field to set", catalog, limits);
        if (!name.startsField()) {
            throw name.peek().expected("a component and its field, such as Wallet.gold");
        }
        FieldValue field = name.finish(name.field(), "the end, since only a whole field can be set")
                .tree();
        ExpressionReader parser = new ExpressionReader(text, "the value for " + field, catalog, limits);
        parser.countsTests = true;
        ExpressionToken start = parser.peek();
        Operand value = !parser.startsField() && parser.skip("null")
                ? new Operand(start, new Literal(field.type(), start.blame(() -> field.accept(field.type(), null))))
                : parser.junction(false);
        return parser.finish(parser.tree.setting(field, value), "an operator or the end");
    }

    private <T> Parsed<T> finish(T result, String expected) {
        if (peek().kind() != ExpressionToken.Kind.END) {
            throw peek().expected(expected);
        }
        return new Parsed<>(
                result,
                place,
                parameters,
                List.copyOf(tree.constants.inputs),
                Set.copyOf(components),
                tree.readsOthers);
    }

    /** The rules 'all' and 'any'. */
    private Operand junction(boolean all) {
        String keyword = all ? "and" : "or";
        Operand first = all ? test() : junction(true);
        if (!peek().is(keyword)) {
            return first;
        }
        List<Condition> parts = new ArrayList<>(List.of(condition(first)));
        while (skip(keyword)) {
            count(countsTests ? 1 : 0);
            parts.add(condition(all ? test() : junction(true)));
        }
        return new Operand(first.start(), new Condition.Junction(all, List.copyOf(parts)));
    }

    /** The term that was read last, as a test. */
    private Condition condition(Operand term) {
        Expression value = term.expression();
        if (value instanceof Condition condition) {
            return condition;
        }
        if (value == null || (value.type() != FieldType.BOOL && value.type() != FieldType.JSON)) {
            throw peek().expected("one of = != < <= > >=, 'is', 'in', 'between' or 'like'");
        }
        return new Condition.Compare(value, Comparison.EQUAL, new Literal(FieldType.BOOL, true));
    }

    private Operand test() {
        ExpressionToken start = peek();
        if (!startsField() && skip("not")) {
            descend();
            Condition operand = condition(test());
            depth--;
            return new Operand(start, new Condition.Not(operand));
        }
        Operand left = chain(true);
        Condition test = testOf(left);
        return test == null ? left : new Operand(start, test);
    }

    private @Nullable Condition testOf(Operand left) {
        Optional<Comparison> comparison = Comparison.of(peek());
        if (comparison.isPresent()) {
            next++;
            return tree.compare(left, comparison.get(), chain(true));
        }
        if (skip("is")) {
            boolean negated = skip("not");
            expect("null");
            return new Condition.IsNull(tree.typed(left), negated);
        }
        boolean negated = skip("not");
        if (skip("in")) {
            ExpressionToken opening = peek();
            return skip("(") ? tree.in(left, opening, list(), negated) : tree.contains(left, chain(true), negated);
        }
        if (skip("between")) {
            Operand low = chain(true);
            expect("and");
            return tree.between(left, low, chain(true), negated);
        }
        if (skip("like")) {
            count(1);
            return tree.matches(left, chain(true), negated);
        }
        if (negated) {
            throw peek().expected("'in', 'between' or 'like'");
        }
        return null;
    }

    /** The rules 'sum' and 'product'. */
    private Operand chain(boolean sum) {
        Map<String, NumberOperation> operators = sum ? NumberOperation.SUMS : NumberOperation.PRODUCTS;
        Operand left = sum ? chain(false) : signed();
        while (peek().kind() == ExpressionToken.Kind.SYMBOL && operators.containsKey(peek().text())) {
            NumberOperation operation = Objects.requireNonNull(operators.get(take().text()));
            count(1);
            left = new Operand(left.start(), tree.arithmetic(operation, List.of(left, sum ? chain(false) : signed())));
        }
        return left;
    }

    private Operand signed() {
        ExpressionToken start = peek();
        if ((start.is("-") || start.is("+")) && tokens.get(next + 1).kind() == ExpressionToken.Kind.NUMBER) {
            next++;
            return literal(new ExpressionToken(
                    ExpressionToken.Kind.NUMBER, start.text() + take().text(), start.column(), place));
        }
        if (skip("-")) {
            count(1);
            return new Operand(start, tree.arithmetic(NumberOperation.NEGATE, List.of(signed())));
        }
        Operand term = primary();
        while (skip("->")) {
            count(1);
            Expression member = member();
            if (member == null) {
                throw peek().expected("a field such as Health.hp, id, label, active, assemblage or has(...)");
            }
            term = new Operand(start, tree.through(term, member));
        }
        ExpressionToken firstStep = peek();
        List<Object> steps = steps();
        return steps.isEmpty() ? term : new Operand(start, tree.path(term, firstStep, steps));
    }

    private List<Object> steps() {
        List<Object> steps = new ArrayList<>();
        while (peek().is(".") || peek().is("[")) {
            count(1);
            if (take().is(".")) {
                steps.add(name("a key").text());
            } else {
                steps.add(Integer.valueOf(digits(9, "an index from 0 up")));
                expect("]");
            }
        }
        return steps;
    }

    private Operand primary() {
        ExpressionToken start = peek();
        Expression member = member();
        if (member != null) {
            return new Operand(start, member);
        }
        if (skip("(")) {
            descend();
            Operand inner = junction(false);
            depth--;
            expect(")");
            return inner;
        }
        if (skip("@")) {
            long id = Long.parseLong(digits(18, "the id of an entity, as in @17"));
            return new Operand(start, new Literal(FieldType.ENTITY, start.blame(() -> new EntityId(id))));
        }
        return startsCall() ? new Operand(start, call()) : literal(take());
    }

    private @Nullable Expression member() {
        if (startsField()) {
            return field();
        }
        if (startsCall() && skip("has")) {
            next++;
            Expression has = new Condition.Has(component());
            expect(")");
            return has;
        }
        for (Property property : Property.values()) {
            if (skip(property.name())) {
                return property;
            }
        }
        return null;
    }

    private Expression call() {
        ExpressionToken name = take();
        next++;
        count(1);
        if (name.is("distance")) {
            ExpressionToken position = peek();
            StoredComponent component = component();
            expect(",");
            return tree.distance(
                    position, component, arguments(name, 1, 3, "a component, and an entity or 2 or 3 coordinates"));
        }
        if (name.is("coalesce")) {
            return tree.coalesce(arguments(name, 2, MAX_OPERATIONS, "two or more values"));
        }
        NumberOperation operation = NumberOperation.FUNCTIONS.get(name.text().toLowerCase(Locale.ROOT));
        if (operation == null) {
            Set<String> known = new TreeSet<>(NumberOperation.FUNCTIONS.keySet());
            known.addAll(List.of("coalesce", "distance", "has"));
            throw name.refuse(name + " is not a function. "
                    + Wording.suggest(name.text(), known, "Use one of " + String.join(", ", known) + "."));
        }
        return tree.arithmetic(
                operation,
                operation == NumberOperation.LEAST || operation == NumberOperation.GREATEST
                        ? arguments(name, 2, MAX_OPERATIONS, "two or more numbers")
                        : arguments(name, 1, 1, "one number"));
    }

    private List<Operand> arguments(ExpressionToken function, int least, int most, String wanted) {
        descend();
        List<Operand> arguments = new ArrayList<>();
        do {
            count(arguments.isEmpty() ? 0 : 1);
            arguments.add(junction(false));
        } while (skip(","));
        depth--;
        expect(")");
        if (arguments.size() < least || arguments.size() > most) {
            throw function.refuse(function + " has the wrong number of arguments. Give it " + wanted + ".");
        }
        return arguments;
    }

    /** The choices of an 'in', after the opening parenthesis. */
    private List<Operand> list() {
        List<Operand> choices = new ArrayList<>();
        do {
            count(countsTests ? 1 : 0);
            choices.add(signed());
        } while (skip(","));
        expect(")");
        return choices;
    }

    private Operand literal(ExpressionToken token) {
        boolean number =
                token.kind() == ExpressionToken.Kind.NUMBER && token.text().matches("[^eE]{1,400}([eE].{1,6})?");
        if (number
                || token.kind() == ExpressionToken.Kind.TEXT
                || token.is("true")
                || token.is("false")
                || token.is("?")) {
            return new Operand(token, null, token.is("?") ? parameters++ : -1);
        }
        if (token.is("null")) {
            throw token.refuse("Nothing compares with null. Write 'is null' or 'is not null'.");
        }
        if (!token.isName()) {
            throw token.expected("a field such as Health.hp, a number, or text in single quotes");
        }
        throw catalog.findComponent(token.text()).isPresent()
                ? token.expected("a field of the component, or has(...) around it")
                : token.refuse("The name " + token + " means nothing alone. Write a field such as Health.hp, or put"
                        + " text in single quotes.");
    }

    private FieldValue field() {
        ExpressionToken owner = take();
        next++;
        ExpressionToken field = name("a field's name");
        StoredComponent component = lookUp(owner);
        return new FieldValue(
                component, field.blame(() -> component.definition().position(field.text())));
    }

    private StoredComponent component() {
        return lookUp(name("a component's name"));
    }

    private StoredComponent lookUp(ExpressionToken name) {
        StoredComponent component = name.blame(() -> catalog.component(name.text()));
        components.add(component.name());
        return component;
    }

    private ExpressionToken name(String what) {
        if (!peek().isName()) {
            throw peek().expected(what);
        }
        return take();
    }

    private String digits(int most, String what) {
        if (peek().kind() != ExpressionToken.Kind.NUMBER || !peek().text().matches("\\d{1," + most + "}")) {
            throw peek().expected(what);
        }
        return take().text();
    }

    private void descend() {
        if (++depth > limits.get(Limit.NESTING)) {
            throw limits.exceeded(Limit.NESTING, "The text of " + place);
        }
    }

    private void count(int more) {
        operations += more;
        if (operations > MAX_OPERATIONS) {
            throw peek().refuse(
                            ErrorCode.OVER_LIMIT,
                            "An expression has at most " + MAX_OPERATIONS
                                    + " operators, functions, patterns" + (countsTests ? ", choices" : "")
                                    + " and steps of a path. Shorten it.");
        }
    }

    private boolean startsField() {
        return peek().isName() && tokens.get(next + 1).is(".");
    }

    private boolean startsCall() {
        return peek().kind() == ExpressionToken.Kind.WORD
                && tokens.get(next + 1).is("(");
    }

    private ExpressionToken peek() {
        return tokens.get(next);
    }

    private ExpressionToken take() {
        return tokens.get(next++);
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
