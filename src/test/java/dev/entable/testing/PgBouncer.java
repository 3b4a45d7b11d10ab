package dev.entable.testing;

import dev.entable.sql.crash.Await;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A real PgBouncer on a free loopback port, in front of every database of a server. */
public final class PgBouncer implements AutoCloseable {
    private final Postgres server;
    private final Process process;
    private final int port;

    /** Keeps its files in the folder. The settings are lines of its configuration. */
    public PgBouncer(Postgres server, Path folder, String... settings) throws Exception {
        this.server = server;
        Path program = Programs.require("pgbouncer");
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = socket.getLocalPort();
        }
        Path configuration = Files.writeString(
                folder.resolve("pgbouncer.ini"), """
                [databases]
                * = host=127.0.0.1 port=%d user=entable
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = any
                %s
                """.formatted(server.port(), port, String.join("\n", settings)));
        List<String> command = new ArrayList<>(asOwnerOf(folder));
        command.addAll(List.of(program.toString(), configuration.toString()));
        Path log = folder.resolve("pgbouncer.log");
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Await.until(
                "PgBouncer listens",
                () -> !process.isAlive() || Files.readString(log).contains("process up"));
        if (!process.isAlive()) {
            throw new IllegalStateException(Files.readString(log));
        }
    }

    /** The way through this pooler to a database of its server. */
    public String url(String direct) {
        return direct.replace(":" + server.port() + "/", ":" + port + "/");
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private static List<String> asOwnerOf(Path folder) throws IOException {
        return "root".equals(System.getProperty("user.name")) ? Postgres.handOver(folder) : List.of();
    }
}
