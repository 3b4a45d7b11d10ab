package dev.entable.sql.select;

import dev.entable.model.EntableException;
import dev.entable.text.Wording;
import java.util.List;
import java.util.stream.Stream;

/** Checks and writes a call of a function on single values. These are all there are. */
record Functions(Translation translation, Token at, List<Term> arguments) {
    static final List<String> NAMES =
            List.of(("abs acos asin atan atan2 ceil ceiling char_length coalesce concat concat_ws"
                            + " cos degrees exp floor greatest ifnull instr least left length ln log log10 lower lpad ltrim mod nullif"
                            + " pi position pow power radians repeat replace right round rpad rtrim sign sin sqrt starts_with strpos"
                            + " substr substring tan trim trunc upper")
                    .split(" "));

    private static final int MAX_FILL = 10_000;

    Term term() {
        String name = at.text();
        return switch (name) {
            case "coalesce", "ifnull" -> alike("COALESCE({0})", 1, 100);
            case "nullif" -> alike("NULLIF({0})", 2, 2);
            case "greatest", "least" -> alike(name + dialect().choose("({0}) IGNORE NULLS", "({0})"), 1, 100);
            case "abs", "sign", "floor", "ceil", "ceiling" -> keepingType(name);
            case "round", "trunc" -> round(name);
            case "mod" ->
                new Operators(translation, at).arithmetic("%", expect(2, 2).get(0), arguments.get(1));
            case "pi" -> onDoubles("PI()", 0);
            case "sqrt", "exp", "ln", "log10", "sin", "cos", "tan", "asin", "acos", "atan", "degrees", "radians" ->
                onDoubles(name + "({0})", 1);
            case "log" ->
                expect(1, 2).size() == 1 ? onDoubles("LOG10({0})", 1) : onDoubles("(LOG10({1}) / LOG10({0}))", 2);
            case "power", "pow" -> onDoubles("POWER({0}, {1})", 2);
            case "atan2" -> onDoubles("ATAN2({0}, {1})", 2);
            case "length", "char_length" -> Term.of(Type.INTEGER, "CAST(CHAR_LENGTH({0}) AS INTEGER)", text(1, 1));
            case "lower", "upper" ->
                copy(name + dialect().choose("({0})", "({0} COLLATE \"default\")"), List.of(text(1, 1)));
            case "trim", "ltrim", "rtrim" -> trim(name.equals("trim") ? "btrim" : name);
            case "left", "right" -> cut(name + "({0}, {1})", List.of(text(2, 2), count(1)));
            case "substring", "substr" -> substring();
            case "position" -> position(expect(2, 2).get(0), arguments.get(1));
            case "strpos", "instr" -> position(expect(2, 2).get(1), arguments.get(0));
            case "starts_with" ->
                Term.of(Type.BOOLEAN, "({0} = 1)", position(expect(2, 2).get(1), arguments.get(0)));
            case "concat_ws" -> separated();
            case "concat" -> new Operators(translation, at).concatenate(expect(1, 100), "CONCAT('', {0})", ", ");
            case "replace" -> replace();
            case "repeat" -> repeat();
            case "lpad", "rpad" -> pad(name);
            case "random", "rand" ->
                throw at.refusal("Function " + at.quoted() + " is not available, since a query may compute a value"
                        + " more than once. To scatter rows, sort by an expression such as sin(entity_id * 12345).");
            default -> throw unknown();
        };
    }

    /** The arguments of a call, if there are as many as it takes. */
    static <T> List<T> expect(List<T> arguments, int least, int most, Token at) {
        if (arguments.size() < least || arguments.size() > most) {
            throw at.refusal(
                    "Function " + at.quoted() + " has " + Wording.count(arguments.size(), "argument", "arguments")
                            + ". Give it " + (least == most ? least : least + " to " + most) + ".");
        }
        return arguments;
    }

    private Term alike(String template, int least, int most) {
        List<Term> values = Literals.unify(expect(least, most), at).stream()
                .map(dialect()::collated)
                .toList();
        Term first = values.get(0);
        return values.size() == 1 || first.type() == Type.NULL
                ? first
                : Term.of(first.type(), template, Term.join(", ", values));
    }

    private Term keepingType(String name) {
        Term number = expect(1, 1).get(0).requireNumber(at);
        if (number.type().isWhole()) {
            return name.equals("abs") || name.equals("sign")
                    ? Term.of(Type.BIGINT, "CAST(" + name + "({0}) AS BIGINT)", number.as(Type.BIGINT))
                    : number.as(Type.BIGINT);
        }
        return Term.of(number.type(), "CAST(" + name + "({0}) AS " + number.type().sql + ")", number);
    }

