package dev.entable.http;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.model.Audited;
import dev.entable.model.Component;
import dev.entable.model.Description;
import dev.entable.model.EntityId;
import dev.entable.model.Singleton;
import dev.entable.world.Caller;
import dev.entable.world.Entity;
import dev.entable.world.Game;
import dev.entable.world.Refusal;
import dev.entable.world.Transaction;
import java.io.IOException;
import java.util.List;

/** A server with a token, whose world has a shop and the players ann (entity 1) and bob (entity 2). */
final class Town implements AutoCloseable {
    static final String SECRET = "a secret of thirty-two characters";
    static final String[] HOST = bearer(SECRET);
    static final String[] READER = bearer("reader");
    static final String PATH = Api.WORLDS + "/town";
    static final String GRANT = """
            'me': 'Account.name = :subject', 'send': ['Move'], 'call': ['Buy', 'Break', 'Gone'], 'hear': ['Bought'],
            'see': [{'where': 'id = @me', 'select': ['Position', 'Wallet']},
                    {'where': 'distance(Position, @me) < 50', 'select': ['Position']}]""";

    record Account(String name) {}

    record Position(double x, double y) {}

    @Audited
    record Wallet(long gold) {}

    @Singleton
    record HiddenCrown() {}

    record Move(double dx) {
        Move {
            if (Double.isNaN(dx)) {
                throw new IllegalStateException("Hidden reason");
            }
            if (Double.isInfinite(dx)) {
                throw new Refusal("That is too far.");
            }
        }
    }

    @Description("Pays for something.")
    record Buy(int price) {
        Buy {
            if (price < 0) {
                throw new Refusal("Nothing is that cheap.");
            }
            if (price == Integer.MAX_VALUE) {
                throw new IllegalStateException("Hidden reason");
            }
        }
    }

    record Receipt(long left) {}

    record Bought(EntityId buyer) {}

    enum Fault {
        EXCEPTION,
        OVERFLOW,
        MISSING_COMPONENT,
        BROKEN_RULE,
        LONG_RESULT
    }

    record Break(Fault fault) {}

    static final Component<Position> POSITION = Component.of(Position.class);
    static final Component<Wallet> WALLET = Component.of(Wallet.class);

    static final Game GAME = Game.named("town")
            .components(Component.of(Account.class), POSITION, WALLET, Component.of(HiddenCrown.class))
            .input(Move.class)
            .command(Buy.class, Town::buy)
            .command(Break.class, Town::fail)
            .system(
                    "walk",
                    tick -> tick.events(
                            Move.class,
                            (sender, move) -> sender.entity()
                                    .map(tick::entity)
                                    .ifPresent(own -> own.update(POSITION, at -> new Position(at.x + move.dx, at.y)))))
            .populate(tick -> {
                tick.spawn(new Account("ann"), new Position(0, 0), new Wallet(100), new HiddenCrown());
                tick.spawn(new Account("bob"), new Position(10, 0), new Wallet(100));
            })
            .build();

    final Api api;
    final World world;

    Town() {
        this(Options.inMemory());
    }

    Town(Options options) {
        Server server = bind();
        api = new Api(Entable.open(options.withGame(GAME).withAdvertised(server.address())), server);
        world = api.store.world("town", GAME);
    }

    static Server bind() {
        return Server.bind(new ServerOptions("127.0.0.1", 0, SECRET, "reader", List.of()));
    }

    private static Receipt buy(Transaction tx, Caller caller, Buy buy) {
        Entity buyer = tx.entity(caller.entity().orElseThrow(() -> new Refusal("Who are you?")));
        buyer.update(WALLET, wallet -> new Wallet(wallet.gold - buy.price));
        tx.emit(new Bought(buyer.id()));
        if (buyer.get(WALLET).gold < 0) {
            throw new Refusal("Not enough gold.");
        }
        return new Receipt(buyer.get(WALLET).gold);
    }

    private static Object fail(Transaction tx, Caller caller, Break command) {
        Entity made = tx.spawn(new Wallet(1));
        tx.emit(new Bought(made.id()));
        return switch (command.fault) {
            case EXCEPTION -> throw new IllegalStateException("Hidden reason");
            case OVERFLOW -> throw new StackOverflowError("Hidden reason");
            case MISSING_COMPONENT -> made.get("HiddenCrown");
            case BROKEN_RULE -> made.set(new HiddenCrown()).id();
            case LONG_RESULT -> "x".repeat(2 << 20);
        };
    }

    static String[] bearer(String token, String... more) {
        String[] headers = new String[2 + more.length];
        headers[0] = "Authorization";
        headers[1] = "Bearer " + token;
        System.arraycopy(more, 0, headers, 2, more.length);
        return headers;
    }

    String token(String subject) {
        return token(subject, GRANT);
    }

    String token(String subject, String grant) {
        return issue("{\"subject\": " + TextNode.valueOf(subject) + ", " + Api.quoted(grant) + "}")
                .is(200)
                .at("/token")
                .asText();
    }

    Answer issue(String json) {
        return api.send("POST", PATH + "/tokens", json, HOST);
    }

    Answer buy(String token, int price, String... headers) {
        return api.post(PATH + "/commands/Buy", "{'price': " + price + "}", bearer(token, headers));
    }

    Answer move(String token, double dx) {
        return api.post(PATH + "/events", "{'type': 'Move', 'data': {'dx': " + dx + "}}", bearer(token));
    }

    Follower view(String token) throws IOException, InterruptedException {
        return new Follower(api, PATH + "/view", bearer(token));
    }

    @Override
    public void close() {
        api.close();
    }
}
