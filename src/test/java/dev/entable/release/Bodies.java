package dev.entable.release;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/** Builds large and deep input. */
final class Bodies {
    private Bodies() {}

    /** The items for 1 to {@code count}, with commas between. */
    static String list(int count, IntFunction<String> item) {
        return IntStream.rangeClosed(1, count).mapToObj(item).collect(Collectors.joining(","));
    }

    static String nested(int depth, String open, String middle, String close) {
        return open.repeat(depth) + middle + close.repeat(depth);
    }

    /** A component with the double fields f1, f2 and so on. */
    static String component(int fields) {
        return "{`fields`: {" + list(fields, "`f%d`: `double`"::formatted) + "}}";
    }

    /** The assemblages A0 to A{@code levels}, each with several of the one before as its children. */
    static String multiplying(int levels, int children) {
        IntFunction<String> level = n -> "`A%d`: {`children`: {%s}}"
                .formatted(n, list(children, child -> "`c%d`: {`assemblage`: `A%d`}".formatted(child, n - 1)));
        return "{`assemblages`: {`A0`: {}, " + list(levels, level) + "}}";
    }

    /** Gzips a start, the parts for 1 to {@code count}, and an end, without holding them unpacked. */
    static byte[] gzip(String start, int count, IntFunction<String> part, String end) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(start.getBytes(StandardCharsets.UTF_8));
            for (int i = 1; i <= count; i++) {
                out.write(part.apply(i).getBytes(StandardCharsets.UTF_8));
            }
            out.write(end.getBytes(StandardCharsets.UTF_8));
        }
        return packed.toByteArray();
    }
}
