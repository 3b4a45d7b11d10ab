package dev.entable.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.function.BiFunction;

/** Keeps 32 connections to a loopback port busy from one thread, so that the client takes little from the server. */
final class Load {
    private static final int CONNECTIONS = 32;

    private static final class Client {
        final ByteBuffer answer = ByteBuffer.allocate(4096);
        final int number;
        int sent;

        Client(int number) {
            this.number = number;
        }
    }

    private Load() {}

    static byte[] request(String method, String path, String body) {
        return (method + " " + path + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + body.length() + "\r\n\r\n"
                        + body)
                .getBytes(StandardCharsets.UTF_8);
    }

    /** Answers a second; any but 200 fails. {@code request} takes the connection's number and its count so far. */
    static double rate(int port, Duration time, BiFunction<Integer, Integer, byte[]> request) throws IOException {
        try (Selector selector = Selector.open()) {
            for (int number = 0; number < CONNECTIONS; number++) {
                SocketChannel channel =
                        SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
                channel.write(ByteBuffer.wrap(request.apply(number, 0)));
                channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, new Client(number));
            }
            long start = System.nanoTime();
            long answers = 0;
            for (int open = CONNECTIONS; open > 0; selector.selectedKeys().clear()) {
                if (selector.select(30_000) == 0) {
                    throw new IOException("The server has stopped answering.");
                }
                for (SelectionKey key : selector.selectedKeys()) {
                    Client client = (Client) key.attachment();
                    SocketChannel channel = (SocketChannel) key.channel();
                    if (readAnswer(channel, client.answer)) {
                        answers++;
                        if (System.nanoTime() - start < time.toNanos()) {
                            channel.write(ByteBuffer.wrap(request.apply(client.number, ++client.sent)));
                        } else {
                            channel.close();
                            open--;
                        }
                    }
                }
            }
            return answers * 1e9 / (System.nanoTime() - start);
        }
    }

    /** Whether the answer is now whole. */
    private static boolean readAnswer(SocketChannel channel, ByteBuffer answer) throws IOException {
        if (channel.read(answer) < 0) {
            throw new IOException("The server closed a connection.");
        }
        String text = new String(answer.array(), 0, answer.position(), StandardCharsets.ISO_8859_1);
        int headEnd = text.indexOf("\r\n\r\n");
        if (headEnd < 0) {
            return false;
        }
        int length = text.indexOf("Content-Length: ") + "Content-Length: ".length();
        if (!text.startsWith("HTTP/1.1 200") || length < "Content-Length: ".length()) {
            throw new IOException("Unexpected answer: " + text);
        }
        if (text.length() < headEnd + 4 + Integer.parseInt(text, length, text.indexOf('\r', length), 10)) {
            return false;
        }
        answer.clear();
        return true;
    }
}
