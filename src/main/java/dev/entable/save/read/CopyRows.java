package dev.entable.save.read;

import dev.entable.store.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the rows that follow PostgreSQL's {@code COPY ... FROM stdin;}, in its text format. */
final class CopyRows {
    private CopyRows() {}

    static void read(ByteCursor source, Table.Sink sink, int maxColumns) {
        long start = source.line();
        while (source.peek() == ' ' || source.peek() == '\t') {
            source.next();
        }
        if (!endsLine(source)) {
            throw SaveRefusal.at(
                    start, "The rows of a COPY begin on the next line. Remove what follows the semicolon.");
        }
        List<@Nullable Object> row = new ArrayList<>();
        while (!source.take("\\.")) {
            long line = source.line();
            row.clear();
            do {
                row.add(cell(source));
            } while (row.size() <= maxColumns && source.take("\t"));
            if (source.peek() == ByteCursor.END) {
                throw SaveRefusal.cutOff(line, "the COPY of line " + start + " does not end in \\.");
            }
            if (!endsLine(source)) {
                throw SaveRefusal.at(line, "The row has too many values, or a CR that is not written \\r. Correct it.");
            }
            sink.row(row, line);
        }
    }

    private static @Nullable String cell(ByteCursor source) {
        if (source.peek() == '\\' && source.peek(1) == 'N' && endsCell(source.peek(2))) {
            source.take("\\N");
            return null;
        }
        while (!endsCell(source.peek())) {
            int next = source.next();
            source.keep(next == '\\' && source.peek() != ByteCursor.END ? Escapes.backslash(source) : next);
        }
        return source.text();
    }

    private static boolean endsCell(int next) {
        return next == '\t' || next == '\n' || next == '\r' || next == ByteCursor.END;
    }

    private static boolean endsLine(ByteCursor source) {
        return source.take("\n") || source.take("\r\n");
    }
}
