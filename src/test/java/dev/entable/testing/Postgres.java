package dev.entable.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * A real PostgreSQL server on a free loopback port, with default settings and trust authentication. Its files are in a
 * temporary folder, which is deleted on {@link #close} or when the JVM exits.
 */
public final class Postgres implements AutoCloseable {
    /** The shutdown modes of {@code pg_ctl}. */
    public enum StopMode {
        /** Waits for the clients to disconnect. */
        SMART,
        /** Disconnects the clients and shuts down cleanly. */
        FAST,
        /** Quits as in a crash, so that the next start recovers from the log. */
        IMMEDIATE
    }

    private static final String HOST = "127.0.0.1";
    private static final String USER = "entable";
    private static final int NO_GROUP = 65534;
    private static Postgres shared;

    private final Path initdb = Programs.require("initdb");
    private final Path pgCtl = Programs.require("pg_ctl");
    private final AtomicInteger databases = new AtomicInteger();
    private final Path folder;
    private final List<String> asOwner;
    private final String settings;
    private final int port;

    private Postgres(String settings, List<String> options, Postgres primary) throws IOException {
        this.settings = settings;
        folder = Files.createTempDirectory("entable-postgres");
        asOwner = "root".equals(System.getProperty("user.name")) ? handOver(folder) : List.of();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "postgres-stop"));
        Stream<String> usual =
                Stream.of("--username=" + USER, "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
        if (primary == null) {
            run(initdb, Stream.concat(usual, options.stream()).toArray(String[]::new));
        } else {
            String source = "--dbname=" + primary.url("postgres").substring("jdbc:".length());
            run(Programs.require("pg_basebackup"), source, "--write-recovery-conf", "--checkpoint=fast", "--no-sync");
        }
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getByName(HOST))) {
            port = socket.getLocalPort();
        }
    }

    /**
     * Returns this JVM's common server, starting it on first use. A test must not stop or close it. It does not sync
     * its files, which only a power cut could tell and which makes thousands of new tables take minutes.
     */
    public static synchronized Postgres shared() {
        if (shared == null) {
            shared = start(" -c fsync=off", List.of(), null);
        }
        return shared;
    }

    /** Starts a server that the caller may stop, and should close. The options are for {@code initdb}. */
    public static Postgres start(String... options) {
        return start("", List.of(options), null);
    }

    /** Starts a server that can publish to subscribers, and that the caller should close. */
    public static Postgres startPublisher() {
        return start(" -c fsync=off -c wal_level=logical", List.of(), null);
    }

    /** Starts a standby that follows this server, and that the caller should close. */
    public Postgres startStandby() {
        return start(settings, List.of(), this);
    }

    private static Postgres start(String settings, List<String> options, Postgres primary) {
        try {
            Postgres server = new Postgres(settings, options, primary);
            server.startAgain();
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int port() {
        return port;
    }

    /** Creates an empty database and returns its JDBC URL, which includes the user. */
    public String newDatabase() {
        String name = "test_" + databases.incrementAndGet();
        try (Connection connection = DriverManager.getConnection(url("postgres"));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot create the database " + name, e);
        }
        return url(name);
    }

    /** Returns the command line that runs a client, such as psql or pg_dump, on a URL from {@link #newDatabase}. */
    public List<String> command(String program, String jdbcUrl, String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Programs.require(program).toString());
        command.add("--dbname=" + jdbcUrl.substring("jdbc:".length()));
        command.addAll(List.of(arguments));
        return List.copyOf(command);
    }

    /** Stops the server and keeps its data. */
    public synchronized void stop(StopMode mode) {
        run(pgCtl, "stop", "--wait", "--mode=" + mode.name().toLowerCase(Locale.ROOT));
    }

    /** Starts a stopped server on the same port and data, and waits until it accepts connections. */
    public synchronized void startAgain() {
        String options = "-h " + HOST + " -p " + port + " -c unix_socket_directories=" + settings;
        run(pgCtl, "start", "--wait", "--log=" + log(), "--options=" + options);
    }

    /** Whether the server has yet to exit, as it does by itself when it cannot recover. */
    public boolean isRunning() {
        return Files.exists(pidFile());
    }

    /** Makes the server's writes beyond an offset fail, as on a full disk, until it stops. Takes "unlimited" too. */
    public void limitFileSize(String bytes) throws IOException {
        long pid = Long.parseLong(Files.readAllLines(pidFile()).get(0));
        // The parent first, so that the processes that start from now on inherit the limit.
        limitFileSize(pid, bytes);
        for (ProcessHandle child :
                ProcessHandle.of(pid).orElseThrow().children().toList()) {
            try {
                limitFileSize(child.pid(), bytes);
            } catch (IllegalStateException e) {
                if (child.isAlive()) {
                    throw e;
                }
            }
        }
    }

    @Override
    public synchronized void close() {
        if (!Files.exists(folder)) {
            return;
        }
        if (isRunning()) {
            stop(StopMode.IMMEDIATE);
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String url(String database) {
        return "jdbc:postgresql://" + HOST + ":" + port + "/" + database + "?user=" + USER;
    }

    private Path log() {
        return folder.resolve("server.log");
    }

    private Path pidFile() {
        return folder.resolve("data/postmaster.pid");
    }

    private void limitFileSize(long pid, String bytes) {
        runAsOwner(List.of(Programs.require("prlimit").toString(), "--pid=" + pid, "--fsize=" + bytes + ":"));
    }

    private void run(Path program, String... arguments) {
        List<String> command = new ArrayList<>(List.of(program.toString(), "--pgdata=" + folder.resolve("data")));
        command.addAll(List.of(arguments));
        runAsOwner(command);
    }

    private void runAsOwner(List<String> words) {
        List<String> command = Stream.concat(asOwner.stream(), words.stream()).toList();
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                String serverLog = Files.exists(log()) ? Files.readString(log()) : "";
                throw new IllegalStateException(String.join(" ", command) + " failed:\n" + output + serverLog);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** PostgreSQL refuses to run as root. Gives the folder to another user and returns the prefix that runs as them. */
    static List<String> handOver(Path folder) throws IOException {
        UserPrincipalLookupService users = folder.getFileSystem().getUserPrincipalLookupService();
        try {
            Files.setOwner(folder, users.lookupPrincipalByName("postgres"));
        } catch (UserPrincipalNotFoundException e) {
            Files.setOwner(folder, users.lookupPrincipalByName("nobody"));
        }
        return List.of(
                Programs.require("setpriv").toString(),
                "--reuid=" + Files.getOwner(folder).getName(),
                "--regid=" + NO_GROUP,
                "--clear-groups");
    }
}