    private Term round(String name) {
        Term number = expect(1, 2).get(0).requireNumber(at);
        long decimals = arguments.size() == 1 ? 0 : Literals.whole(arguments.get(1), -15, Type.DECIMALS, at);
        return new Conversions(dialect(), at).round(number, name, decimals);
    }

    Term onDoubles(String template, int count) {
        List<Term> doubles = expect(count, count).stream()
                .map(argument -> argument.requireNumber(at).as(Type.DOUBLE))
                .toList();
        return Term.of(Type.DOUBLE, template, doubles);
    }

    private Term trim(String name) {
        return copy(name + "({0}, {1})", List.of(text(1, 2), fill(1)));
    }

    private Term substring() {
        Term text = text(2, 3);
        Term start = Term.of(Type.INTEGER, "GREATEST({0}, 1)", integer(1));
        Term guarded = Term.of(Type.INTEGER, "CASE WHEN {0} IS NOT NULL THEN {1} END", integer(1), start);
        return arguments.size() == 2
                ? copy("SUBSTRING({0} FROM {1})", List.of(text, guarded))
                : cut("SUBSTRING({0} FROM {1} FOR {2})", List.of(text, guarded, count(2)));
    }

    private Term position(Term sought, Term text) {
        Literals.shortText(sought, at);
        return Term.of(Type.INTEGER, "POSITION({0} IN {1})", sought, text.require(Type.TEXT, at));
    }

    private Term separated() {
        int separator = Literals.shortText(expect(2, 100).get(0), at).length();
        List<Term> texts =
                arguments.stream().map(new Conversions(dialect(), at)::text).toList();
        long width = texts.stream().mapToLong(text -> text.width() + separator).sum();
        // H2 wants two values at least, and both skip a null.
        return build("CONCAT_WS({0}, NULL)", List.of(Term.join(", ", texts)), width);
    }

    private Term replace() {
        Term text = text(3, 3);
        int from = Math.max(1, Literals.shortText(arguments.get(1), at).length());
        int to = Literals.shortText(arguments.get(2), at).length();
        long width = text.width() * Math.max(from, to) / from;
        return build("REPLACE({0}, {1}, {2})", List.of(text, arguments.get(1), arguments.get(2)), width);
    }

    private Term repeat() {
        Term text = text(2, 2);
        long times = Literals.whole(arguments.get(1), 0, MAX_FILL, at);
        return build("REPEAT({0}, " + times + ")", List.of(text), text.width() * times);
    }

    private Term pad(String name) {
        Term text = text(2, 3);
        long length = Literals.whole(arguments.get(1), 0, MAX_FILL, at);
        return build(name + "({0}, " + length + ", {1})", List.of(text, fill(2)), length);
    }

    /** A text that is no longer than the last argument says. */
    private Term cut(String template, List<Term> parts) {
        Term length = arguments.get(arguments.size() - 1);
        long most = length.literal() == null ? Long.MAX_VALUE : Math.max(0, Long.parseLong(length.literal()));
        long width = parts.get(0).width();
        // A stored text may be far longer than its width says, so only a short cut replaces that width.
        return build(template, parts, most < Budget.STORED_TEXT ? most : width);
    }

    private Term copy(String template, List<Term> parts) {
        return build(template, parts, parts.get(0).width());
    }

    private Term build(String template, List<Term> parts, long width) {
        return translation.budget().build(dialect().collated(Term.of(Type.TEXT, template, parts)), width, at);
    }

    private Term fill(int index) {
        return Literals.text(index < arguments.size() ? Literals.shortText(arguments.get(index), at) : " ", dialect());
    }

    /** A length, where a negative one counts as 0. */
    private Term count(int index) {
        return Term.of(Type.INTEGER, "CASE WHEN {0} < 0 THEN 0 ELSE {0} END", integer(index));
    }

    private Term integer(int index) {
        return arguments.get(index).require(Type.INTEGER, at);
    }

    private Term text(int least, int most) {
        return expect(least, most).get(0).require(Type.TEXT, at);
    }

    private List<Term> expect(int least, int most) {
        return expect(arguments, least, most, at);
    }

    private Dialect dialect() {
        return translation.dialect();
    }

    private EntableException unknown() {
        List<String> known = Stream.of(NAMES, Aggregates.NAMES, Windows.NAMES)
                .flatMap(List::stream)
                .toList();
        return at.refusal("Function " + at.quoted() + " is not available. "
                + Wording.suggest(at.text(), known, "Use one of " + String.join(", ", known) + "."));
    }
}
