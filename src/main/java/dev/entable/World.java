package dev.entable;

import dev.entable.model.Assemblage;
import dev.entable.model.AuditEntry;
import dev.entable.model.AuditQuery;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Json;
import dev.entable.model.SqlResult;
import dev.entable.world.Caller;
import dev.entable.world.Changes;
import dev.entable.world.Event;
import dev.entable.world.FieldChange;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One game state in one SQL schema. It is thread-safe: writes and ticks take turns, and reads never wait.
 *
 * <p>Every method that changes the world returns once the change is on disk, unless it says otherwise, and changes
 * nothing if it is refused. A system, or the function of a write, must not call such a method. While the database is down, methods throw an
 * {@code EntableException} with the code {@code UNAVAILABLE}; the world reconnects by itself. Once a tick has
 * run for too long, those that would wait for it throw {@code WORLD_STUCK}.
 */
public interface World {
    String name();

    WorldStatus status();

    /** The current state. */
    View view();

    /** The state at one of the last {@code history} ticks, with the writes that followed it. */
    View viewAt(long tick);

    /** Runs a function in a transaction and returns its result. If it throws, nothing changes. */
    <R extends @Nullable Object> R write(Function<Transaction, R> function);

    /** As {@link #write}, for a function with no result. */
    default void edit(Consumer<Transaction> function) {
        write(transaction -> {
            function.accept(transaction);
            return transaction;
        });
    }

    /**
     * As {@link #write}, but at most once for a key, so that a caller who lost the answer can ask again. The key and the
     * answer are stored in the write's own commit, for 24 hours or until a load or rewind. A refusal is not stored.
     *
     * @param key from 1 to 255 characters
     * @param request any text that tells this request from others
     * @throws EntableException {@code KEY_REUSED} if the key first came with another request; {@code BUSY} for a new key
     *     beyond {@code Limit.IDEMPOTENCY_KEYS}
     */
    default Once writeOnce(String key, String request, Function<Transaction, String> function) {
        return writeOnce(null, key, request, function);
    }

    /**
     * As {@link #writeOnce(String, String, Function)}, among the keys of one player if there is a subject.
     *
     * @hidden
     */
    Once writeOnce(@Nullable String subject, String key, String request, Function<Transaction, String> function);

    /** As {@link #write}, with the same result or refusal, but nothing changes. */
    <R extends @Nullable Object> R dryRun(Function<Transaction, R> function);

    /**
     * As {@link #write}, but returns as soon as the function has run. The next tick and {@link TickFrame} have the
     * change; {@link #view} may not until it is on disk. A refusal is thrown here and now.
     * It waits only while the disk is as far behind as its commit mode allows.
     *
     * @return completes once the change is on disk, and fails if the database does first. One thread completes a world's
     *     futures in order, so a callback may write, but must not wait for a later one
     */
    <R extends @Nullable Object> CompletableFuture<R> submit(Function<Transaction, R> function);

    /** Runs one tick. */
    default void step() {
        step(1);
    }

    /**
     * Runs ticks as fast as they go. A pause, load or rewind from another thread ends them early, between two ticks.
     *
     * @throws EntableException {@code WORLD_RUNNING}; {@code SYSTEM_FAILED}, in which case earlier ticks stay
     */
    void step(int count);

    /** Runs one tick in which this function is the only system, and returns the tick's events. For unit tests. */
    List<Event> stepWith(Consumer<Tick> system);

    /**
     * For a game's own loop: runs the ticks that are due after this much more time, on this thread. So that slow ticks
     * cannot spiral, a quarter of a second of a longer time counts, and a call that has taken a second gives up the rest.
     * It waits for the disk under {@link CommitMode#TICK}, and otherwise only while that is as far behind as it may be.
     *
     * @throws EntableException {@code WORLD_RUNNING}; {@code SYSTEM_FAILED}, in which case earlier ticks stay
     */
    TickFrame advance(double seconds);

    /** As {@link #advance(double)}. */
    default TickFrame advance(Duration elapsed) {
        return advance(elapsed.getSeconds() + elapsed.getNano() / 1e9);
    }

    /** Starts the clock, which ticks on its own thread at the tick rate. */
    default void run() {
        configure(true, null, null);
    }

    /** Stops the clock, and the {@link #step} that another thread is in. */
    default void pause() {
        configure(false, null, null);
    }

    /** Sets the ticks a second, from 0.001 to 100,000. */
    default void setTickRate(double perSecond) {
        configure(null, perSecond, null);
    }

    /** Makes the clock and {@link #advance} run this many ticks in the time of one, from 0.001 to 1,000. {@code dt} stays. */
    default void setSpeed(double speed) {
        configure(null, null, null, speed);
    }

