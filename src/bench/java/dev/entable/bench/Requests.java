package dev.entable.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.entable.Entable;
import dev.entable.World;
import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import io.javalin.Javalin;
import java.io.InputStream;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;

/** Reads and acknowledged writes over 32 loopback connections, beside bare Javalin routes. */
final class Requests {
    private static final int ENTITIES = 10_000;
    private static final int MOVERS = 100;
    private static final String PATH = "/api/v1/worlds/main/entities/";

    private Requests() {}

    static void run(Report report) throws Exception {
        try (Scratch scratch = new Scratch()) {
            Entable store = scratch.keep(Entable.open(scratch.folder()));
            World world = Drift.world(store, ENTITIES, place -> place < MOVERS ? Contender.MOVES : 0);
            int own = scratch.keep(Server.bind(ServerOptions.LOOPBACK).serve(store))
                    .address()
                    .getPort();
            HandWritten table = scratch.keep(new HandWritten(scratch.h2(), HandWritten.Way.BATCH, ENTITIES));
            world.step(100);
            byte[] body;
            try (InputStream answer =
                    URI.create("http://127.0.0.1:" + own + PATH + 1).toURL().openStream()) {
                body = answer.readAllBytes();
            }
            Javalin bare = bare(body, table);
            scratch.keep(bare::stop);

            // The world ticks and commits during both measurements, so both servers have the same cores left.
            world.run();
            double[] reads = rates(
                    own, bare.port(), (connection, count) -> Load.request("GET", PATH + (1 + count % MOVERS), ""));
            world.pause();
            report.atLeast(0.7, "GET one entity while the world ticks", reads[0], "bare Javalin", reads[1], "/s");

            double[] writes = rates(
                    own,
                    bare.port(),
                    (connection, count) -> Load.request(
                            "PATCH",
                            PATH + (1 + (connection * 311 + count) % ENTITIES),
                            "{\"components\":{\"Position\":{\"x\":" + System.nanoTime() % 1_000_000 + "}}}"));
            report.atLeast(3, "acknowledged PATCH, H2", writes[0], "a commit for each", writes[1], "/s");
        }
    }

    private static Javalin bare(byte[] body, HandWritten table) {
        ObjectMapper json = new ObjectMapper();
        return Javalin.create(config -> {
                    config.routes.get(
                            PATH + "{id}",
                            http -> http.contentType("application/json").result(body));
                    config.routes.patch(PATH + "{id}", http -> {
                        double x = json.readTree(http.bodyAsBytes())
                                .at("/components/Position/x")
                                .asDouble();
                        table.patch(Long.parseLong(http.pathParam("id")), x);
                        http.contentType("application/json").result(body);
                    });
                })
                .start("127.0.0.1", 0);
    }

    /** The median rate of each server over turns of two seconds, once the JIT has all but finished. */
    private static double[] rates(int own, int bare, BiFunction<Integer, Integer, byte[]> request) throws Exception {
        int turns = 5;
        double[][] rates = new double[2][turns];
        warmUp(() -> {
            Load.rate(own, Duration.ofMillis(500), request);
            Load.rate(bare, Duration.ofMillis(500), request);
        });
        for (int turn = 0; turn < turns; turn++) {
            rates[0][turn] = Load.rate(own, Duration.ofSeconds(2), request);
            rates[1][turn] = Load.rate(bare, Duration.ofSeconds(2), request);
        }
        return new double[] {Race.percentile(rates[0], 50), Race.percentile(rates[1], 50)};
    }

    /** With pauses, because 32 busy threads leave the compiler next to no time on a small machine. */
    private static void warmUp(Race.Work load) throws Exception {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        for (int round = 0; round < 40; round++) {
            long before = jit.getTotalCompilationTime();
            load.run();
            TimeUnit.MILLISECONDS.sleep(500);
            if (round > 5 && jit.getTotalCompilationTime() - before < 50) {
                return;
            }
        }
    }
}
