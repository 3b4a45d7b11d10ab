package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.entable.model.ErrorCode;
import dev.entable.testing.Programs;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** The built jar, serving from a heap of 256 MB unless another is given. */
final class SmallServer implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofMinutes(5);
    static final int MIB = 1 << 20;

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String LISTENING = "Entable is listening on ";

    final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path log;
    private final Process process;
    private final URI address;

    SmallServer(Path folder, String... options) throws Exception {
        this(folder, 256, options);
    }

    SmallServer(Path folder, int heapMegabytes, String... options) throws Exception {
        log = Files.createTempFile(folder, "server", ".log");
        List<String> command = new ArrayList<>(List.of(
                Programs.JAVA,
                "-Xmx" + heapMegabytes + "m",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                System.getProperty("entable.jar"),
                "serve",
                "--port=0"));
        command.addAll(List.of(options));
        if (command.stream().noneMatch(word -> word.startsWith("--db="))) {
            command.add("--data=" + folder.resolve("data"));
        }
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().clear();
        process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        await(() -> log().contains("\n") || !process.isAlive());
        assertThat(log()).startsWith(LISTENING);
        address = URI.create(log().substring(LISTENING.length()).strip());
    }

    static void await(Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.call()) {
            assertThat(System.nanoTime() - deadline)
                    .as("time past the deadline")
                    .isNegative();
            Thread.sleep(20);
        }
    }

    URI address() {
        return address;
    }

    /** A request such as {@code GET /main/entities}, whose path follows {@code /api/v1/worlds}. */
    HttpRequest request(String line, String type, byte[] body) {
        String[] words = (line + " ").split(" ", -1);
        return HttpRequest.newBuilder(address.resolve("/api/v1/worlds" + words[1]))
                .method(words[0], HttpRequest.BodyPublishers.ofByteArray(body))
                .header("Content-Type", type)
                .timeout(PATIENCE)
                .build();
    }

    /** Backticks in the body stand for double quotes. */
    HttpRequest request(String line, String body) {
        return request(line, "application/json", body.replace('`', '"').getBytes(StandardCharsets.UTF_8));
    }

    HttpRequest yaml(String line, String body) {
        return request(line, "application/yaml", body.getBytes(StandardCharsets.UTF_8));
    }

    HttpResponse<String> send(HttpRequest request) throws Exception {
        return client.send(request, BodyHandlers.ofString());
    }

    JsonNode accepts(String line, String body) throws Exception {
        return accepts(request(line, body));
    }

    JsonNode accepts(HttpRequest request) throws Exception {
        HttpResponse<String> answer = send(request);
        assertThat(answer.statusCode()).as(answer::body).isBetween(200, 204);
        return JSON.readTree(answer.body());
    }

    /** Expects this refusal, and prints how long it took. */
    void refuses(HttpRequest request, ErrorCode code, String mention) throws Exception {
        long start = System.nanoTime();
        Duration used = processorTime();
        HttpResponse<String> answer = send(request);
        System.out.printf(
                "Refused in %5d ms (server CPU %5d ms): %.120s%n",
                TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start),
                processorTime().minus(used).toMillis(),
                JSON.readTree(answer.body()).path("detail").asText());
        assertRefusal(answer, code, mention);
    }

    /** Expects this refusal, and that the world {@code main} is afterwards as it was. */
    void refusesWhole(HttpRequest request, ErrorCode code, String mention) throws Exception {
        String before = digest("main");
        refuses(request, code, mention);
        assertThat(digest("main")).as("the save after the refusal").isEqualTo(before);
    }

    static void assertRefusal(HttpResponse<String> answer, ErrorCode code, String mention) throws IOException {
        assertThat(answer.statusCode()).as("%.500s", answer.body()).isEqualTo(code.status());
        JsonNode problem = JSON.readTree(answer.body());
        assertThat(problem.path("code").asText()).as(answer::body).isEqualTo(code.code());
        assertThat(problem.path("detail").asText()).contains(mention);
        assertThat(answer.headers().firstValueAsLong("Retry-After").isPresent())
                .as("Retry-After is given")
                .isEqualTo(code.status() == 429 || code.status() == 503);
    }

    String save(String world) throws Exception {
        HttpResponse<String> answer = send(request("GET /" + world + "/save", ""));
        assertThat(answer.statusCode()).isEqualTo(200);
        return answer.body();
    }

    /** Stands for the world's whole state. */
    String digest(String world) throws Exception {
        HttpResponse<InputStream> answer =
                client.send(request("GET /" + world + "/save", ""), BodyHandlers.ofInputStream());
        try (DigestInputStream in = new DigestInputStream(answer.body(), MessageDigest.getInstance("SHA-256"))) {
            assertThat(answer.statusCode()).isEqualTo(200);
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        }
    }

    String page(String path) throws Exception {
        HttpResponse<String> answer = send(
                HttpRequest.newBuilder(address.resolve(path)).timeout(PATIENCE).build());
        assertThat(answer.statusCode()).as(answer::body).isEqualTo(200);
        return answer.body();
    }

    /** The server is healthy, and a write to the world {@code main} reaches its tables. */
    void assertWell() throws Exception {
        page("/health");
        long id = accepts("POST /main/entities", "{`label`: `well`}").get("id").asLong();
        JsonNode stored = accepts("POST /main/sql", "SELECT debug_label FROM entity WHERE entity_id = " + id);
        assertThat(stored.at("/rows/0/0").asText()).isEqualTo("well");
        accepts("DELETE /main/entities/" + id, "");
    }

    /** Stops the server, which must not have run out of memory or logged a stack trace. */
    @Override
    public void close() throws IOException {
        process.destroy();
        process.onExit().orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        assertThat(log()).doesNotContain("\tat ", "OutOfMemoryError", "out of memory");
        assertThat(process.exitValue()).as(log()).isZero();
    }

    private Duration processorTime() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    String log() throws IOException {
        return Files.readString(log);
    }
}