    /** Sets how many past ticks are kept in memory; 0 keeps none. */
    default void setHistory(int ticks) {
        configure(null, null, ticks);
    }

    /** Changes several settings at once, all or nothing; null leaves one as it is. */
    default void configure(@Nullable Boolean running, @Nullable Double tickRate, @Nullable Integer history) {
        configure(running, tickRate, history, null);
    }

    /** As {@link #configure(Boolean, Double, Integer)}, with the speed. */
    default void configure(
            @Nullable Boolean running, @Nullable Double tickRate, @Nullable Integer history, @Nullable Double speed) {
        configure(running, tickRate, history, speed, null);
    }

    /**
     * As {@link #configure(Boolean, Double, Integer, Double)}, with the game.
     *
     * @hidden
     */
    void configure(
            @Nullable Boolean running,
            @Nullable Double tickRate,
            @Nullable Integer history,
            @Nullable Double speed,
            @Nullable String game);

    /**
     * Gives one of the store's {@link Entable#games() games} to a world that has none. The game's definitions are applied
     * as in an upgrade, and its starting entities are not spawned. Naming the world's own game does nothing.
     *
     * @throws EntableException {@code UPGRADE_FAILED} if values would be lost; {@code GAME_MISSING} if it has another
     */
    default void setGame(String name) {
        configure(null, null, null, null, name);
    }

    /** The game's systems in the order in which they run. */
    List<SystemStatus> systems();

    /** Switches a system on or off. */
    void setEnabled(String system, boolean enabled);

    /** Queues input for every system of the next tick, and returns at once. It is not on disk until that tick is. */
    void send(Event event);

    /** As {@link #send(Event)}. */
    default void send(Record event) {
        send(Event.of(event));
    }

    /** As {@link #send(Event)}, from a player. As many of one player's can wait as {@code Limit.PLAYER_REQUESTS} says. */
    default void send(Caller sender, Record event) {
        send(Event.of(event), sender.subject().orElse(null), state -> sender);
    }

    /**
     * As {@link #send(Caller, Record)}, where the sender is found in the state that the tick begins with.
     *
     * @hidden
     */
    void send(Event event, @Nullable String subject, Function<View, Caller> sender);

    /**
     * Calls one of the game's {@linkplain Game.Builder#command commands}, as a {@link #write}, and returns its result. The
     * audit names a player as its actor.
     *
     * @throws EntableException {@code COMMAND_REFUSED} or {@code COMMAND_FAILED}, with what it threw as the cause
     */
    Json call(Caller caller, Record command);

    /**
     * Runs the command of this name and fields in a write of this world.
     *
     * @hidden
     */
    Json answer(Transaction transaction, Caller caller, Event command);

    /**
     * The build of its game that it runs.
     *
     * @hidden
     */
    Optional<Game> game();

    /**
     * A number that tells this world from others that have had its name. Loads and rewinds keep it.
     *
     * @hidden
     */
    long identity();

    /**
     * Tells a listener of the visible state, now and after each change. It runs under a lock that commits need.
     *
     * @hidden
     */
    Subscription onShown(Consumer<Shown> listener);

    /**
     * Calls a listener with each tick's state and events once the tick is visible, or with a journal as soon as it has
     * run. Listeners run on the ticking thread, so a slow one delays the next tick. They may write, send and pause; one that throws is logged.
     */
    Subscription onTick(BiConsumer<View, List<Event>> listener);

    /** As {@link #onTick}, for each event of one type. */
    <E extends Record> Subscription on(Class<E> type, Consumer<E> listener);

    /** Follows the entities that match a query. A slow reader gets merged changes and never slows a tick. */
    default ChangeFeed changes(Query query) {
        return changes(query, new Component<?>[0]);
    }

    /** As {@link #changes(Query)}, where a change to any component but these is none. With none given, all count. */
    ChangeFeed changes(Query query, Component<?>... components);

    /** Applies definitions, all or nothing. Each replaces its namesake whole, and stored rows are migrated. */
    DefineReport define(Definitions definitions, DefineOption... options);

    /** Defines components. */
    default DefineReport define(Component<?>... components) {
        return define(Definitions.of(components));
    }

    /** Defines assemblages. */
    default DefineReport define(Assemblage... assemblages) {
        return define(Definitions.of(assemblages));
    }

    /** Applies JSON, YAML and CSV files, and folders of them, as one document. Errors name their files and lines. */
    DefineReport apply(List<Path> filesOrFolders, DefineOption... options);

