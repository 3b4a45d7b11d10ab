package dev.entable.http.exchange;

import dev.entable.Entable;
import dev.entable.World;
import dev.entable.http.player.Player;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import dev.entable.world.Entity;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One request, as a route sees it. */
public final class Call {
    private final Context context;
    private final Entable store;
    private final RequestBody body;
    private final Reply reply;
    private QueryParameters parameters = QueryParameters.NONE;
    private @Nullable String changedWorld;
    private @Nullable String worldName;
    private @Nullable String key;
    private @Nullable Player player;

    public Call(Context context, Entable store, RequestBody body) {
        this.context = context;
        this.store = store;
        this.body = body;
        reply = new Reply(context);
    }

    /** Reads the query, and refuses what the route cannot honour. */
    public void check(Route route) {
        parameters = QueryParameters.parse(context.queryString(), route.parameters());
        changedWorld = !reads() && route.path().startsWith(Route.WORLD) ? path("world") : null;
        if (header("X-HTTP-Method-Override") != null) {
            // Javalin obeys it, which would let a GET delete, past any proxy that goes by the method.
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST, "X-HTTP-Method-Override is not supported. Send the method itself.");
        }
        if (!reads() && header("If-None-Match") != null) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST, "If-None-Match cannot protect a change; only GET takes it. Remove it.");
        }
        if (!route.conditional() && !reads() && header("If-Match") != null) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "Only an entity and its components have ETags, so If-Match cannot protect this request."
                            + " Remove it; a batch takes 'ifMatch' in its operations.");
        }
    }

    /** The player whose token it carries, if it does. */
    public @Nullable Player player() {
        return player;
    }

    public void setPlayer(Player holder) {
        player = holder;
        body.restrictToPlayer();
    }

    public Entable store() {
        return store;
    }

    public RequestBody body() {
        return body;
    }

    public Reply reply() {
        return reply;
    }

    public QueryParameters parameters() {
        return parameters;
    }

    public HandlerType method() {
        return context.method();
    }

    public boolean reads() {
        return method().equals(HandlerType.GET) || headersOnly();
    }

    public boolean headersOnly() {
        return method().equals(HandlerType.HEAD);
    }

    public @Nullable String header(String name) {
        return context.header(name);
    }

    /** A part of the path, decoded. */
    public String path(String name) {
        return context.pathParam(name);
    }

    /** The path as it was sent. */
    public String rawPath() {
        return context.path();
    }

    /** The query as it was sent, with its question mark; empty if there is none. */
    public String rawQuery() {
        String query = context.queryString();
        return query == null ? "" : "?" + query;
    }

    /** The name of the world in the path. */
    public String worldName() {
        return about(path("world"));
    }

    /** The world in the path, unless the method only reads. Any thread may ask once the call is admitted. */
    public Optional<String> changedWorld() {
        return Optional.ofNullable(changedWorld);
    }

    /** Records which world the call is about, so that it can be redirected if another server owns that world. */
    public String about(String world) {
        worldName = world;
        return world;
    }

    /** The other server that owns the world which this call is about. */
    Optional<URI> owner() {
        return worldName == null ? Optional.empty() : store.owner(worldName);
    }

    /** The world in the path, which for a player must be the very one that its token was made for. */
    public World world() {
        if (player == null) {
            return PathNotFound.find(() -> store.existing(worldName()));
        }
        try {
            World world = store.existing(worldName());
            player.checkValid(world);
            return world;
        } catch (EntableException e) {
            throw e.code() == ErrorCode.UNKNOWN_WORLD ? Player.worldIsGone() : e;
        }
    }

    /** A header that holds a user's text, in UTF-8. Jetty gives its bytes as the characters of ISO 8859-1. */
    @Nullable
    String textHeader(String name) {
        String bytes = header(name);
        if (bytes == null) {
            return null;
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(StandardCharsets.ISO_8859_1.encode(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new EntableException(
                    ErrorCode.INVALID_REQUEST,
                    "The header " + name + " is not UTF-8. Send its bytes in that encoding.");
        }
    }

    /** Comes before the body is read, so that a wrong world or server is told first. */
    void beginWrite() {
        world();
        key = isDryRun() ? null : textHeader("Idempotency-Key");
        if (key != null) {
            body.startDigest();
        }
    }

    /** Runs one write on the world in the path, as a dry run or under its key if it has one, and sends its answer. */
    public void write(Function<Transaction, Answer> work) throws IOException {
        World world = world();
        if (key == null) {
            (isDryRun() ? world.dryRun(work) : world.write(work)).sendTo(reply);
            return;
        }
        String request = method().name() + " " + rawPath() + rawQuery() + " " + body.digest();
        World.Once once =
                world.writeOnce(player == null ? null : player.subject(), key, request, work.andThen(Answer::toText));
        if (once.replayed()) {
            reply.header("Idempotent-Replayed", "true");
        }
        Answer.fromText(once.answer()).sendTo(reply);
    }

    private boolean isDryRun() {
        return parameters.flag("dryRun").orElse(false);
    }

    /** The state of the world in the path: the current one, or that of the tick {@code at}. */
    public View view() {
        return view(world());
    }

    public View view(World world) {
        return parameters.number("at", 0, EntityId.MAX).map(world::viewAt).orElseGet(world::view);
    }

    /** The id in the path. */
    public EntityId id() {
        String text = path("id");
        long id = QueryParameters.wholeNumber(text);
        if (id < 1 || id > EntityId.MAX) {
            throw new PathNotFound(new EntableException(
                    ErrorCode.UNKNOWN_ENTITY,
                    Wording.quote(text) + " is not an entity id. Give a whole number from 1,"
                            + " or find an entity by its label with entities?label=."));
        }
        return new EntityId(id);
    }

    /** The entity in the path. */
    public Entity entity(View view) {
        EntityId id = id();
        return PathNotFound.find(() -> view.entity(id));
    }
}
