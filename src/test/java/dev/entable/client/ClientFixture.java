package dev.entable.client;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.WorldOptions;
import dev.entable.http.Server;
import dev.entable.http.ServerOptions;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.testing.Relay;
import dev.entable.world.Game;
import dev.entable.world.Refusal;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;

/** Real servers with a small shop, in which entity 1 is the player's. */
abstract class ClientFixture {
    record Wallet(int gold) {}

    record Buy(int price) {}

    record Echo(double value) {}

    record Note(int number) {}

    record Bought(EntityId buyer) {}

    static final String SECRET = "a-secret-of-at-least-32-characters";
    static final Component<Wallet> WALLET = Component.of(Wallet.class);
    static final EntityId OWN = new EntityId(1);

    record Host(Entable store, Server server) implements AutoCloseable {
        World world() {
            return store.existing("shop");
        }

        Host withShop() {
            store.create("shop", WorldOptions.DEFAULT.withGame("shop").withHistory(10));
            return this;
        }

        int gold() {
            return world().view().entity(OWN).get(WALLET).gold();
        }

        int port() {
            return server.address().getPort();
        }

        @Override
        public void close() {
            server.close();
            store.close();
        }
    }

    /** The notes that the ticks have read. */
    final List<Integer> notes = new CopyOnWriteArrayList<>();

    /** The components that later tokens show. */
    List<String> selected = List.of("Wallet");

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    private final Game shop = Game.named("shop")
            .components(WALLET)
            .input(Note.class)
            .command(Echo.class, (tx, caller, echo) -> echo)
            .command(Buy.class, (tx, caller, buy) -> {
                int left = tx.entity(OWN).get(WALLET).gold() - buy.price();
                if (left < 0) {
                    throw new Refusal("Not enough gold.");
                }
                tx.entity(OWN).set(new Wallet(left));
                tx.emit(new Bought(OWN));
                return left;
            })
            .system("read", tick -> tick.events(Note.class).forEach(note -> notes.add(note.number())))
            .populate(tick -> tick.spawn(new Wallet(100)))
            .build();

    @AfterEach
    void closeAll() throws Exception {
        if (!opened.isEmpty()) {
            AutoCloseable last = opened.pop();
            try (last) {
                // Closing it is all.
            } finally {
                closeAll();
            }
        }
    }

    Host host(Options options) {
        Server server = Server.bind(new ServerOptions("127.0.0.1", 0, SECRET, null, List.of()));
        Entable store = Entable.open(options.withGame(shop).withAdvertised(server.address()));
        Host host = new Host(store, server.serve(store));
        opened.push(host);
        return host;
    }

    Relay relay(Host host) throws IOException {
        Relay relay = new Relay(host.port());
        opened.push(relay);
        return relay;
    }

    /** A client of one port, whose function for tokens asks another. */
    NodeClient client(int port, int loginPort) throws IOException {
        return client(port, loginPort, 3600, false);
    }

    /** With {@code once}, the client is given one token as a string. */
    NodeClient client(int port, int loginPort, int expiresIn, boolean once) throws IOException {
        Map<String, ?> grant = Map.of(
                "subject", "ann",
                "expiresIn", expiresIn,
                "send", List.of("Note"),
                "call", List.of("Buy", "Echo"),
                "hear", List.of("Bought"),
                "see", List.of(Map.of("select", selected)));
        Map<String, ?> login = Map.of("url", address(loginPort), "secret", SECRET, "grant", grant, "once", once);
        NodeClient client = new NodeClient(Map.of("url", address(port) + "/", "world", "shop", "login", login));
        opened.push(client::finish);
        return client;
    }

    private static URI address(int port) {
        return URI.create("http://127.0.0.1:" + port);
    }
}
