package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.entable.testing.Programs;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A real server in a process of its own. Closing it kills it. */
final class ServerProcess implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("listening on (http://[\\d.:]+)");
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Process process;
    private final StringBuilder output = new StringBuilder();
    private boolean outputEnded;
    private URI address;

    ServerProcess(List<String> command) throws IOException {
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        Thread reader = new Thread(this::collectOutput, "server-output");
        reader.setDaemon(true);
        reader.start();
    }

    long pid() {
        return process.pid();
    }

    URI address() {
        return address;
    }

    synchronized String output() {
        return output.toString();
    }

    ServerProcess awaitAddress() throws InterruptedException {
        address = URI.create(awaitOutput(ADDRESS).group(1));
        return this;
    }

    synchronized Matcher awaitOutput(Pattern pattern) throws InterruptedException {
        long deadline = System.nanoTime() + Await.PATIENCE.toNanos();
        while (true) {
            Matcher matcher = pattern.matcher(output());
            if (matcher.find()) {
                return matcher;
            }
            if (outputEnded || System.nanoTime() > deadline) {
                process.destroyForcibly();
                throw new AssertionError("The server never printed '" + pattern + "', but:\n" + output);
            }
            wait(1_000);
        }
    }

    /** Sends a request for a path below {@code /api/v1/worlds}. */
    HttpResponse<String> send(String method, String path, String body) throws IOException, InterruptedException {
        return request(method, "/api/v1/worlds" + path, body);
    }

    HttpResponse<String> request(String method, String path, String body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(address.resolve(path))
                .timeout(Await.PATIENCE)
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return HTTP.send(request, HttpResponse.BodyHandlers.ofString());
    }

    JsonNode status(String world) throws IOException, InterruptedException {
        HttpResponse<String> answer = send("GET", "/" + world, "");
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return json(answer);
    }

    static JsonNode json(HttpResponse<String> answer) throws IOException {
        return JSON.readTree(answer.body());
    }

    /** Sends SIGSTOP, and waits until every thread has stopped. */
    void freeze() throws Exception {
        run("sh", "-c", "kill -STOP " + pid());
        String ps = Programs.require("ps").toString();
        Await.until("the server has stopped", () -> {
            assertThat(process.isAlive()).as("alive:%n%s", output()).isTrue();
            // A rare ps fails and prints nothing although the signal has just reached the process.
            Process listing = new ProcessBuilder(ps, "-L", "-o", "state=", "-p", "" + pid()).start();
            String states = new String(listing.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return listing.waitFor() == 0 && states.matches("[T\\s]+");
        });
    }

    void thaw() throws Exception {
        run("sh", "-c", "kill -CONT " + pid());
    }

    /** Sends SIGTERM and waits for the end. */
    void terminate() throws Exception {
        process.toHandle().destroy();
        assertThat(process.waitFor(Await.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("stopped:%n%s", output())
                .isTrue();
    }

    /** Sends SIGKILL and waits for the end. */
    void kill() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    @Override
    public void close() {
        kill();
    }

    /** Runs a program to its end, and returns what it printed. */
    static String run(String... command) throws Exception {
        Process program = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(program.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(program.waitFor()).as(printed).isZero();
        return printed;
    }

    private void collectOutput() {
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                append(line, false);
            }
            append("", true);
        } catch (IOException e) {
            append(e.toString(), true);
        }
    }

    private synchronized void append(String line, boolean last) {
        output.append(line).append('\n');
        outputEnded = last;
        notifyAll();
    }
}
