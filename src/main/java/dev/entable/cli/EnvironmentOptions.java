package dev.entable.cli;

import dev.entable.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Gives the options that the command line leaves out their values from {@code ENTABLE_<OPTION>}. */
final class EnvironmentOptions {
    /** Each says where the worlds are, so one on the command line silences the variables of all. */
    private static final Set<String> PLACES = Set.of("--data", "--db", "--url");

    private static final Set<String> ON = Set.of("true", "1", "yes", "on");
    private static final Set<String> OFF = Set.of("false", "0", "no", "off");

    /** Kubernetes and Docker's links set {@code <NAME>_PORT} to such an address for a service, which may be "entable". */
    private static final Pattern SERVICE_ADDRESS = Pattern.compile("\\w+_PORT=(tcp|udp|sctp)://.*");

    private final Map<String, String> variables;
    private final List<String> used = new ArrayList<>();

    EnvironmentOptions(Map<String, String> variables) {
        this.variables = variables;
    }

    /** The arguments, with those that the variables stand for put after the command's name. */
    String[] complete(ParseResult parsed) {
        ParseResult command = parsed.subcommand();
        List<String> arguments = new ArrayList<>(parsed.originalArgs());
        int start = arguments.indexOf(command.commandSpec().name()) + 1;
        for (OptionSpec option : command.commandSpec().options()) {
            String name = "ENTABLE_"
                    + option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
            String value = variables.getOrDefault(name, "");
            boolean given = !value.isEmpty()
                    && !SERVICE_ADDRESS.matcher(name + "=" + value).matches();
            if (given && !option.usageHelp() && !isOverridden(option, command)) {
                used.add(name);
                arguments.addAll(start, arguments(option, name, value));
            }
        }
        return arguments.toArray(String[]::new);
    }

    /** For a usage error, whose culprit the user may not see on the command line. */
    String remark() {
        return used.isEmpty() ? "" : " The environment sets " + Wording.list(used) + ".";
    }

    private static boolean isOverridden(OptionSpec option, ParseResult command) {
        return command.hasMatchedOption(option)
                || (PLACES.contains(option.longestName()) && PLACES.stream().anyMatch(command::hasMatchedOption));
    }

    private static List<String> arguments(OptionSpec option, String name, String value) {
        if (option.typeInfo().isBoolean()) {
            String word = value.strip().toLowerCase(Locale.ROOT);
            if (!ON.contains(word) && !OFF.contains(word)) {
                throw new ParameterException(
                        option.command().commandLine(), name + " is " + Wording.quote(value) + ". Give true or false.");
            }
            return ON.contains(word) ? List.of(option.longestName()) : List.of();
        }
        Stream<String> values = option.isMultiValue()
                ? Arrays.stream(value.split(",", -1)).map(String::strip).filter(item -> !item.isEmpty())
                : Stream.of(value);
        return values.map(item -> option.longestName() + "=" + item).toList();
    }
}
