package dev.entable.cli.output;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Standard error in UTF-8, masking passwords and tokens whichever library quotes them. */
public final class RedactingStream extends PrintStream {
    private static final String LEAD = "(?i)((?:password|pwd|-token)=|://[^/:@\\s]*+:(?=[^/\\s]*@))";

    /** In an argument a secret may have spaces and quotes, which in a message would end it. */
    private static final Pattern IN_ARGUMENT = Pattern.compile(LEAD + "((?<==)[^&;]+|[^/]+(?=@))");

    private static final Pattern IN_MESSAGE = Pattern.compile(LEAD + "((?<==)[^&;\\s']+|[^/\\s]+(?=@))");
    private static final String MASK = "***";

    private final Map<String, String> masks = new HashMap<>();

    public RedactingStream(OutputStream out, List<String> arguments, Map<String, String> environment) {
        super(out, true, StandardCharsets.UTF_8);
        Stream.concat(arguments.stream(), Stream.ofNullable(environment.get("ENTABLE_DB")))
                .flatMap(argument -> IN_ARGUMENT.matcher(argument).results())
                .forEach(secret -> masks.put(secret.group(), secret.group(1) + MASK));
    }

    @Override
    public void print(@Nullable String text) {
        String masked = String.valueOf(text);
        for (Map.Entry<String, String> mask : masks.entrySet()) {
            masked = masked.replace(mask.getKey(), mask.getValue());
        }
        super.print(IN_MESSAGE.matcher(masked).replaceAll("$1" + MASK));
    }

    @Override
    public void print(@Nullable Object value) {
        print(String.valueOf(value));
    }
}
