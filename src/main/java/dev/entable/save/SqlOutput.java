package dev.entable.save;

import dev.entable.text.Decimals;
import dev.entable.text.Unicode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Writes SQL literals as UTF-8, in the spellings that H2, PostgreSQL and SQLite all read alike. */
final class SqlOutput {
    private static final int BUFFER = 1 << 16;

    private final OutputStream out;
    private final StringBuilder buffer = new StringBuilder();

    /** The bytes written, less the buffer's length in characters. */
    private long offset;

    SqlOutput(OutputStream out) {
        this.out = out;
    }

    /** How many bytes have been written. */
    long position() {
        return offset + buffer.length();
    }

    /** Keywords, names and punctuation, all of which are ASCII. */
    void sql(String sql) throws IOException {
        buffer.append(sql);
        if (buffer.length() >= BUFFER) {
            drain();
        }
    }

    void comma() {
        buffer.append(", ");
    }

    void whole(long value) {
        buffer.append(value);
    }

    /** An id, where 0 stands for none. */
    void id(long value) throws IOException {
        value(value == 0 ? null : value);
    }

    /** Null, or a value in the class of its column's type. */
    void value(@Nullable Object value) throws IOException {
        if (value == null) {
            sql("NULL");
        } else if (value instanceof Boolean flag) {
            sql(flag ? "TRUE" : "FALSE");
        } else if (value instanceof Float number) {
            decimal(Decimals.of(number), Float.isFinite(number));
        } else if (value instanceof Double number) {
            decimal(Decimals.of(number), Double.isFinite(number));
        } else if (value instanceof Number number) {
            whole(number.longValue());
        } else {
            text(value.toString());
        }
    }

    void flush() throws IOException {
        drain();
        out.flush();
    }

    /**
     * The three databases share no escape and no function for a line break, so breaks are written as they are. The
     * sqlite3 shell drops a CR that stands before an LF, so that pair is split into two strings.
     */
    private void text(String value) throws IOException {
        offset += Unicode.utf8Length(value) - value.length();
        sql("'" + value.replace("'", "''").replace("\r\n", "\r' || '\n") + "'");
    }

    private void decimal(String digits, boolean finite) throws IOException {
        sql(finite ? digits : "'" + digits + "'");
    }

    private void drain() throws IOException {
        out.write(buffer.toString().getBytes(StandardCharsets.UTF_8));
        offset += buffer.length();
        buffer.setLength(0);
    }
}
