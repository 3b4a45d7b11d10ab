package dev.entable.expression;

import dev.entable.catalog.StoredComponent;
import dev.entable.expression.Expression.Bound;
import dev.entable.expression.Expression.FieldValue;
import dev.entable.expression.Expression.Property;
import dev.entable.expression.Expression.Through;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the nodes of one text's tree from what the {@link ExpressionReader} has read, and refuses operands of the wrong type. */
final class TypeChecker {
    private static final List<String> AXES = List.of("x", "y", "z");
    private static final String A_LIST = "a field with a list of entities, such as Bag.items";

    final Constants constants = new Constants();
    boolean readsOthers;

    /** Puts what is constant on the right, where the engine looks for it. */
    Condition compare(Operand left, Comparison comparison, Operand right) {
        Expression peer = firstTyped(List.of(left, right));
        Expression first = like(peer, left);
        Expression second = like(peer, right);
        if (comparison != Comparison.EQUAL && comparison != Comparison.UNEQUAL) {
            ordered(first, right, "Use = or !=.");
        }
        return first.isConstant() && !second.isConstant()
                ? new Condition.Compare(second, comparison.mirrored(), first)
                : new Condition.Compare(first, comparison, second);
    }

    Condition between(Operand operand, Operand low, Operand high, boolean negated) {
        Expression peer = ordered(firstTyped(List.of(operand, low, high)), low, "Use = or !=.");
        return new Condition.Between(like(peer, operand), like(peer, low), like(peer, high), negated);
    }

    Condition in(Operand operand, ExpressionToken opening, List<Operand> choices, boolean negated) {
        Expression peer = operand.expression();
        if (peer == null) {
            throw opening.expected(A_LIST);
        }
        List<Expression> typed = new ArrayList<>();
        for (Operand choice : choices) {
            if (choice.expression() != null && !(choice.expression() instanceof Expression.Literal)) {
                throw choice.start().expected("a number, 'text', true or false");
            }
            typed.add(like(peer, choice));
        }
        return new Condition.In(peer, List.copyOf(typed), negated);
    }

    Condition contains(Operand member, Operand list, boolean negated) {
        Expression entity = member.expression();
        if (entity != null && entity.type() != FieldType.ENTITY) {
            throw list.start()
                    .refuse(name(entity) + " has the type " + entity.type() + ", and only an entity can be in a list"
                            + " field. Give its choices in parentheses, as in Health.hp in (1, 2).");
        }
        Expression ids = list.expression();
        if (ids == null || !(origin(ids) instanceof FieldValue field) || field.type() != FieldType.ENTITIES) {
            throw list.start().expected(A_LIST);
        }
        return new Condition.Contains(
                ids, entity != null ? entity : constants.of(member, field, FieldType.ENTITY), negated);
    }

    Condition matches(Operand operand, Operand pattern, boolean negated) {
        Expression text = typed(operand);
        if (family(text.type()) != FieldType.TEXT && text.type() != FieldType.JSON) {
            throw operand.start().refuse(name(text) + " has the type " + text.type() + ". Give 'like' a text.");
        }
        if (pattern.expression() != null) {
            throw pattern.start().expected("a pattern in single quotes, such as 'orc%'");
        }
        return new Condition.Like(text, constants.pattern(pattern), negated);
    }

    Expression arithmetic(NumberOperation operation, List<Operand> terms) {
        List<Expression> operands = terms.stream().map(this::number).toList();
        FieldType type = operation.resultOf(operands.stream().allMatch(TypeChecker::isWhole));
        return onceIfConstant(new Expression.Arithmetic(type, operation, operands), operands);
    }

    Expression coalesce(List<Operand> terms) {
        Expression peer = firstTyped(terms);
        List<Expression> choices = new ArrayList<>();
        for (Operand term : terms) {
            // In coalesce(Health.hp, 0.5) the fallback is never stored in the field, so it need not fit it.
            Expression choice = isNumber(peer.type()) ? number(term) : like(peer, term);
            if (family(choice.type()) != family(peer.type()) || choice.type() == FieldType.ENTITIES) {
                throw term.start()
                        .refuse(name(choice) + " has the type " + choice.type() + ". Give coalesce values of one"
                                + " type, and no list.");
            }
            choices.add(choice);
        }
        boolean whole = isNumber(peer.type()) && choices.stream().allMatch(TypeChecker::isWhole);
        return onceIfConstant(
                new Expression.Coalesce(whole ? FieldType.LONG : family(peer.type()), List.copyOf(choices)), choices);
    }

    Expression through(Operand entity, Expression member) {
        return through(entity(entity), member);
    }

    private Expression through(Expression entity, Expression member) {
        readsOthers = true;
        return onceIfConstant(new Through(entity, member), List.of(entity));
    }

    Expression path(Operand json, ExpressionToken firstStep, List<Object> steps) {
        Expression whole = typed(json);
        if (whole.type() != FieldType.JSON) {
            throw firstStep.refuse(name(whole) + " has the type " + whole.type() + ", and only a json field has parts. "
                    + (whole.type() == FieldType.ENTITY
                            ? "Read through an entity with ->, as in Gun.target->Health.hp."
                            : "Remove " + firstStep + " and what follows it."));
        }
        return onceIfConstant(new Expression.Path(whole, List.copyOf(steps)), List.of(whole));
    }

