package dev.entable.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * A fenced block of a page of the manual.
 *
 * @param file the path in backticks that stands alone above it, or empty
 */
record CodeBlock(String file, String language, String text) {
    private static final Pattern BLOCK = Pattern.compile("(?ms)(?:^`([^`\n]+)`\n\n)?^```(\\w*)\n(.*?)^```$");

    static List<CodeBlock> readAll(String page) throws IOException {
        return BLOCK.matcher(Files.readString(Path.of("docs", page)))
                .results()
                .map(match ->
                        new CodeBlock(Objects.requireNonNullElse(match.group(1), ""), match.group(2), match.group(3)))
                .toList();
    }
}
