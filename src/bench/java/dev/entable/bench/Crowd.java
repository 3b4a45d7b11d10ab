package dev.entable.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Plays many players on loopback from one thread. Each follows its view, and sends inputs that say when they were sent. */
final class Crowd implements AutoCloseable {
    private static final int INPUTS_PER_SECOND = 5;
    private static final int FLOOD_CONNECTIONS = 4;
    private static final String WORLD = "/api/v1/worlds/main";
    private static final Pattern ECHO = Pattern.compile("\"sentMicros\":([1-9]\\d*)}");

    /** What happened in some seconds. The delays are from input to view, in ms. */
    static final class Tally {
        final DoubleStream.Builder delays = DoubleStream.builder();
        long inputs;
        long messages;
        long bytes;
        long floodAnswers;
        long floodRefusals;
    }

    private interface Reader {
        void read(String text) throws IOException;
    }

    private final Selector selector = Selector.open();
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 20);
    private final List<SocketChannel> senders = new ArrayList<>();
    private final List<String> tokens;
    private final int port;
    private final Random random = new Random(1);
    private final long origin = System.nanoTime();
    private Tally tally = new Tally();

    Crowd(int port, List<String> tokens) throws IOException {
        this.port = port;
        this.tokens = tokens;
        for (String token : tokens) {
            write(connect(this::readView), "GET", "/view", token, "");
            senders.add(connect(answer -> {
                if (!answer.startsWith("HTTP/1.1 202")) {
                    throw new IOException("An input was refused: " + answer);
                }
            }));
        }
    }

    /** From now on this player also calls a command as fast as the server answers. */
    void flood(String token) throws IOException {
        for (int i = 0; i < FLOOD_CONNECTIONS; i++) {
            SocketChannel[] own = new SocketChannel[1];
            own[0] = connect(answer -> {
                tally.floodAnswers++;
                tally.floodRefusals += answer.startsWith("HTTP/1.1 429") ? 1 : 0;
                write(own[0], "POST", "/commands/Wave", token, "{}");
            });
            write(own[0], "POST", "/commands/Wave", token, "{}");
        }
    }

    /** The inputs keep to their times, whether or not the server keeps up. */
    Tally play(long seconds) throws IOException {
        tally = new Tally();
        long start = System.nanoTime();
        long gap = TimeUnit.SECONDS.toNanos(1) / INPUTS_PER_SECOND / tokens.size();
        while (System.nanoTime() - start < TimeUnit.SECONDS.toNanos(seconds)) {
            while (tally.inputs * gap < System.nanoTime() - start) {
                steer((int) (tally.inputs % tokens.size()), start + tally.inputs * gap);
                tally.inputs++;
            }
            selector.select(1);
            for (SelectionKey key : selector.selectedKeys()) {
                if (((SocketChannel) key.channel()).read(buffer.clear()) < 0) {
                    throw new IOException("The server closed a connection.");
                }
                ((Reader) key.attachment())
                        .read(new String(buffer.array(), 0, buffer.position(), StandardCharsets.ISO_8859_1));
            }
            selector.selectedKeys().clear();
        }
        return tally;
    }

    private void steer(int player, long due) throws IOException {
        String input = "{\"type\":\"Steer\",\"data\":{\"degrees\":" + random.nextInt(360) + ",\"sentMicros\":"
                + (due - origin) / 1_000 + "}}";
        write(senders.get(player), "POST", "/events", tokens.get(player), input);
    }

    private void readView(String text) throws IOException {
        if (text.contains("event: error") || text.startsWith("HTTP/1.1 4")) {
            throw new IOException("A view has ended: " + text);
        }
        tally.bytes += text.length();
        for (int at = text.indexOf("event: change"); at >= 0; at = text.indexOf("event: change", at + 1)) {
            tally.messages++;
        }
        int first = text.indexOf("\"sentMicros\"");
        for (Matcher echo = ECHO.matcher(text.substring(first < 0 ? text.length() : first)); echo.find(); ) {
            tally.delays.add((System.nanoTime() - origin) / 1e6 - Long.parseLong(echo.group(1)) / 1e3);
        }
    }

    private SocketChannel connect(Reader reader) throws IOException {
        SocketChannel channel = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, reader);
        return channel;
    }

    private static void write(SocketChannel channel, String method, String path, String token, String body)
            throws IOException {
        ByteBuffer request = StandardCharsets.UTF_8.encode(method + " " + WORLD + path
                + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token + "\r\nContent-Length: "
                + body.length() + "\r\n\r\n" + body);
        channel.write(request);
        if (request.hasRemaining()) {
            throw new IOException("The server has stopped reading.");
        }
    }

    @Override
    public void close() throws IOException {
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        selector.close();
    }
}
