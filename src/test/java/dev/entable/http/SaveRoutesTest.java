package dev.entable.http;

import static dev.entable.http.Api.W;
import static dev.entable.http.Api.WORLDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.Options;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveRoutesTest {
    private static final List<String> AWKWARD = List.of(
            "{'big':9007199254740993,'real':1.0E-300,'single':0.1,'flag':true,'note':'🐉\\n;','extra':{'z':1.50,'a':[]}}",
            "{'big':-9223372036854775808,'real':'NaN','single':'NaN','flag':false,'note':'','extra':null}",
            "{'big':0,'real':'Infinity','single':'-Infinity','flag':false,'note':'','extra':9007199254740993}",
            "{'big':0,'real':'-Infinity','single':'Infinity','flag':false,'note':'','extra':'NaN'}");

    @TempDir
    Path folder;

    @Test
    void awkwardValuesSurviveRestTheTablesAndASave() {
        String save;
        try (Api api = Api.start(Options.folder(folder))) {
            AWKWARD.forEach(values -> api.post(W + "/entities", "{'components': {'Misc': " + values + "}}")
                    .is(201));
            assertAwkward(api, W);
            api.post(W + "/sql", "SELECT knowledge_id AS id, big FROM k_misc WHERE big > 0")
                    .is(
                            200,
                            "{'tick': 0, 'columns': ['id', 'big'], 'rows': [[1, 9007199254740993]], 'truncated': false}");
            api.post(W + "/sql", "DELETE FROM k_misc").refused(400, "invalid_sql");
            api.send("POST", W + "/sql", HttpRequest.BodyPublishers.ofByteArray(new byte[] {-1}))
                    .refused(400, "invalid_request", "UTF-8");
            save = api.get(W + "/save").is(200).body();
        }
        try (Api api = new Api(Entable.open(folder), Server.bind(ServerOptions.LOOPBACK))) {
            assertAwkward(api, W);
            api.send("PUT", WORLDS + "/copy/save", save).is(201);
            assertAwkward(api, WORLDS + "/copy");
        }
    }

    @Test
    void aPartIsSavedMergedAndLoadedOnlyByForce() {
        try (Api api = Api.start()) {
            api.post(W + "/entities", "{'assemblage': 'Tank'}");
            api.post(W + "/entities", "{'assemblage': 'Tank', 'label': 'mine'}");
            Answer part = api.get(W + "/save?label=mine&follow=ChildOf.parent").is(200);
            assertThat(part.header("Content-Disposition")).contains("main-0-part.sql");
            api.get(W + "/save?follow=Misc.big").refused(400, "invalid_request", "cannot be followed");
            api.send("HEAD", W + "/save?follow=Misc.big", "").is(400);

            api.send("POST", W + "/save?dryRun=true", part.body()).is(200, "{'ids': {'3': 5, '4': 6}}");
            api.send("POST", W + "/save", part.body()).is(200, "{'ids': {'3': 5, '4': 6}}");
            api.get(W + "/entities/6").has("/components/ChildOf/parent", "5");
            api.send("POST", WORLDS + "/absent/save", part.body()).refused(404, "unknown_world");

            api.send("PUT", W + "/save", part.body()).refused(409, "would_lose_data", "?force=true");
            api.send("PUT", WORLDS + "/new/save", part.body()).is(201);
            api.put(W + "/assemblages/Later", "{}").is(201);
            api.send("PUT", W + "/save?force=true&keepAssemblages=true", part.body())
                    .is(200)
                    .has("/entityCount", "2");
            api.get(W + "/assemblages/Later").is(200);
        }
    }

    @Test
    void aSaveIsCheckedLoadedOrRefusedWhole() throws IOException {
        try (Api api = Api.start()) {
            api.post(W + "/entities", "{'assemblage': 'Tank'}");
            Answer save = api.get(W + "/save");
            assertThat(save.header("Content-Disposition")).isEqualTo("attachment; filename=\"main-0.sql\"");
            assertThat(api.send("HEAD", W + "/save", "").is(200).header("Content-Length"))
                    .isNull();
            api.delete(W + "/entities/1");

            api.send("PUT", WORLDS + "/other/save?dryRun=true", save.body())
                    .is(200, "{'tick': 0, 'entityCount': 2, 'componentCount': 7, 'assemblageCount': 3, 'repairs': []}");
            api.send("PUT", W + "/save", save.body().replace("COMMIT;", "")).refused(400, "invalid_save");
            api.send("PUT", WORLDS + "/Other/save", save.body()).refused(400, "invalid_name");
            assertThat(api.items(WORLDS).findValuesAsText("entityCount")).containsExactly("0");

            api.send("PUT", W + "/save", gzipped(save.body()))
                    .is(200)
                    .has("/name", "'main'")
                    .has("/entityCount", "2");
            Answer created =
                    api.send("PUT", WORLDS + "/other/save", save.body()).is(201).has("/componentCount", "7");
            assertThat(api.get(created.header("Location") + "/save").body()).isEqualTo(save.body());
        }
    }

    private static void assertAwkward(Api api, String world) {
        for (int i = 0; i < AWKWARD.size(); i++) {
            assertThat(api.get(world + "/entities/" + (i + 1) + "/components/Misc")
                            .body())
                    .isEqualTo(Api.quoted(AWKWARD.get(i)));
        }
    }

    private static HttpRequest.BodyPublisher gzipped(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return HttpRequest.BodyPublishers.ofByteArray(bytes.toByteArray());
    }
}
