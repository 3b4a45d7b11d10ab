package dev.entable.sql.select;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Runs queries that would each fill a small heap, and prints how each ends and whether the world still answers. */
final class GreedyQueries {
    private static final String PAIRS = " FROM entity a, entity b";

    static final List<String> QUERIES = List.of(
            "SELECT count(*)" + PAIRS + " GROUP BY a.entity_id * 10000 + b.entity_id",
            "SELECT count(DISTINCT a.entity_id * 10000 + b.entity_id)" + PAIRS,
            "SELECT rank() OVER (ORDER BY a.entity_id + b.entity_id)" + PAIRS,
            "SELECT DISTINCT repeat('x', 200) || a.entity_id, b.entity_id" + PAIRS + " ORDER BY 2, 1",
            "SELECT string_agg(text, '') FROM k_note, entity",
            "SELECT text || entity_id FROM k_note, entity ORDER BY 1",
            "SELECT max(upper(text)) FROM k_note, entity GROUP BY entity_id",
            "SELECT repeat('x', 10000) || repeat('y', 10000) || entity_id FROM entity GROUP BY entity_id",
            "SELECT " + "a.entity_id * 1.5, ".repeat(900) + "1" + PAIRS
                    + " WHERE b.entity_id < 20 GROUP BY a.entity_id, b.entity_id",
            "SELECT " + "sum(a.entity_id) OVER (ORDER BY b.entity_id), ".repeat(20) + "1" + PAIRS);

    private GreedyQueries() {}

    public static void main(String[] arguments) {
        Limits limits = Limits.DEFAULT.with(Limit.SELECT_MILLIS, 120_000);
        try (Entable store = Entable.open(Options.folder(Path.of(arguments[0])).withLimits(limits))) {
            World world = store.world("main");
            world.define(Component.named("Note", Field.of("text", FieldType.TEXT)));
            world.edit(tx -> {
                tx.spawn().set("Note", Values.of("text", "x".repeat(1_000_000)));
                IntStream.range(1, 3_000).forEach(i -> tx.spawn());
            });
            for (String query : QUERIES) {
                try {
                    System.out.println(world.sql(query).rows().size() + " rows");
                } catch (EntableException refusal) {
                    world.step();
                    System.out.println(refusal.code() + ", then "
                            + world.sql("SELECT count(*) FROM entity").rows() + ": " + refusal.getMessage());
                }
            }
        }
    }
}
