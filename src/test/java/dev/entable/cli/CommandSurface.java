package dev.entable.cli;

import dev.entable.cli.output.RedactingStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** What a script may rely on in the command line, as one fact a line. */
public final class CommandSurface {
    private CommandSurface() {}

    public static SortedSet<String> current() {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Shell shell = new Shell(
                InputStream.nullInputStream(),
                nowhere,
                new RedactingStream(nowhere, List.of(), Map.of()),
                Map.of(),
                stream -> false,
                new StopSignal());
        return of(new Program(shell).commands().getCommandSpec());
    }

    /** Each command says what it needs in one line, which a newly required argument therefore changes. */
    public static SortedSet<String> of(CommandSpec command) {
        SortedSet<String> facts = new TreeSet<>();
        String name = command.qualifiedName();
        facts.add(name + " needs "
                + command.args().stream()
                        .filter(ArgSpec::required)
                        .map(argument -> names(argument).get(0))
                        .sorted()
                        .toList());
        for (ArgSpec argument : command.args()) {
            for (String word : names(argument)) {
                abilities(argument).forEach(ability -> facts.add(name + " " + word + " " + ability));
            }
        }
        command.subcommands().values().forEach(below -> facts.addAll(of(below.getCommandSpec())));
        return facts;
    }

    private static List<String> names(ArgSpec argument) {
        return argument instanceof OptionSpec option
                ? List.of(option.names())
                : List.of(
                        "argument " + (argument.command().positionalParameters().indexOf(argument) + 1));
    }

    private static List<String> abilities(ArgSpec argument) {
        List<String> abilities = new ArrayList<>();
        abilities.add(argument.arity().max() == 0 ? "is a switch" : "takes a value");
        if (argument.isMultiValue()) {
            abilities.add("may be repeated");
        }
        if (argument.defaultValue() != null) {
            abilities.add("defaults to " + argument.defaultValue());
        }
        if (argument.type().isEnum()) {
            for (Object choice : argument.type().getEnumConstants()) {
                abilities.add("accepts " + choice.toString().toLowerCase(Locale.ROOT));
            }
        }
        return abilities;
    }
}
