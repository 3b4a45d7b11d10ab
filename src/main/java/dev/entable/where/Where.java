package dev.entable.where;

import dev.entable.catalog.Catalog;
import dev.entable.catalog.StoredComponent;
import dev.entable.model.ErrorCode;
import dev.entable.model.FieldType;
import dev.entable.model.Json;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.where.Operand.Literal;
import dev.entable.where.Operand.Path;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a condition against a world's components, by recursive descent.
 *
 * <pre>
 * any  = all {OR all}
 * all  = one {AND one}
 * one  = NOT one | '(' any ')' | operand comparison operand | field IS [NOT] NULL | field [NOT] IN '(' literals ')'
 *      | a bool field
 * </pre>
 */
public final class Where {
    private final List<Token> tokens;
    private final Catalog catalog;
    private final Limits limits;
    private int next;
    private int depth;

    private Where(String condition, Catalog catalog, Limits limits) {
        limits.check(Limit.VALUE_BYTES, condition.length(), "The 'where' condition");
        this.tokens = Token.split(condition);
        this.catalog = catalog;
        this.limits = limits;
    }

    /** The test that a condition stands for. A refusal gives the column. */
    public static Predicate<Subject> compile(String condition, Catalog catalog, Limits limits) {
        Where parser = new Where(condition, catalog, limits);
        Predicate<Subject> test = parser.any();
        if (parser.peek().kind() != Token.Kind.END) {
            throw parser.peek().expected("'and', 'or' or the end");
        }
        return test;
    }

    private Predicate<Subject> any() {
        return chain("or", this::all, true);
    }

    private Predicate<Subject> all() {
        return chain("and", this::one, false);
    }

    /** Tests joined by a keyword; the first whose result is {@code decisive} settles the whole. */
    private Predicate<Subject> chain(String keyword, Supplier<Predicate<Subject>> part, boolean decisive) {
        List<Predicate<Subject>> parts = new ArrayList<>();
        do {
            parts.add(part.get());
        } while (skip(keyword));
        if (parts.size() == 1) {
            return parts.get(0);
        }
        return subject -> {
            for (Predicate<Subject> test : parts) {
                if (test.test(subject) == decisive) {
                    return decisive;
                }
            }
            return !decisive;
        };
    }

    private Predicate<Subject> one() {
        if (!startsPath() && skip("not")) {
            return nested(this::one).negate();
        }
        if (skip("(")) {
            Predicate<Subject> inner = nested(this::any);
            expect(")");
            return inner;
        }
        Operand left = operand();
        Optional<Comparison> comparison = Comparison.of(peek());
        if (comparison.isPresent()) {
            next++;
            return compare(left, comparison.get(), operand());
        }
        if (!(left instanceof Path path)) {
            throw peek().expected("one of = != < <= > >=");
        }
        Predicate<@Nullable Object> test = suffix(path);
        return subject -> subject.has(path.component()) && test.test(path.of(subject));
    }

    private Predicate<Subject> nested(Supplier<Predicate<Subject>> rule) {
        limits.check(Limit.NESTING, ++depth, "The 'where' condition");
        Predicate<Subject> inner = rule.get();
        depth--;
        return inner;
    }

    private Predicate<@Nullable Object> suffix(Path path) {
        if (skip("is")) {
            boolean negated = skip("not");
            expect("null");
            return value -> (value == null || Json.NULL.equals(value)) != negated;
        }
        if (peek().is("not") || peek().is("in")) {
            boolean negated = skip("not");
            expect("in");
            List<@Nullable Object> choices = choices(path);
            return value -> choices.stream().anyMatch(choice -> Comparison.EQUAL.holds(value, choice)) != negated;
        }
        if (path.type() != FieldType.BOOL) {
            throw peek().expected("one of = != < <= > >=, 'is' or 'in'");
        }
        return Boolean.TRUE::equals;
    }

    private List<@Nullable Object> choices(Path path) {
        List<@Nullable Object> choices = new ArrayList<>();
        expect("(");
        do {
            Operand choice = operand();
            if (!(choice instanceof Literal literal)) {
                throw choice.token().expected("a number, 'text', true or false");
            }
            choices.add(path.accept(literal));
        } while (skip(","));
        expect(")");
        return choices;
    }

    private static Predicate<Subject> compare(Operand left, Comparison comparison, Operand right) {
        if (!(left instanceof Path path)) {
            if (right instanceof Literal) {
                throw left.token().expected("a field, such as Health.hp, on one side");
            }
            return compare(right, comparison.mirrored(), left);
        }
        if (right instanceof Literal literal) {
            Object value = path.accept(literal);
            return subject -> subject.has(path.component()) && comparison.holds(path.of(subject), value);
        }
        Path other = (Path) right;
        if (family(path.type()) != family(other.type())) {
            String reason = path + " has the type " + path.type() + " and " + other + " the type " + other.type()
                    + ". Compare like with like.";
            throw other.token().refuse(ErrorCode.INVALID_WHERE, reason);
        }
        return subject -> subject.has(path.component())
                && subject.has(other.component())
                && comparison.holds(path.of(subject), other.of(subject));
    }

    private static FieldType family(FieldType type) {
        return switch (type) {
            case INT, LONG, FLOAT, DOUBLE -> FieldType.DOUBLE;
            case TEXT, ENUM -> FieldType.TEXT;
            case BOOL, ENTITY, JSON -> type;
        };
    }

    private Operand operand() {
        if (startsPath()) {
            return path();
        }
        Token token = peek();
        next++;
        if (token.kind() == Token.Kind.TEXT) {
            return new Literal(token, token.text());
        }
        if (token.kind() == Token.Kind.NUMBER && token.text().matches("[^eE]{1,400}([eE].{1,6})?")) {
            return new Literal(token, new BigDecimal(token.text()));
        }
        if (token.is("true") || token.is("false")) {
            return new Literal(token, token.is("true"));
        }
        if (token.is("null")) {
            throw token.refuse(
                    ErrorCode.INVALID_WHERE, "Nothing compares with null. Write 'is null' or 'is not null'.");
        }
        throw token.expected("a field such as Health.hp, a number, or text in single quotes");
    }

    private Path path() {
        Token name = peek();
        next += 2;
        Token field = peek();
        if (!field.isName()) {
            throw field.expected("a field's name");
        }
        next++;
        StoredComponent component = name.blame(() -> catalog.component(name.text()));
        return new Path(
                name, component, field.blame(() -> component.definition().position(field.text())));
    }

    private boolean startsPath() {
        return peek().isName() && tokens.get(next + 1).is(".");
    }

    private Token peek() {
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
