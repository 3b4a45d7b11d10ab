package dev.entable.cli;

import dev.entable.model.EntableException;
import dev.entable.store.Heap;
import dev.entable.text.Wording;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the arguments, runs the command that they name, and turns its outcome into messages and an exit status. */
@Command(
        name = "entable",
        description = "An entity component system whose state lives in SQL tables.",
        synopsisSubcommandLabel = "COMMAND",
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n",
        footer = {
            "  entable serve --game bounce",
            "  entable apply definitions/ --watch --url http://127.0.0.1:7070",
            "  entable save slot1.sql",
            "",
            "'entable COMMAND --help' lists a command's options. Each option also reads",
            "ENTABLE_<OPTION>. Exit status: 0 done, 1 refused or failed, 2 wrong usage."
        })
final class Program {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int WRONG_USAGE = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 100,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private final Shell shell;

    Program(Shell shell) {
        this.shell = shell;
    }

    int run(String... args) {
        EnvironmentOptions environment = new EnvironmentOptions(shell.environment());
        try {
            CommandLine commands = commands();
            ParseResult parsed = commands.parseArgs(withHelpAsOption(args));
            if (CommandLine.printHelpIfRequested(parsed)) {
                return DONE;
            }
            if (!parsed.hasSubcommand()) {
                shell.err().print(commands.getUsageMessage(CommandLine.Help.Ansi.OFF));
                return WRONG_USAGE;
            }
            ParseResult complete = commands.parseArgs(environment.complete(parsed));
            ((Runnable) complete.subcommand().commandSpec().userObject()).run();
            return DONE;
        } catch (ParameterException e) {
            shell.err().println("entable: " + explain(e) + environment.remark());
            shell.err().println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
            return WRONG_USAGE;
        } catch (EntableException e) {
            shell.report(e);
            return FAILED;
        } catch (OutOfMemoryError e) {
            shell.report(Heap.exhausted("This command's work"));
            return FAILED;
        }
    }

    /** Reads {@code help save} as {@code save --help}. */
    private static String[] withHelpAsOption(String... args) {
        return args.length > 0 && args[0].equals("help")
                ? Stream.concat(Arrays.stream(args).skip(1), Stream.of("--help"))
                        .toArray(String[]::new)
                : args;
    }

    CommandLine commands() {
        CommandLine commands = new CommandLine(this)
                .addSubcommand(LimitOptions.addTo(new ServeCommand(shell), true))
                .addSubcommand(LimitOptions.addTo(new ApplyCommand(shell), false))
                .addSubcommand(LimitOptions.addTo(new TickCommand(shell), false))
                .addSubcommand(LimitOptions.addTo(new SqlCommand(shell), false))
                .addSubcommand(LimitOptions.addTo(new SaveCommand(shell), false))
                .addSubcommand(LimitOptions.addTo(new LoadCommand(shell), false))
                .addSubcommand(LimitOptions.addTo(new DiffCommand(shell), false))
                .addSubcommand(new CompletionCommand(shell));
        commands.getSubcommands().values().forEach(command -> layOut(command.getCommandSpec()));
        String release = Program.class.getPackage().getImplementationVersion();
        commands.getCommandSpec().version("entable " + Objects.requireNonNullElse(release, "(development)"));
        return commands.registerConverter(Path.class, Program::path)
                .registerConverter(Integer.TYPE, text -> number(text, Integer::valueOf))
                .registerConverter(Long.TYPE, text -> number(text, Long::valueOf))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpLongOptionsMaxWidth(26)
                .setOut(new PrintWriter(new OutputStreamWriter(shell.out(), StandardCharsets.UTF_8), true));
    }

    private static void layOut(CommandSpec command) {
        command.usageMessage()
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .optionListHeading("%nOptions, each also read from ENTABLE_<OPTION>:%n");
    }

    private static Path path(String text) {
        if (text.isEmpty()) {
            throw new TypeConversionException("the path is empty");
        }
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new TypeConversionException(
                    Wording.quote(text) + " is not a path here. If it has accents, set LC_ALL=C.UTF-8");
        }
    }

    private static <N> N number(String text, Function<String, N> parser) {
        try {
            return parser.apply(text);
        } catch (NumberFormatException e) {
            throw new TypeConversionException(
                    Wording.quote(text) + " is not a whole number, or is too large. Give digits only");
        }
    }

    private static String explain(ParameterException e) {
        if (!(e instanceof UnmatchedArgumentException unmatched)
                || unmatched.getUnmatched().isEmpty()) {
            String message = Wording.printable(String.valueOf(e.getMessage()), 500);
            return message.endsWith(".") || message.endsWith("?") ? message : message + ".";
        }
        // Only the first word is shown: what follows a misspelt --token is a secret.
        String word = unmatched.getUnmatched().get(0).split("=", -1)[0];
        CommandSpec command = e.getCommandLine().getCommandSpec();
        if (word.startsWith("-")) {
            String fix = command.parent() == null ? "Options follow the command." : "Remove it.";
            return Wording.quote(word) + " is not an option of '" + command.qualifiedName() + "'. "
                    + Wording.suggest(word, command.optionsMap().keySet(), fix);
        }
        if (command.parent() != null) {
            return "The argument " + Wording.quote(word)
                    + " is one too many. Remove it, or quote a value that has spaces.";
        }
        Set<String> names = command.subcommands().keySet();
        return Wording.quote(word) + " is not a command. "
                + Wording.suggest(word, names, "The commands are " + Wording.list(names) + ".");
    }
}
