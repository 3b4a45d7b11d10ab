package dev.entable.http;

import static dev.entable.http.Api.W;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Transient;
import dev.entable.world.Game;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What REST may do with the Java object in a transient component. */
class JavaObjectRoutesTest {
    static final class Image implements AutoCloseable {
        volatile boolean closed;

        @Override
        public void close() {
            closed = true;
        }
    }

    @Transient
    record Texture(Image image, int layer) {}

    private static final Component<Texture> TEXTURE = Component.of(Texture.class);
    private static final String NAME = "'" + Image.class.getName() + "'";
    private static final String ENTITY = W + "/entities/1";
    private static final String PATH = ENTITY + "/components/Texture";

    private final Image image = new Image();
    private final Api api = new Api(
            Entable.open(Options.inMemory()
                    .withGame(Game.named("paint")
                            .components(TEXTURE)
                            .populate(tick -> tick.spawn(new Texture(image, 1)))
                            .build())),
            Server.bind(ServerOptions.LOOPBACK));

    @BeforeEach
    void create() {
        api.post(Api.WORLDS, "{'name': 'main', 'game': 'paint', 'history': 10}").is(201);
    }

    @AfterEach
    void stop() {
        api.close();
    }

    @Test
    void itSurvivesWritesThatLeaveItsNameAlone() {
        Answer read = api.get(PATH).is(200, "{'image': " + NAME + ", 'layer': 1}");
        api.send("PUT", PATH, read.body(), "If-Match", read.header("ETag")).is(200);
        api.put(PATH, "{'image': " + NAME + ", 'layer': 2}").is(200);
        for (String type : List.of("application/json", "application/merge-patch+json")) {
            api.patch(PATH, "{'layer': 3}", "Content-Type", type).is(200);
            api.patch(ENTITY, "{'components': {'Texture': {'image': " + NAME + "}}}", "Content-Type", type)
                    .is(200);
        }

        assertThat(held()).isEqualTo(new Texture(image, 3));
        assertThat(image.closed).isFalse();
    }

    @Test
    void itCanBeDroppedButNotMade() {
        for (String value : List.of("'java.lang.String'", "{}", "1")) {
            api.patch(PATH, "{'image': " + value + "}")
                    .refused(400, "invalid_value", "Set the whole record")
                    .pointsAt("/image");
        }
        api.post(W + "/entities", "{'components': {'Texture': {'image': " + NAME + "}}}")
                .refused(400, "invalid_value", "Set the whole record")
                .pointsAt("/components/Texture/image");
        assertThat(held()).isEqualTo(new Texture(image, 1));

        api.put(PATH, "{'layer': 2}").is(200, "{'image': null, 'layer': 2}");
        assertThat(image.closed).isTrue();
        api.patch(PATH, "{'image': " + NAME + "}").refused(400, "invalid_value", "Set the whole record");
    }

    @Test
    void filtersStreamsAndThePastReadIt() throws Exception {
        String entities = W + "/entities";
        assertThat(api.ids(entities + "?where=" + Api.encode("Texture.image is not null")))
                .containsExactly(1L);
        assertThat(api.ids(entities + "?where=" + Api.encode("Texture.image = " + NAME)))
                .containsExactly(1L);
        try (Follower follower = new Follower(api, W + "/changes?select=Texture")) {
            follower.reach(api.items(entities));
            api.post(W + "/ticks", "{'count': 2}");
            api.delete(PATH).is(204);
            follower.reach(api.items(entities));
        }
        api.get(ENTITY + "?at=1").is(200).has("/components", "{}");
        assertThat(api.items(ENTITY + "/history").findValuesAsText("component")).doesNotContain("Texture");
    }

    private Texture held() {
        return api.store.world("main").view().entity(new EntityId(1)).get(TEXTURE);
    }
}