    /** Deletes a component. One that is in use needs {@link DefineOption#FORCE}. */
    void deleteComponent(String name, DefineOption... options);

    /** Deletes an assemblage that is not the game's. One in use needs {@link DefineOption#FORCE}; its entities stay. */
    void deleteAssemblage(String name, DefineOption... options);

    /** Saves the current state as SQL, gzipped if the name ends in {@code .gz}. Only a whole save replaces a file. */
    void save(Path file);

    /** Writes a state from {@link #view} or {@link #viewAt} as SQL while the world goes on. The stream is left open. */
    void save(View state, OutputStream out);

    /**
     * Saves a part of the current state: the matches, their children, all that is tied to any of those through the
     * followed fields in either direction, and the definitions that they need. References that leave it are cleared.
     *
     * @param follow entity and entities fields, such as {@code "Owned.owner"}
     */
    void save(Path file, Query part, String... follow);

    /** Writes a part of a state, as {@link #save(Path, Query, String...)} chooses it. The stream is left open. */
    void save(View state, OutputStream out, Query part, String... follow);

    /** Replaces this world by a save, as {@link Entable#load} does. */
    default LoadReport load(Path file) {
        return load(file, new LoadOption[0]);
    }

    /** As {@link #load(Path)}, with options. */
    LoadReport load(Path file, LoadOption... options);

    /**
     * Adds a save's entities to this world in one write, under new ids, with the references among them renumbered.
     * Definitions that the world lacks are added, and its own win. The one option is {@link LoadOption#DRY_RUN}.
     *
     * @throws EntableException {@code WOULD_LOSE_DATA} for a field that the world lacks, or a value that does not
     *     convert exactly; {@code SINGLETON_TAKEN}; {@code GAME_MISSING} for another game, or another version of it
     */
    MergeReport merge(Path file, LoadOption... options);

    /** As {@link #merge(Path, LoadOption...)}. The stream is left open. */
    MergeReport merge(InputStream save, LoadOption... options);

    /**
     * Reads a save, and returns the function of a write that merges it.
     *
     * @hidden
     */
    Function<Transaction, MergeReport> merger(InputStream save);

    /** Runs one SELECT on this world's tables, on a commit no older than the call. */
    default SqlResult sql(String select) {
        return sql(select, new Object[0]);
    }

    /** As {@link #sql(String)}, with a value for each {@code ?}: a number, text, boolean, enum, id, {@code Json} or null. */
    SqlResult sql(String select, @Nullable Object... params);

    /**
     * Runs one UPDATE of a {@code k_} table, or one DELETE from such a table or from {@code entity}, as a {@link #write}.
     * Ticks wait while the database computes it, for at most {@code Limit.SELECT_MILLIS}.
     *
     * @param params as for {@link #sql(String, Object...)}
     * @return how many rows it matched
     */
    default long sqlWrite(String sql, @Nullable Object... params) {
        return write(sqlWriter(sql, params));
    }

    /**
     * Returns the function of the write that {@link #sqlWrite} runs. It reads the tables, which lack what its transaction
     * has changed, so it must be the first change there.
     *
     * @hidden
     */
    Function<Transaction, Long> sqlWriter(String sql, @Nullable Object... params);

    /** The changes to an entity in the last {@code history} ticks, oldest first. */
    List<FieldChange> history(EntityId id);

    /** The changes to audited components, newest first, from all that came before the call. It reads them as needed. */
    Stream<AuditEntry> audit(AuditQuery query);

    /** Takes the world, its definitions and its tables back to one of the last {@code history} ticks, paused. */
    void rewind(long tick);

    /**
     * What {@link #writeOnce} gives.
     *
     * @param replayed whether an earlier call made the answer, and this one changed nothing
     */
    record Once(String answer, boolean replayed) {}

    /**
     * One step of the visible state: a tick with its events, or a write.
     *
     * @param bytes roughly the memory that the two states do not share
     * @hidden
     */
    record Shown(View before, View after, List<Event> events, long bytes) {}

    /** A listener's registration. */
    interface Subscription extends AutoCloseable {
        /** Removes the listener. */
        @Override
        void close();
    }

    /** One reader's place in the changes of a world. One thread reads it; any thread may close it. */
    interface ChangeFeed extends AutoCloseable {
        /**
         * Waits until the world differs from the last answer, and says how. The first answer is a snapshot.
         *
         * @return empty if the time passed, the thread was interrupted, or the feed was closed
         * @throws EntableException {@code UNAVAILABLE} once the world has closed; {@code OWNED_ELSEWHERE} once another
         *     server has taken it over
         */
        Optional<Changes> next(Duration timeout);

        @Override
        void close();
    }
}