    /** From an entity, or from two or three coordinates. */
    Expression distance(ExpressionToken name, StoredComponent component, List<Operand> from) {
        boolean hasDepth = component
                .definition()
                .findField("z")
                .filter(z -> isNumber(z.type()))
                .isPresent();
        List<FieldValue> axes = new ArrayList<>();
        for (String axis : AXES.subList(0, from.size() > 1 ? from.size() : hasDepth ? 3 : 2)) {
            Field field = component.definition().findField(axis).orElse(null);
            if (field == null || !isNumber(field.type())) {
                throw name.refuse(
                        field == null ? ErrorCode.UNKNOWN_FIELD : ErrorCode.INVALID_WHERE,
                        "Component " + name + " has no number field " + Wording.quote(axis)
                                + ". Give distance a component with the number fields x, y and perhaps z.");
            }
            axes.add(new FieldValue(component, component.definition().position(axis)));
        }
        if (from.size() > 1) {
            return new Expression.Distance(
                    List.copyOf(axes), from.stream().map(this::number).toList());
        }
        Expression entity = entity(from.get(0));
        return new Expression.Distance(
                List.copyOf(axes),
                axes.stream().map(axis -> through(entity, axis)).toList());
    }

    OrderKey orderKey(Operand term, boolean descending) {
        return new OrderKey(ordered(typed(term), term, "Sort by something else."), descending);
    }

    FieldSetting setting(FieldValue field, Operand value) {
        // A number keeps its own type here, or a float would round a whole one before that could be refused.
        boolean real = isNumber(field.type()) && !isWhole(field);
        boolean bare = value.expression() == null && value.start().kind() != ExpressionToken.Kind.TEXT;
        return new FieldSetting(field, real && bare ? number(value) : like(field, value));
    }

    /** What must not be a literal or a {@code ?} alone. */
    Expression typed(Operand term) {
        if (term.expression() == null) {
            throw term.start().expected("a field, such as Health.hp");
        }
        return term.expression();
    }

    private static Expression firstTyped(List<Operand> terms) {
        return terms.stream()
                .map(Operand::expression)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> terms.get(0).start().expected("a field, such as Health.hp, on one side"));
    }

    /** A term as something that can be compared with its peer, or stored in it. */
    private Expression like(Expression peer, Operand term) {
        Expression own = term.expression();
        if (own != null) {
            if (!comparable(peer, own)) {
                throw term.start()
                        .refuse(name(peer) + " has the type " + peer.type() + " and " + name(own) + " the type "
                                + own.type() + ". Compare like with like, and set a field to its own type.");
            }
            return own;
        }
        if (!(origin(peer) instanceof FieldValue field)) {
            return constants.of(term, origin(peer) == Property.ID ? FieldType.LONG : peer.type());
        }
        if (field.type() == FieldType.ENTITIES && !term.start().is("?")) {
            throw term.start().refuse(field + " is a list of entities. Ask for a member, as in 17 in Bag.items.");
        }
        return constants.of(term, field, field.type());
    }

    private static boolean comparable(Expression a, Expression b) {
        return family(a.type()) == family(b.type())
                || (countsAsNumber(a) && countsAsNumber(b))
                || (a.type() == FieldType.JSON && b.type() != FieldType.ENTITIES)
                || (b.type() == FieldType.JSON && a.type() != FieldType.ENTITIES);
    }

    private Expression number(Operand term) {
        Expression own = term.expression();
        if (own != null && !countsAsNumber(own) && own.type() != FieldType.JSON) {
            throw term.start().refuse(name(own) + " has the type " + own.type() + ". Give a number here.");
        }
        return own != null ? own : constants.of(term, FieldType.LONG);
    }

    private Expression entity(Operand term) {
        Expression own = term.expression();
        if (own != null && own.type() != FieldType.ENTITY) {
            throw term.start()
                    .refuse(name(own) + " has the type " + own.type() + ". Give an entity here, such as @17 or"
                            + " Gun.target.");
        }
        return own != null ? own : constants.of(term, FieldType.ENTITY);
    }

    private static Expression ordered(Expression expression, Operand culprit, String fix) {
        if (expression.type() == FieldType.ENTITIES) {
            throw culprit.start().refuse(name(expression) + " is a list of entities, and lists have no order. " + fix);
        }
        return expression;
    }

    private Expression onceIfConstant(Expression expression, List<Expression> operands) {
        return operands.stream().allMatch(Expression::isConstant) ? constants.once(expression) : expression;
    }

    /** The member that an expression reads, of whichever entity; or else the expression itself. */
    private static Expression origin(Expression expression) {
        @Nullable
        Expression inner = expression instanceof Bound bound
                ? bound.source()
                : expression instanceof Through through ? through.member() : null;
        return inner == null ? expression : origin(inner);
    }

    private static String name(Expression expression) {
        Expression origin = origin(expression);
        return origin instanceof FieldValue || origin instanceof Property ? origin.toString() : "the expression";
    }

    static boolean isNumber(FieldType type) {
        return family(type) == FieldType.DOUBLE;
    }

    private static boolean countsAsNumber(Expression expression) {
        return isNumber(expression.type()) || origin(expression) == Property.ID;
    }

    private static boolean isWhole(Expression number) {
        return number.type() == FieldType.INT || number.type() == FieldType.LONG || number.type() == FieldType.ENTITY;
    }

    private static FieldType family(FieldType type) {
        return switch (type) {
            case INT, LONG, FLOAT, DOUBLE -> FieldType.DOUBLE;
            case TEXT, ENUM -> FieldType.TEXT;
            case BOOL, ENTITY, ENTITIES, JSON -> type;
        };
    }
}
