package dev.entable.sql.select;

import java.util.List;
import java.util.stream.IntStream;

/** Checks and writes one operator. */
record Operators(Translation translation, Token at) {
    Term apply(String operator, List<Term> operands) {
        Term first = operands.get(0);
        return switch (operator) {
            case "and", "or" -> chain(operator, operands);
            case "not" -> Term.of(Type.BOOLEAN, "(NOT {0})", first.require(Type.BOOLEAN, at));
            case "is null" -> Term.of(Type.BOOLEAN, "({0} IS NULL)", first);
            case "<", "<=", ">", ">=" -> ordering(operator, Literals.comparable(operands, at));
            case "=", "<>", "is distinct from" ->
                Term.of(Type.BOOLEAN, "({0} " + operator + " {1})", Literals.comparable(operands, at));
            case "in" -> in(Literals.comparable(operands, at));
            case "like", "ilike" -> like(operands, operator.equals("ilike"));
            case "case" -> cases(operands);
            case "||" -> concatenate(operands, "({0})", " || ");
            case "^" -> new Functions(translation, at, operands).onDoubles("POWER({0}, {1})", 2);
            case "&", "|" -> bits(operator, first, operands.get(1));
            case "negate" -> arithmetic("-", Term.of(Type.INTEGER, "0"), first);
            default -> arithmetic(operator, first, operands.get(1));
        };
    }

    /** Whole numbers are computed in 64 bits and floats in double precision, so that little overflows. */
    Term arithmetic(String operator, Term left, Term right) {
        Type common = left.requireNumber(at).type().with(right.requireNumber(at).type(), at);
        Type type = common.isWhole() ? Type.BIGINT : common == Type.REAL ? Type.DOUBLE : common;
        String template = "({0} " + operator + " {1})";
        if (type == Type.NUMERIC) {
            template = "CAST(" + template + " AS " + type.sql + ")";
        } else if (type == Type.DOUBLE && operator.equals("%")) {
            throw at.refusal(at.quoted() + " needs exact numbers. Convert with CAST(... AS bigint), or use floor().");
        }
        return Term.of(type, template, left.as(type), right.as(type));
    }

    Term concatenate(List<Term> operands, String template, String separator) {
        Conversions conversions = new Conversions(translation.dialect(), at);
        List<Term> texts = operands.stream().map(conversions::text).toList();
        long width = texts.stream().mapToLong(Term::width).sum();
        return translation.budget().build(Term.of(Type.TEXT, template, Term.join(separator, texts)), width, at);
    }

    private Term ordering(String operator, List<Term> operands) {
        List<Term> collated =
                operands.stream().map(translation.dialect()::collated).toList();
        return Term.of(Type.BOOLEAN, "({0} " + operator + " {1})", collated);
    }

    private Term bits(String operator, Term left, Term right) {
        String template = translation
                .dialect()
                .choose(operator.equals("&") ? "BITAND({0}, {1})" : "BITOR({0}, {1})", "({0} " + operator + " {1})");
        return Term.of(Type.BIGINT, template, left.require(Type.BIGINT, at), right.require(Type.BIGINT, at));
    }

    private Term chain(String operator, List<Term> operands) {
        translation.budget().conditions(operands.size() - 1, at);
        List<Term> conditions = operands.stream()
                .map(operand -> operand.require(Type.BOOLEAN, at))
                .toList();
        return Term.of(Type.BOOLEAN, "({0})", Term.join(" " + operator + " ", conditions));
    }

    private static Term in(List<Term> operands) {
        Term left = operands.get(0);
        List<Term> choices = operands.subList(1, operands.size());
        // A planner repeats the left side for each choice that is not a constant.
        long copies =
                1 + choices.stream().filter(choice -> choice.literal() == null).count();
        return Term.of(
                Type.BOOLEAN, "({0} IN ({1}))", left.withWeight(left.weight() * copies), Term.join(", ", choices));
    }

    private Term like(List<Term> operands, boolean ignoreCase) {
        String escape = operands.size() > 2 ? Literals.shortText(operands.get(2), at) : "\\";
        LikePattern pattern = LikePattern.of(Literals.shortText(operands.get(1), at), escape, at);
        return translation.dialect().like(operands.get(0).require(Type.TEXT, at), pattern, ignoreCase);
    }

    private Term cases(List<Term> operands) {
        int last = operands.size() - 1;
        List<Term> results = Literals.unify(
                IntStream.rangeClosed(0, last)
                        .filter(i -> i % 2 == 1 || i == last)
                        .mapToObj(operands::get)
                        .toList(),
                at);
        Term otherwise = results.get(last / 2);
        if (otherwise.type() == Type.NULL) {
            return otherwise;
        }
        List<Term> branches = IntStream.range(0, last / 2)
                .mapToObj(i ->
                        Term.clause("WHEN {0} THEN {1}", operands.get(2 * i).require(Type.BOOLEAN, at), results.get(i)))
                .toList();
        return Term.of(otherwise.type(), "CASE {0} ELSE {1} END", Term.join(" ", branches), otherwise);
    }
}
