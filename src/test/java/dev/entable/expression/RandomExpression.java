package dev.entable.expression;

import static dev.entable.expression.NaiveValues.MISSING;
import static dev.entable.expression.NaiveValues.holds;
import static dev.entable.expression.NaiveValues.whole;

import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Reference;
import dev.entable.world.Entity;
import dev.entable.world.View;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Makes seeded expressions, each as text and as plain Java on the records. */
final class RandomExpression {
    enum Mood {
        WILD,
        CALM,
        SAD
    }

    record Spot(double x, float y) {}

    record Stats(int hp, long gold, double luck, Integer code, Mood mood, String name, boolean boss) {}

    record Link(EntityId target, @Reference List<EntityId> items) {}

    record Shape(Map<String, List<Double>> box) {}

    /** What an expression means for an entity of a view. */
    interface Meaning extends BiFunction<View, Entity, Object> {}

    /** With {@code real} if it is a number that is never whole. */
    record Case(String text, boolean real, Meaning meaning) {
        Object of(View view, Entity entity) {
            return meaning.apply(view, entity);
        }

        boolean holds(View view, Entity entity) {
            return (Boolean) of(view, entity);
        }
    }

    static final Component<Spot> SPOT = Component.of(Spot.class);
    static final Component<Stats> STATS = Component.of(Stats.class);
    static final Component<Link> LINK = Component.of(Link.class);
    static final Component<Shape> SHAPE = Component.of(Shape.class);
    static final List<String> TEXTS = List.of("", "orc", "orc chief", "Orc", "it's", "? or true", "\uFFFD", "😀c");

    private static final List<String> SIGNS = List.of("=", "!=", "<", "<=", ">", ">=");

    /** The values of the {@code ?} so far, in the order of the text. */
    final List<Object> values = new ArrayList<>();

    private final Random random;
    private final int highestId;

    RandomExpression(Random random, int highestId) {
        this.random = random;
        this.highestId = highestId;
    }

    Case condition(int depth) {
        if (depth == 0) {
            return test();
        }
        Case a = condition(random.nextInt(depth));
        if (random.nextInt(4) == 0) {
            return test("not (" + a.text + ")", (view, e) -> !a.holds(view, e));
        }
        Case b = condition(random.nextInt(depth));
        return random.nextBoolean()
                ? test(a.text + " and " + b.text, (view, e) -> a.holds(view, e) && b.holds(view, e))
                : test("(" + a.text + " or " + b.text + ")", (view, e) -> a.holds(view, e) || b.holds(view, e));
    }

    private Case test() {
        String sign = pick(SIGNS);
        boolean not = random.nextBoolean();
        String maybeNot = not ? " not " : " ";
        switch (random.nextInt(14)) {
            case 0, 1:
                return compare(number(2), sign, number(2));
            case 2:
                return compare(numberField(), sign, wholeConstant());
            case 3:
                return compare(numberField(), sign, through(fixedEntity(), numberField()));
            case 4:
                return compare(
                        distance(),
                        pick(List.of("<", "<=", sign)),
                        pick(List.of(0, 1)) == 0 ? wholeConstant() : realConstant());
            case 5:
                return compare(text(), sign, random.nextBoolean() ? text() : through(entity(), text()));
            case 6:
                return compare(
                        random.nextBoolean() ? label() : field(STATS, "name", Stats::name),
                        sign,
                        constant(pick(TEXTS)));
            case 7:
                return compare(entity(), sign, entity());
            case 8: {
                Case value = random.nextBoolean() ? number(1) : distance();
                Case low = wholeConstant();
                Case high = random.nextBoolean() ? wholeConstant() : numberField();
                return test(value.text + maybeNot + "between " + low.text + " and " + high.text, (view, e) -> {
                    Object x = value.of(view, e);
                    return x != MISSING
                            && high.of(view, e) != MISSING
                            && (holds(x, ">=", low.of(view, e)) && holds(x, "<=", high.of(view, e))) != not;
                });
            }
            case 9: {
                Case value = text();
                String pattern = pick(List.of("%", "orc%", "%c", "_c", "%c%c%", "___", "C_L%", "%'%", ""));
                Pattern naive = NaiveValues.like(pattern);
                return present(
                        value.text + maybeNot + "like " + constant(pattern).text,
                        value,
                        x -> (x != null && naive.matcher((String) x).matches()) != not);
            }
            case 10: {
                Case value = random.nextBoolean() ? number(1) : id();
                Case a = wholeConstant();
                Case b = wholeConstant();
                return present(
                        value.text + maybeNot + "in (" + a.text + ", " + b.text + ")",
                        value,
                        x -> (holds(x, "=", a.of(null, null)) || holds(x, "=", b.of(null, null))) != not);
            }
            case 11: {
                Case member = entity();
                Case items = field(LINK, "items", Link::items);
                Case list = random.nextBoolean() ? items : through(entity(), items);
                return test(member.text + maybeNot + "in " + list.text, (view, e) -> {
                    Object id = member.of(view, e);
                    return id != MISSING
                            && list.of(view, e) instanceof List<?> ids
                            && ids.stream()
                                            .anyMatch(one -> whole(((EntityId) one).value())
                                                    .equals(id))
                                    != not;
                });
            }
            case 12: {
                Case value = random.nextBoolean() ? number(1) : random.nextBoolean() ? text() : entity();
                return present(value.text + " is" + maybeNot + "null", value, x -> (x == null) != not);
            }
            default: {
                Case flag = random.nextBoolean() ? flag() : through(entity(), flag());
                return present(flag.text, flag, Boolean.TRUE::equals);
            }
        }
    }

