package dev.entable.save.read;

import java.util.function.Consumer;

/** Steps over the white space and the comments between tokens, and learns how the file ends its lines. */
final class Whitespace {
    private static final int MAX_COMMENT_LENGTH = 200;
    private static final String BYTE_ORDER_MARK = "\357\273\277";
    private static final String NO_BREAK_SPACE = "\302\240";
    private static final int END_OF_DOS_FILE = 0x1a;

    private final ByteCursor source;
    private final Consumer<String> comments;
    private boolean sawCrLf;
    private boolean sawLf;
    private boolean sawCr;

    /** {@code comments} gets the start of each {@code --} comment. */
    Whitespace(ByteCursor source, Consumer<String> comments) {
        this.source = source;
        this.comments = comments;
    }

    /** Whether lines end in CR LF, so that an editor has also put a CR before each LF in text. */
    boolean crLf() {
        return sawCrLf;
    }

    /** Whether lines end in a lone CR, so that a CR in text may once have been an LF. */
    boolean onlyCr() {
        return sawCr && !sawLf;
    }

    /** SQL pasted from a web page has these, and their bytes would otherwise pass for letters. */
    boolean atNoBreakSpace() {
        return source.peek() == NO_BREAK_SPACE.charAt(0) && source.peek(1) == NO_BREAK_SPACE.charAt(1);
    }

    void skip() {
        while (skipOne()) {
            // Each step has moved the source on.
        }
    }

    /** Reads up to the end of the line, and returns the first of what stood there. */
    String restOfLine() {
        for (int next = source.peek(); next != '\n' && next != '\r' && next != ByteCursor.END; next = source.peek()) {
            if (source.kept() < MAX_COMMENT_LENGTH) {
                source.keep(next);
            }
            source.next();
        }
        return source.word().strip();
    }

    private boolean skipOne() {
        switch (source.peek()) {
            case ' ', '\t', '\f', END_OF_DOS_FILE -> source.next();
            case '\n' -> {
                sawLf = true;
                source.next();
            }
            case '\r' -> carriageReturn();
            case '-' -> {
                if (!source.take("--")) {
                    return false;
                }
                comments.accept(restOfLine());
            }
            case '/' -> {
                return blockComment();
            }
            default -> {
                return source.peek() >= 0x80 && (source.take(BYTE_ORDER_MARK) || source.take(NO_BREAK_SPACE));
            }
        }
        return true;
    }

    private void carriageReturn() {
        source.next();
        if (source.peek() == '\n') {
            sawCrLf = true;
        } else if (source.peek() != '\r') {
            sawCr = true;
            source.countLine();
        }
    }

    private boolean blockComment() {
        long line = source.line();
        if (!source.take("/*")) {
            return false;
        }
        for (long depth = 1; depth > 0; ) {
            if (source.take("*/")) {
                depth--;
            } else if (source.take("/*")) {
                depth++;
            } else if (source.next() == ByteCursor.END) {
                throw SaveRefusal.cutOff(line, "the comment that begins here has no end");
            }
        }
        return true;
    }
}
