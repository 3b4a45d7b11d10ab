package dev.entable.http;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a world of its own, on one server for the whole class. */
abstract class ServedWorld {
    private static final AtomicInteger WORLDS = new AtomicInteger();

    static Api api;

    String name;

    /** The world's path. */
    String world;

    String entities;

    @BeforeAll
    static void startServer() {
        api = Api.start();
    }

    @BeforeEach
    void addWorld() {
        name = "w" + WORLDS.incrementAndGet();
        world = api.addWorld(name);
        entities = world + "/entities";
    }

    @AfterAll
    static void stopServer() {
        api.close();
    }
}