    /** What an order may have. */
    Case key() {
        return switch (random.nextInt(8)) {
            case 0 -> number(2);
            case 1 -> text();
            case 2 -> flag();
            case 3 -> entity();
            default -> numberField();
        };
    }

    Case number(int depth) {
        if (depth == 0) {
            return switch (random.nextInt(8)) {
                case 0 -> through(entity(), numberField());
                case 1 -> distance();
                case 2 -> boxItem();
                default -> numberField();
            };
        }
        Case a = number(random.nextInt(depth));
        int form = random.nextInt(8);
        if (form < 2) {
            String name = pick(List.of("-", "abs", "sqrt", "floor", "ceil", "round"));
            return new Case(
                    name + "(" + a.text + ")",
                    name.equals("sqrt") || (a.real && List.of("-", "abs").contains(name)),
                    (view, e) -> NaiveValues.unary(name, a.of(view, e)));
        }
        if (form == 2) {
            Case fallback = random.nextBoolean() ? wholeConstant() : numberField();
            boolean real = a.real || fallback.real;
            return new Case("coalesce(" + a.text + ", " + fallback.text + ")", real, (view, e) -> {
                Object value = a.of(view, e) instanceof Number first ? first : fallback.of(view, e);
                return real && value instanceof Number number ? (Object) number.doubleValue() : value;
            });
        }
        Case b = form == 3
                ? wholeConstant()
                : form == 4 ? literal(pick(List.of(0.5, -2.0, 1e300))) : number(random.nextInt(depth));
        String name = pick(List.of("+", "-", "*", "/", "%", "least", "greatest"));
        return new Case(
                name.length() > 1 ? name + "(" + a.text + ", " + b.text + ")" : "(" + a.text + name + b.text + ")",
                a.real || b.real,
                (view, e) -> NaiveValues.binary(name, a.of(view, e), b.of(view, e)));
    }

    private Case numberField() {
        return switch (random.nextInt(6)) {
            case 0 -> real(field(SPOT, "x", Spot::x));
            case 1 -> real(field(SPOT, "y", spot -> (double) spot.y));
            case 2 -> field(STATS, "hp", stats -> whole(stats.hp));
            case 3 -> field(STATS, "gold", stats -> whole(stats.gold));
            case 4 -> real(field(STATS, "luck", Stats::luck));
            default -> field(STATS, "code", stats -> stats.code == null ? null : whole(stats.code));
        };
    }

    /** Times one, so that it is a number and no longer json. */
    private Case boxItem() {
        int index = random.nextInt(3);
        Case size = field(SHAPE, "box.size[" + index + "]", shape -> {
            List<Double> sizes = shape.box.getOrDefault("size", List.of());
            return index < sizes.size() ? sizes.get(index) : MISSING;
        });
        return new Case("(" + size.text + " * 1)", true, size.meaning);
    }

