package dev.entable.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.http.HttpHeaders;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Talks to the test's server over a socket, for what the JDK's client will not do: odd headers, or not reading. */
final class RawClient implements AutoCloseable {
    private final Socket socket = new Socket();

    RawClient(Api api) throws IOException {
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout((int) Api.PATIENCE.toMillis());
        socket.connect(new InetSocketAddress(
                api.server.address().getHost(), api.server.address().getPort()));
    }

    /** Sends a request without a body on a connection of its own. */
    static Answer send(Api api, String method, String target, String... headerLines) throws IOException {
        try (RawClient client = new RawClient(api)) {
            client.start(method, target, headerLines);
            return Spec.check(method, target.replaceAll("%(?![0-9A-F]{2})", "%25"), client.read());
        }
    }

    void start(String method, String target, String... headerLines) throws IOException {
        StringBuilder text = new StringBuilder(method + " " + target + " HTTP/1.1\r\n");
        Arrays.stream(headerLines).forEach(line -> text.append(line).append("\r\n"));
        write(text + "\r\n");
    }

    void write(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
    }

    void endOutput() throws IOException {
        socket.shutdownOutput();
    }

    /** The next answer, with its body if that has a declared length. */
    Answer read() throws IOException {
        int status = Integer.parseInt(line().split(" ")[1]);
        Map<String, List<String>> fields = new HashMap<>();
        for (String line = line(); !line.isEmpty(); line = line()) {
            String[] field = line.split(": ", 2);
            fields.put(field[0], List.of(field[1]));
        }
        HttpHeaders headers = HttpHeaders.of(fields, (name, value) -> true);
        byte[] body = socket.getInputStream()
                .readNBytes((int) headers.firstValueAsLong("Content-Length").orElse(0));
        return new Answer(status, headers, new String(body, StandardCharsets.UTF_8));
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = socket.getInputStream().read();
                c != '\n';
                c = socket.getInputStream().read()) {
            assertThat(c).as("the next byte after " + line).isNotNegative();
            line.append((char) c);
        }
        return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
