package dev.entable.cli;

import dev.entable.text.Wording;
import java.util.Set;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Print the script that completes commands in bash and zsh.",
        footerHeading = "%nExample:%n",
        footer = "  source <(entable completion)")
final class CompletionCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec command;

    @Parameters(paramLabel = "SHELL", arity = "0..1", description = "bash or zsh; one script serves both.")
    String dialect = "bash";

    private final Shell shell;

    CompletionCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        if (!Set.of("bash", "zsh").contains(dialect)) {
            throw new ParameterException(
                    command.commandLine(),
                    "There is no completion for " + Wording.quote(dialect) + ". Use bash or zsh.");
        }
        shell.result(AutoComplete.bash(command.root().name(), command.root().commandLine()));
    }
}
