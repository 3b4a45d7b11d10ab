package dev.entable.save;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.entable.text.Decimals;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Writes SQL literals as UTF-8, in the spellings that H2, PostgreSQL and SQLite all read alike. */
final class SqlOutput {
    private static final int MAX_NUMBER_LENGTH = 24;
    private static final byte[] NULL = bytes("NULL");
    private static final byte[] TRUE = bytes("TRUE");
    private static final byte[] FALSE = bytes("FALSE");
    private static final byte[] BREAK = bytes("' || '");

    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 16];
    private int length;
    private long flushed;

    SqlOutput(OutputStream out) {
        this.out = out;
    }

    static byte[] bytes(String sql) {
        return sql.getBytes(StandardCharsets.UTF_8);
    }

    /** How many bytes have been written. */
    long position() {
        return flushed + length;
    }

    void sql(String sql) throws IOException {
        sql(bytes(sql));
    }

    void sql(byte[] sql) throws IOException {
        copy(sql, 0, sql.length);
    }

    void comma() throws IOException {
        reserve(2);
        buffer[length++] = ',';
        buffer[length++] = ' ';
    }

    void whole(long value) throws IOException {
        reserve(MAX_NUMBER_LENGTH);
        length = NumberOutput.outputLong(value, buffer, length);
    }

    /** An id, where 0 stands for none. */
    void id(long value) throws IOException {
        if (value == 0) {
            sql(NULL);
        } else {
            whole(value);
        }
    }

    void real(float value) throws IOException {
        decimal(Decimals.of(value), Float.isFinite(value));
    }

    void real(double value) throws IOException {
        decimal(Decimals.of(value), Double.isFinite(value));
    }

    void bool(boolean value) throws IOException {
        sql(value ? TRUE : FALSE);
    }

    /**
     * The three databases share no escape and no function for a line break, so breaks are written as they are. The
     * sqlite3 shell drops a CR that stands before an LF, so that pair is split into two strings.
     */
    void text(String value) throws IOException {
        byte[] text = bytes(value);
        quote();
        int start = 0;
        for (int i = 0; i < text.length; i++) {
            if (text[i] == '\'') {
                copy(text, start, i + 1);
                start = i;
            } else if (text[i] == '\n' && i > 0 && text[i - 1] == '\r') {
                copy(text, start, i);
                sql(BREAK);
                start = i;
            }
        }
        copy(text, start, text.length);
        quote();
    }

    /** Null, or a value in the class of its column's type. */
    void value(@Nullable Object value) throws IOException {
        if (value == null) {
            sql(NULL);
        } else if (value instanceof Boolean flag) {
            bool(flag);
        } else if (value instanceof Float number) {
            real(number.floatValue());
        } else if (value instanceof Double number) {
            real(number.doubleValue());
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

    private void decimal(String digits, boolean finite) throws IOException {
        if (!finite) {
            text(digits);
            return;
        }
        reserve(digits.length());
        for (int i = 0; i < digits.length(); i++) {
            buffer[length++] = (byte) digits.charAt(i);
        }
    }

    private void quote() throws IOException {
        reserve(1);
        buffer[length++] = '\'';
    }

    private void copy(byte[] source, int from, int to) throws IOException {
        for (int start = from; start < to; ) {
            reserve(1);
            int count = Math.min(to - start, buffer.length - length);
            System.arraycopy(source, start, buffer, length, count);
            length += count;
            start += count;
        }
    }

    private void reserve(int bytes) throws IOException {
        if (length + bytes > buffer.length) {
            drain();
        }
    }

    private void drain() throws IOException {
        out.write(buffer, 0, length);
        flushed += length;
        length = 0;
    }
}
