package dev.entable.http;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.channels.ServerSocketChannel;
import org.eclipse.jetty.server.ServerConnector;

/** A port that is bound before Jetty starts. Clients that connect early wait until Jetty accepts them. */
final class Port implements AutoCloseable {
    private static final int BACKLOG = 1024;

    private final ServerSocketChannel channel;
    private final URI address;

    private Port(ServerSocketChannel channel, URI address) {
        this.channel = channel;
        this.address = address;
    }

    static Port take(ServerOptions options) {
        InetSocketAddress wanted = resolve(options);
        try {
            ServerSocketChannel channel = ServerSocketChannel.open();
            try {
                channel.bind(wanted, BACKLOG);
            } catch (IOException e) {
                channel.close();
                throw e;
            }
            return new Port(
                    channel,
                    address(
                            options.host(),
                            wanted.getAddress(),
                            channel.socket().getLocalPort()));
        } catch (IOException e) {
            throw new EntableException(ErrorCode.UNAVAILABLE, explain(options, String.valueOf(e.getMessage())), e);
        }
    }

    URI address() {
        return address;
    }

    void handTo(ServerConnector connector) {
        connector.setHost(address.getHost());
        try {
            connector.open(channel);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static InetSocketAddress resolve(ServerOptions options) {
        String host = "--host " + Wording.quote(options.host());
        if (options.port() < 0 || options.port() > 65_535) {
            throw invalid("--port " + options.port() + " is not a port. Give 1 to 65535, or 0 for any free one.");
        }
        InetSocketAddress wanted = new InetSocketAddress(options.host(), options.port());
        if (options.host().isEmpty() || wanted.isUnresolved()) {
            throw invalid(host + " is not a known address. Give one of this machine, such as 127.0.0.1.");
        }
        if (!wanted.getAddress().isLoopbackAddress() && options.token() == null) {
            throw invalid(host + " would let anyone on the network change the worlds."
                    + " Add --token, or listen on 127.0.0.1.");
        }
        return wanted;
    }

    private static URI address(String host, InetAddress resolved, int port) {
        String name = host.matches("[A-Za-z0-9.-]+|[0-9A-Fa-f:]+")
                ? host
                : resolved.getHostAddress().split("%", 2)[0];
        return URI.create("http://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + port);
    }

    private static String explain(ServerOptions options, String reason) {
        String port = "Port " + options.port() + " on " + Wording.printable(options.host(), 255);
        return reason.contains("in use")
                ? port + " is already in use. Stop the program that has it, or choose another with --port."
                : port + " cannot be opened: " + reason + ". Choose another --host or --port.";
    }

    private static EntableException invalid(String detail) {
        return new EntableException(ErrorCode.INVALID_REQUEST, detail);
    }
}
