package dev.entable.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One tick of one contender in one scene, with no database, in a JVM of its own with the default collector. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
public class TickBenchmark {
    @Param("all")
    public String scene;

    @Param("chunk")
    public String contender;

    @Param("100000")
    public int entities;

    private Scene running;

    /** Builds the scene, and collects once so that every contender starts from a compact heap. */
    @Setup
    public void populate() {
        running = new Scene(scene, contender, entities);
        System.gc();
    }

    /** The measured work. */
    @Benchmark
    public void tick() {
        running.tick();
    }
}