    private Case distance() {
        Case x = field(SPOT, "x", Spot::x);
        Case y = field(SPOT, "y", spot -> (double) spot.y);
        Case other = random.nextInt(3) == 0 ? null : random.nextBoolean() ? fixedEntity() : entity();
        Case fromX = other == null ? realConstant() : through(other, x);
        Case fromY = other == null ? wholeConstant() : through(other, y);
        return new Case(
                "distance(Spot, " + (other == null ? fromX.text + ", " + fromY.text : other.text) + ")",
                true,
                (view, e) -> {
                    if (NaiveValues.binary("-", x.of(view, e), fromX.of(view, e)) instanceof Double dx
                            && NaiveValues.binary("-", y.of(view, e), fromY.of(view, e)) instanceof Double dy) {
                        return NaiveValues.finite(Math.sqrt(dx * dx + dy * dy));
                    }
                    return MISSING;
                });
    }

    private Case text() {
        return switch (random.nextInt(4)) {
            case 0 -> label();
            case 1 -> new Case("assemblage", false, (view, e) -> e.assemblage().orElse(null));
            case 2 -> field(STATS, "mood", stats -> stats.mood.name());
            default -> field(STATS, "name", Stats::name);
        };
    }

    private Case flag() {
        return switch (random.nextInt(3)) {
            case 0 -> test("active", (view, e) -> e.active());
            case 1 -> test("has(Spot)", (view, e) -> e.has(SPOT));
            default -> field(STATS, "boss", Stats::boss);
        };
    }

    private Case entity() {
        Case target = field(LINK, "target", link -> link.target == null ? null : whole(link.target.value()));
        return switch (random.nextInt(6)) {
            case 0 -> id();
            case 1 -> literalEntity();
            case 2 -> through(random.nextBoolean() ? target : fixedEntity(), target);
            default -> target;
        };
    }

    private Case fixedEntity() {
        Case entity = literalEntity();
        if (random.nextBoolean()) {
            return entity;
        }
        values.add(new EntityId(((BigInteger) entity.of(null, null)).longValue()));
        return new Case("?", false, entity.meaning);
    }

    private Case literalEntity() {
        int id = 1 + random.nextInt(random.nextBoolean() ? 10 : highestId + 10);
        return new Case("@" + id, false, (view, e) -> whole(id));
    }

    private static Case id() {
        return new Case("id", false, (view, e) -> whole(e.id().value()));
    }

    private static Case label() {
        return new Case("label", false, (view, e) -> e.label().orElse(null));
    }

    private static Case through(Case entity, Case member) {
        return new Case(entity.text + "->" + member.text, member.real, (view, e) -> {
            Optional<Entity> other = entity.of(view, e) instanceof BigInteger id
                    ? view.find(new EntityId(id.longValue()))
                    : Optional.empty();
            return other.isEmpty() ? MISSING : member.of(view, other.get());
        });
    }

    private static <T> Case field(Component<T> component, String name, Function<T, Object> read) {
        return new Case(
                component.name() + "." + name,
                false,
                (view, e) -> e.has(component) ? read.apply(e.get(component)) : MISSING);
    }

    private Case wholeConstant() {
        return constant(random.nextInt(-3, 14));
    }

    private Case realConstant() {
        return constant(random.nextInt(-2, 40) / 2.0);
    }

    private Case constant(Object value) {
        if (random.nextBoolean()) {
            return literal(value);
        }
        values.add(value);
        return new Case("?", value instanceof Double, literal(value).meaning);
    }

    private static Case literal(Object value) {
        Object naive = value instanceof Integer number ? whole(number) : value;
        String text = value instanceof String words ? "'" + words.replace("'", "''") + "'" : value.toString();
        return new Case(text, value instanceof Double, (view, e) -> naive);
    }

    private static Case compare(Case a, String sign, Case b) {
        return test(a.text + " " + sign + " " + b.text, (view, e) -> holds(a.of(view, e), sign, b.of(view, e)));
    }

    private static Case present(String text, Case value, Function<Object, Boolean> test) {
        return test(text, (view, e) -> value.of(view, e) != MISSING && test.apply(value.of(view, e)));
    }

    private static Case test(String text, Meaning meaning) {
        return new Case(text, false, meaning);
    }

    private static Case real(Case number) {
        return new Case(number.text, true, number.meaning);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
