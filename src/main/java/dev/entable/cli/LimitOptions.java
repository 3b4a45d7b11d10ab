package dev.entable.cli;

import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.text.Wording;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** One {@code --max-...} option for each {@link Limit}. */
final class LimitOptions {
    private static final List<String> UNITS = List.of("", "KiB", "MiB", "GiB");
    private static final Pattern AMOUNT = Pattern.compile("([1-9]\\d{0,17}) ?([KMG]iB|)");

    private LimitOptions() {}

    /** Gives a command the options; the help of one command is enough to list them. */
    static CommandLine addTo(Runnable command, boolean listed) {
        CommandSpec spec = CommandSpec.forAnnotatedObject(command);
        ArgGroupSpec.Builder section = ArgGroupSpec.builder().validate(false).exclusive(false);
        for (Limit limit : Limit.values()) {
            section.addArg(OptionSpec.builder(limit.option())
                    .type(Long.class)
                    .converters(text -> parse(text, limit))
                    .paramLabel("N")
                    .hidden(!listed)
                    .description("Most " + limit.subject() + " (default: " + format(limit) + ").")
                    .build());
        }
        spec.addArgGroup(section.heading(listed ? "%nLimits, which every command takes:%n" : null)
                .build());
        return new CommandLine(spec);
    }

    /** The limits that a parsed command was given. */
    static Limits of(CommandSpec command) {
        // A command that runs once knows nothing of the server's --audit-days, and must not delete what that keeps.
        Limits limits = command.userObject() instanceof ServeCommand
                ? Limits.DEFAULT
                : Limits.DEFAULT.with(Limit.AUDIT_DAYS, Long.MAX_VALUE);
        for (Limit limit : Limit.values()) {
            Long value = command.findOption(limit.option()).getValue();
            limits = value == null ? limits : limits.with(limit, value);
        }
        return limits;
    }

    private static long parse(String text, Limit limit) {
        Matcher amount = AMOUNT.matcher(text);
        if (amount.matches() && (countsBytes(limit) || amount.group(2).isEmpty())) {
            long number = Long.parseLong(amount.group(1));
            int shift = 10 * UNITS.indexOf(amount.group(2));
            if (number <= Long.MAX_VALUE >> shift) {
                return number << shift;
            }
        }
        throw new TypeConversionException(
                Wording.quote(text) + " is not a limit. Give a whole number from 1 up, such as " + format(limit));
    }

    private static String format(Limit limit) {
        long value = limit.defaultValue();
        int unit = countsBytes(limit) ? Math.min(Long.numberOfTrailingZeros(value) / 10, UNITS.size() - 1) : 0;
        return (value >> (10 * unit)) + UNITS.get(unit);
    }

    private static boolean countsBytes(Limit limit) {
        return limit.name().endsWith("_BYTES");
    }
}
