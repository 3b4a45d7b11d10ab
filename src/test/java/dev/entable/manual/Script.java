package dev.entable.manual;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs shell commands in a folder, as a reader would, with {@code entable} standing for the built jar. */
final class Script {
    private static final Pattern LISTENING = Pattern.compile("listening on http://(\\S+)\n");

    record Result(int status, String out, String err) {}

    /** A server that a script started; {@code address} is its host and port. */
    record Running(Process process, String address, Path logs) implements AutoCloseable {
        String log() throws IOException {
            return errors(logs);
        }

        void awaitLog(String text) throws IOException, InterruptedException {
            long deadline = System.nanoTime() + MINUTES.toNanos(1);
            while (!log().contains(text) && System.nanoTime() < deadline) {
                Thread.sleep(50);
            }
            assertThat(log()).contains(text);
        }

        @Override
        public void close() {
            process.destroy();
            process.onExit().completeOnTimeout(process, 1, MINUTES).join().destroyForcibly();
        }
    }

    private final Path folder;
    private final Path scratch;
    private final Map<String, String> environment = new HashMap<>();

    Script(Path folder, Path scratch) throws IOException {
        this.folder = folder;
        this.scratch = scratch;
        Path entable = Files.writeString(scratch.resolve("entable"), "#!/bin/sh\nexec java -jar \"$JAR\" \"$@\"\n");
        assertThat(entable.toFile().setExecutable(true)).isTrue();
        environment.put("JAR", jar().toString());
        environment.put(
                "PATH", scratch + ":" + Path.of(System.getProperty("java.home"), "bin") + ":" + System.getenv("PATH"));
        environment.put("no_proxy", "127.0.0.1,localhost");
        // These programs run for seconds, in which the optimizing compiler only costs time.
        environment.put("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
    }

    static Path jar() {
        return Path.of(System.getProperty("entable.jar")).toAbsolutePath();
    }

    Script with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    Result run(String commands) throws IOException, InterruptedException {
        Path log = Files.createTempDirectory(scratch, "log");
        Process process = start(commands, log);
        try {
            assertThat(process.waitFor(5, MINUTES)).as(commands).isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return new Result(process.exitValue(), Files.readString(log.resolve("out")), errors(log));
    }

    /** The output of commands that must succeed. */
    String output(String commands) throws IOException, InterruptedException {
        Result result = run(commands);
        assertThat(result.status())
                .as("%s%n%s%s", commands, result.out(), result.err())
                .isZero();
        return result.out();
    }

    /** Starts a server on a free loopback port, and waits until it answers. */
    Running serve(String command) throws IOException, InterruptedException {
        Path log = Files.createTempDirectory(scratch, "log");
        Process process = start("export ENTABLE_HOST=127.0.0.1 ENTABLE_PORT=0; exec " + command, log);
        long deadline = System.nanoTime() + MINUTES.toNanos(3);
        while (System.nanoTime() < deadline && !process.waitFor(50, TimeUnit.MILLISECONDS)) {
            Matcher listening = LISTENING.matcher(Files.readString(log.resolve("out")));
            if (listening.find()) {
                return new Running(process, listening.group(1), log);
            }
        }
        process.destroyForcibly();
        throw new AssertionError(command + " did not start: " + errors(log));
    }

    private Process start(String commands, Path log) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("bash", "-eo", "pipefail", "-c", commands)
                .directory(folder.toFile())
                .redirectOutput(log.resolve("out").toFile())
                .redirectError(log.resolve("err").toFile());
        builder.environment().keySet().removeIf(name -> name.matches("ENTABLE_.*|POSTGRES_.*|PG.*"));
        builder.environment().putAll(environment);
        return builder.start();
    }

    private static String errors(Path log) throws IOException {
        return Files.readString(log.resolve("err")).replaceAll("(NOTE: )?Picked up .*\n", "");
    }
}
