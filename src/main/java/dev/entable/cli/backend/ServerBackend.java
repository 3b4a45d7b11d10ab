package dev.entable.cli.backend;

import dev.entable.LoadOption;
import dev.entable.LoadReport;
import dev.entable.MergeReport;
import dev.entable.definitions.DefinitionDocument;
import dev.entable.document.JsonObject;
import dev.entable.document.JsonOutput;
import dev.entable.document.Node;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.SqlResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A running server, through its REST API. */
public record ServerBackend(ApiClient client) implements Backend {
    private static final String LAST_STATEMENT = "COMMIT;";
    private static final int TAIL_LENGTH = 32;

    @Override
    public String place() {
        return "on the server at " + client.address();
    }

    @Override
    public List<String> worldNames() {
        return client.call(
                ApiRequest.of("GET", "/worlds"),
                answer -> answer.get("items").items().stream()
                        .map(world -> world.get("name").asText())
                        .toList());
    }

    @Override
    public void create(String world) {
        client.call(
                ApiRequest.of("POST", "/worlds").withJson("{\"name\":\"" + world + "\"}"),
                answer -> answer.get("name"));
    }

    @Override
    public void delete(String world) {
        client.download(ApiRequest.of("DELETE", "/worlds/" + world), (bytes, length) -> {});
    }

    @Override
    public DefineReport apply(String world, DefinitionDocument document, DefineOption... options) {
        return document.sendTo((yaml, given) -> define(world, yaml, given), options);
    }

    private DefineReport define(String world, byte[] yaml, DefineOption... options) {
        String path = "/worlds/" + world + "/definitions" + query(options);
        return client.call(
                new ApiRequest("POST", path, "application/yaml", BodyPublishers.ofByteArray(yaml)),
                answer -> new DefineReport(
                        group(answer.get("created")),
                        group(answer.get("updated")),
                        group(answer.get("unchanged")),
                        answer.find("warnings").map(ServerBackend::texts).orElse(List.of()),
                        answer.find("propagated")
                                .map(counts -> new DefineReport.Propagated(
                                        count(counts, "entities"), count(counts, "kept")))));
    }

    @Override
    public long tick(String world, int count) {
        return client.call(
                ApiRequest.of("POST", "/worlds/" + world + "/ticks").withJson("{\"count\":" + count + "}"),
                answer -> count(answer, "tick"));
    }

    @Override
    public void save(String world, @Nullable PartChoice part, OutputStream out) throws IOException {
        StringBuilder tail = new StringBuilder();
        try {
            client.download(ApiRequest.of("GET", "/worlds/" + world + "/save" + query(part)), (bytes, length) -> {
                write(out, bytes, length);
                tail.append(new String(bytes, 0, length, StandardCharsets.ISO_8859_1));
                tail.delete(0, Math.max(0, tail.length() - TAIL_LENGTH));
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        // A proxy may end a broken download without an error, so check for the save's last statement.
        if (!tail.toString().strip().endsWith(LAST_STATEMENT)) {
            throw new EntableException(
                    ErrorCode.UNAVAILABLE,
                    "The save from " + client.address() + " was cut short. Check the server's log, and try again.");
        }
    }

    @Override
    public LoadReport load(String world, InputStream save, LoadOption... options) {
        return client.upload(
                "/worlds/" + world,
                sending("PUT", world, save, options),
                answer -> new LoadReport(
                        count(answer, "tick"),
                        count(answer, "entityCount"),
                        (int) count(answer, "componentCount"),
                        (int) count(answer, "assemblageCount"),
                        texts(answer.get("repairs"))));
    }

    @Override
    public MergeReport merge(String world, InputStream save, LoadOption... options) {
        return client.uploadForStream("/worlds/" + world, sending("POST", world, save, options), MergeAnswer::read);
    }

    @Override
    public SqlResult sql(String world, String select) {
        return client.uploadForStream("/worlds/" + world, statement(world, "", select), SelectAnswer::read);
    }

    @Override
    public Written sqlWrite(String world, String sql, boolean dryRun) {
        return client.call(
                statement(world, "?write=true&dryRun=" + dryRun, sql),
                answer -> new Written(count(answer, "tick"), count(answer, "count")));
    }

    @Override
    public void close() {}

    private static ApiRequest statement(String world, String query, String sql) {
        byte[] body = JsonOutput.toBytes(new JsonObject().put("sql", sql));
        return ApiRequest.of("POST", "/worlds/" + world + "/sql" + query)
                .withJson(new String(body, StandardCharsets.UTF_8));
    }

    private static ApiRequest sending(String method, String world, InputStream save, LoadOption... options) {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        for (LoadOption option : options) {
            query.add(
                    switch (option) {
                        case FORCE -> "force=true";
                        case KEEP_ASSEMBLAGES -> "keepAssemblages=true";
                        case DRY_RUN -> "dryRun=true";
                    });
        }
        String path = "/worlds/" + world + "/save" + query;
        return new ApiRequest(method, path, "application/sql", BodyPublishers.ofInputStream(() -> save));
    }

    private static String query(@Nullable PartChoice part) {
        if (part == null) {
            return "";
        }
        return "?follow=" + URLEncoder.encode(String.join(",", part.follow()), StandardCharsets.UTF_8)
                + (part.where() == null ? "" : "&where=" + URLEncoder.encode(part.where(), StandardCharsets.UTF_8));
    }

    private static String query(DefineOption... options) {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        for (DefineOption option : options) {
            query.add(
                    switch (option) {
                        case INFER -> "infer=true";
                        case FORCE -> "force=true";
                        case DRY_RUN -> "dryRun=true";
                        case PROPAGATE -> "propagate=true";
                    });
        }
        return query.toString();
    }

    private static DefineReport.Group group(Node group) {
        return new DefineReport.Group(texts(group.get("components")), texts(group.get("assemblages")));
    }

    private static List<String> texts(Node list) {
        return list.items().stream().map(Node::asText).toList();
    }

    private static long count(Node answer, String key) {
        return answer.get(key).asLong(0, Long.MAX_VALUE);
    }

    private static void write(OutputStream out, byte[] bytes, int length) {
        try {
            out.write(bytes, 0, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
