package dev.entable.sql.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.catalog.StoredComponent;
import dev.entable.engine.EntityImport;
import dev.entable.model.Limits;
import dev.entable.save.read.SaveReader;
import dev.entable.store.Imported;
import dev.entable.store.Rows;
import dev.entable.store.Snapshot;
import java.io.ByteArrayInputStream;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;

/** Checks stored worlds against what a workload was told. */
final class Audit {
    private final Map<Workload.Lane, Long> stored = new HashMap<>();

    private Audit() {}

    /** Checks, and lets the clients go on from what is stored. */
    static void settle(Workload workload, Map<String, Imported> worlds) {
        Audit audit = new Audit();
        audit.checkWorlds(workload, worlds);
        audit.stored.forEach((lane, number) -> {
            lane.acknowledged = number;
            lane.sent = number;
        });
    }

    /** Checks while the clients still wait for their answers. */
    static void check(Workload workload, Map<String, Imported> worlds) {
        new Audit().checkWorlds(workload, worlds);
    }

    private void checkWorlds(Workload workload, Map<String, Imported> worlds) {
        worlds.forEach((name, world) ->
                assertThat(world.repairs()).as("repairs to %s", name).isEmpty());
        assertThat(worlds).containsKey(Ledger.NAME);
        Snapshot ledger = worlds.get(Ledger.NAME).snapshot();
        checkLedger(ledger);
        assertThat(ledger.header().tick()).as("the tick").isGreaterThanOrEqualTo(workload.committedTick.get());
        for (int writer = 0; writer < Workload.WRITERS; writer++) {
            checkWrites(workload.writers.get(writer), ledger, "Receipt" + writer);
        }
        checkShapes(workload.shapes, ledger);
        checkLoads(
                workload.loads, Optional.ofNullable(worlds.get(Workload.LOADED)).map(Imported::snapshot));
    }

    /** The worlds as a running server saves them. */
    static Map<String, Imported> served(ServerProcess server) throws Exception {
        Map<String, Imported> worlds = new HashMap<>();
        for (String name : List.of(Ledger.NAME, Workload.LOADED)) {
            Await.until(() -> name + " is served:\n" + server.output(), () -> {
                HttpResponse<String> save = server.send("GET", "/" + name + "/save", "");
                if (save.statusCode() == 200) {
                    byte[] bytes = save.body().getBytes(StandardCharsets.UTF_8);
                    worlds.put(
                            name,
                            SaveReader.read(new ByteArrayInputStream(bytes), Limits.DEFAULT, EntityImport.STORED));
                }
                return save.statusCode() == 200 || save.statusCode() == 404;
            });
        }
        return worlds;
    }

    /** The tables hold one whole tick of one whole version of the game. */
    static void checkLedger(Snapshot ledger) {
        long tick = ledger.header().tick();
        long version = ledger.header().gameVersion();
        assertThat(column(ledger, "Left")).hasSize(Ledger.ACCOUNTS).containsOnly(tick);
        assertThat(column(ledger, "Right")).hasSize(Ledger.ACCOUNTS).containsOnly(tick);
        double height = 0;
        for (long each = 1; each <= tick; each++) {
            height += StrictMath.sin(each);
        }
        for (Rows.Knowledge row = ledger.knowledge(ledger.catalog().component("Wave")); row.next(); ) {
            assertThat(row.getDouble(0)).isEqualTo(height);
        }
        assertThat(column(ledger, "Mark"))
                .isEqualTo(LongStream.rangeClosed(Math.max(1, tick - Ledger.MARKS + 1), tick)
                        .boxed()
                        .toList());
        assertThat(field(ledger, "Stamp")).isEqualTo("v" + version);
        assertThat(column(ledger, "Stamp")).hasSize(Ledger.ACCOUNTS).containsOnly(version);
    }

    private void checkWrites(Workload.Lane lane, Snapshot ledger, String component) {
        if (ledger.catalog().findComponent(component).isEmpty()) {
            checkLast(lane, 0, component);
            return;
        }
        List<Long> receipts = column(ledger, component);
        long last = receipts.size() / 2 + 1;
        assertThat(receipts)
                .as(component)
                .isEqualTo(LongStream.rangeClosed(2, last)
                        .flatMap(n -> LongStream.of(n, n))
                        .boxed()
                        .toList());
        checkLast(lane, last, component);
    }

    private void checkShapes(Workload.Lane lane, Snapshot ledger) {
        List<String> moved =
                names(ledger).stream().filter(name -> name.startsWith("Moved")).toList();
        if (ledger.catalog().findComponent("Reshaped").isEmpty()) {
            assertThat(moved).isEmpty();
            checkLast(lane, 0, "component changes");
            return;
        }
        long shape = Long.parseLong(field(ledger, "Reshaped").substring(1));
        assertThat(moved).containsExactly("Moved" + shape);
        boolean spawned = shape > 1 || !column(ledger, "Reshaped").isEmpty();
        List<Long> values = Collections.nCopies(spawned ? Workload.SHAPED : 0, 7L);
        assertThat(column(ledger, "Reshaped")).isEqualTo(values);
        assertThat(column(ledger, "Moved" + shape)).isEqualTo(values);
        checkLast(lane, shape == 1 && spawned ? 2 : shape, "component changes");
    }

    private void checkLoads(Workload.Lane lane, Optional<Snapshot> loaded) {
        if (loaded.isEmpty()) {
            checkLast(lane, lane.sent - lane.sent % 5, "loads");
            return;
        }
        Snapshot world = loaded.get();
        long load = world.header().seed();
        assertThat(names(world)).containsExactlyInAnyOrder("Same", "Own" + load);
        assertThat(world.storedEntityCount()).isEqualTo(Workload.loadSize(load));
        for (String component : names(world)) {
            assertThat(column(world, component))
                    .hasSize(Workload.loadSize(load))
                    .containsOnly(load);
        }
        checkLast(lane, load, "loads");
    }

    private void checkLast(Workload.Lane lane, long number, String what) {
        assertThat(number).as("the last stored of the %s", what).isBetween(lane.acknowledged, lane.sent);
        stored.put(lane, number);
    }

    private static List<String> names(Snapshot world) {
        return world.catalog().components().stream().map(StoredComponent::name).toList();
    }

    private static String field(Snapshot world, String component) {
        return world.catalog().component(component).fields().get(0).name();
    }

    private static List<Long> column(Snapshot world, String component) {
        List<Long> values = new ArrayList<>();
        for (Rows.Knowledge row = world.knowledge(world.catalog().component(component)); row.next(); ) {
            values.add(row.getLong(0));
        }
        return values;
    }
}
