package dev.entable.runtime.game;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the source files of plug-ins. */
public final class Sources {
    /** The line of {@link #tanks} that has the members; the builder's calls are on the next. */
    public static final int MEMBERS_LINE = 5;

    private Sources() {}

    /** The class {@code Tanks}, with some members, whose game "tanks" is built with these calls. */
    public static String tanks(String members, String calls) {
        return """
                import dev.entable.model.*;
                import dev.entable.world.*;
                import java.util.*;
                public class Tanks implements GameProvider {
                    %s
                    public Game game() { return Game.named("tanks")%s.build(); }
                }
                """.formatted(members, calls);
    }

    /** The method {@code int hang()}, which makes the folder "hanging" and ignores interrupts until that is deleted. */
    public static String hang(Path folder) {
        return ("static int hang() { java.io.File mark = new java.io.File(\"%s\"); mark.mkdir(); while (mark.exists()) {"
                        + " try { Thread.sleep(20); } catch (InterruptedException e) {} } return 1; }")
                .formatted(folder.resolve("hanging"));
    }

    public static Path write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
