package dev.entable.expression;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The manual's rules for values, written slowly and plainly. A number is a BigInteger or a Double. */
final class NaiveValues {
    static final Object MISSING = new Object() {
        @Override
        public String toString() {
            return "absent";
        }
    };

    private NaiveValues() {}

    static Object whole(long value) {
        return BigInteger.valueOf(value);
    }

    static Object binary(String operator, Object left, Object right) {
        if (left instanceof BigInteger a && right instanceof BigInteger b) {
            return switch (operator) {
                case "+" -> checked(a.add(b));
                case "-" -> checked(a.subtract(b));
                case "*" -> checked(a.multiply(b));
                case "/" -> b.signum() == 0 ? MISSING : checked(a.divide(b));
                case "%" -> b.signum() == 0 ? MISSING : a.remainder(b);
                case "least" -> a.min(b);
                default -> a.max(b);
            };
        }
        if (!(left instanceof Number first && right instanceof Number second)) {
            return MISSING;
        }
        double a = first.doubleValue();
        double b = second.doubleValue();
        return finite(
                switch (operator) {
                    case "+" -> a + b;
                    case "-" -> a - b;
                    case "*" -> a * b;
                    case "/" -> a / b;
                    case "%" -> a % b;
                    case "least" -> Math.min(a, b);
                    default -> Math.max(a, b);
                });
    }

    static Object unary(String function, Object value) {
        if (!(value instanceof Number number) || !Double.isFinite(number.doubleValue())) {
            return MISSING;
        }
        return switch (function) {
            case "-" -> number instanceof BigInteger whole ? checked(whole.negate()) : finite(-number.doubleValue());
            case "abs" ->
                number instanceof BigInteger whole ? checked(whole.abs()) : finite(Math.abs(number.doubleValue()));
            case "sqrt" -> finite(Math.sqrt(number.doubleValue()));
            case "floor" -> rounded(number, RoundingMode.FLOOR);
            case "ceil" -> rounded(number, RoundingMode.CEILING);
            default -> rounded(number, RoundingMode.HALF_UP);
        };
    }

    static boolean holds(Object left, String sign, Object right) {
        if (left == MISSING || right == MISSING) {
            return false;
        }
        if (!hasOrder(left) || !hasOrder(right)) {
            return sign.equals(Objects.equals(left, right) ? "=" : "!=");
        }
        int order = order(left, right);
        return sign.equals("!=") ? order != 0 : sign.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
    }

    static boolean hasOrder(Object value) {
        return value != null && value != MISSING && !value.equals(Double.NaN);
    }

    static int order(Object left, Object right) {
        if (left instanceof Number a && right instanceof Number b) {
            return Double.isInfinite(a.doubleValue()) || Double.isInfinite(b.doubleValue())
                    ? Double.compare(a.doubleValue(), b.doubleValue())
                    : exact(a).compareTo(exact(b));
        }
        return left instanceof Boolean flag
                ? flag.compareTo((Boolean) right)
                : Arrays.compare(
                        ((String) left).codePoints().toArray(),
                        ((String) right).codePoints().toArray());
    }

    /** For patterns without a backslash. */
    static Pattern like(String pattern) {
        return Pattern.compile(pattern.codePoints()
                .mapToObj(c -> c == '%' ? ".*" : c == '_' ? "." : Pattern.quote(Character.toString(c)))
                .collect(Collectors.joining()));
    }

    static BigDecimal exact(Number number) {
        return number instanceof BigInteger whole ? new BigDecimal(whole) : new BigDecimal(number.doubleValue());
    }

    static Object finite(double value) {
        return Double.isFinite(value) ? (Object) (value + 0.0) : MISSING;
    }

    private static Object rounded(Number number, RoundingMode mode) {
        return checked(exact(number).setScale(0, mode).toBigIntegerExact());
    }

    private static Object checked(BigInteger value) {
        return value.bitLength() < Long.SIZE ? value : MISSING;
    }
}
