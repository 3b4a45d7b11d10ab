package dev.entable.http.body;

import static java.util.stream.Collectors.joining;

import dev.entable.model.Component;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Writes the TypeScript declarations of {@code client.js} for one world. */
public final class ClientTypes {
    private static final String FIXED = "/dev/entable/http/client/client.d.ts";

    /** After this line, the fixed file has types that fit any world. */
    private static final String DIVIDER = "// The world's own types.\n";

    private ClientTypes() {}

    public static String write(List<Component<?>> components, List<Component<?>> inputs, List<Component<?>> commands)
            throws IOException {
        try (InputStream in = Objects.requireNonNull(ClientTypes.class.getResourceAsStream(FIXED), FIXED)) {
            String fixed = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return fixed.substring(0, fixed.indexOf(DIVIDER))
                    + DIVIDER
                    + declare("Components", components, false)
                    + declare("Inputs", inputs, true)
                    + declare("Commands", commands, true);
        }
    }

    /** Where the client sends the shapes, it may leave out any field, which then takes its default. */
    private static String declare(String name, List<Component<?>> shapes, boolean sent) {
        StringBuilder out = new StringBuilder("\nexport interface " + name + " {\n");
        // Two records may read one type of event.
        Set<String> declared = new HashSet<>();
        for (Component<?> shape : shapes) {
            if (declared.add(shape.name())) {
                out.append(comment("  ", shape.description()))
                        .append("  " + literal(shape.name()) + ": " + fields(shape, sent) + ";\n");
            }
        }
        return out.append("}\n").toString();
    }

    private static String fields(Component<?> shape, boolean sent) {
        if (shape.fields().isEmpty()) {
            // TypeScript lets any object stand for {}, and lets any key be read from a Record.
            return sent ? "Record<string, never>" : "{}";
        }
        return shape.fields().stream()
                .map(field -> comment("    ", field.description()) + "    "
                        + (sent ? literal(field.name()) + "?" : "readonly " + literal(field.name()))
                        + ": " + type(field) + ";\n")
                .collect(joining("", "{\n", "  }"));
    }

    private static String type(Field field) {
        String type = switch (field.type()) {
            case INT, LONG, FLOAT, DOUBLE, ENTITY -> "number";
            case BOOL -> "boolean";
            case TEXT -> "string";
            case ENUM -> field.values().stream().map(ClientTypes::literal).collect(joining(" | "));
            case JSON -> "unknown";
            case ENTITIES -> "readonly number[]";
        };
        return field.optional() || field.type() == FieldType.ENTITY ? type + " | null" : type;
    }

    private static String literal(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            out.append(c < ' ' || c > '~' || c == '"' || c == '\\' ? "\\u%04x".formatted((int) c) : c);
        }
        return out.append('"').toString();
    }

    /** A description can neither end its comment nor give the compiler a directive, which starts with an at sign. */
    private static String comment(String indent, String description) {
        String text = description
                .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ")
                .replace("*/", "*\\/")
                .replace("@", "\\@");
        return text.isBlank() ? "" : indent + "/** " + text + " */\n";
    }
}
