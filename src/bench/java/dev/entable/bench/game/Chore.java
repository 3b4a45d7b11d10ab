package dev.entable.bench.game;

/** The kinds of system that games are made of. A round runs each once, in this order, as a tick of its own. */
public enum Chore {
    MOVE("query loop: two gets and a set"),
    THINK("update of a record with an enum, an entity and a double"),
    STEER("loop that reads its target's Position by id"),
    RETARGET("change an entity field on 10%"),
    BURN("add a timed status to 5%, count down, remove"),
    TRADE("replace one item in a List of 4 records, on 5%"),
    SHOOT("spawn 1% from an assemblage, destroy 1%"),
    TRIAGE("where on an int, 1% matching"),
    STEER_IN_CHUNKS("read targets by id, in chunks"),
    WEIGH("read an unchanged List of 4 records"),
    /** Not reported: it changes every Health, so that {@link #TRIAGE} cannot live on an earlier answer. */
    TIRE("update of an int");

    /** One library's world, in which every entity but the shots has five components. */
    public interface Side extends AutoCloseable {
        void run(Chore chore);

        /** Covers the whole world and all that the systems have read. It depends on no id and no order. */
        long checksum();

        @Override
        default void close() {}
    }

    static final int BURN_TICKS = 3;
    static final int SHOT_ROUNDS = 5;

    private final String description;

    Chore(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** A place that looks random and is never the given one. */
    static int other(int place, int round, int places) {
        return (int) ((place + 1 + (place * 2_654_435_761L + round * 40_503L) % (places - 1)) % places);
    }

    static double startX(int place) {
        return place * 0.618 % 1000;
    }

    static double startY(int place) {
        return place * 0.01;
    }

    static int startHealth(int place) {
        return (int) (place * 7919L % 1000);
    }
}
