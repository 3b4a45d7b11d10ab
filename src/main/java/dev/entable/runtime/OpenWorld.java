package dev.entable.runtime;

import dev.entable.LoadOption;
import dev.entable.LoadReport;
import dev.entable.MergeReport;
import dev.entable.SystemStatus;
import dev.entable.TickFrame;
import dev.entable.World;
import dev.entable.WorldStatus;
import dev.entable.catalog.Catalog;
import dev.entable.catalog.change.CatalogChange;
import dev.entable.catalog.change.CatalogEditor;
import dev.entable.definitions.DefinitionDocument;
import dev.entable.engine.Draft;
import dev.entable.engine.Revision;
import dev.entable.engine.Version;
import dev.entable.engine.history.EntityHistory;
import dev.entable.engine.history.History;
import dev.entable.engine.part.Part;
import dev.entable.engine.part.SaveMerge;
import dev.entable.model.Actor;
import dev.entable.model.AuditEntry;
import dev.entable.model.AuditQuery;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Json;
import dev.entable.model.Limits;
import dev.entable.model.SqlResult;
import dev.entable.runtime.commit.CommitQueue;
import dev.entable.runtime.game.GameAssemblages;
import dev.entable.runtime.tick.CommandCall;
import dev.entable.save.SaveFile;
import dev.entable.save.SaveWriter;
import dev.entable.store.Heap;
import dev.entable.store.Snapshot;
import dev.entable.store.UserSql;
import dev.entable.store.WorldRefusals;
import dev.entable.store.WorldStore;
import dev.entable.text.Wording;
import dev.entable.world.Caller;
import dev.entable.world.Event;
import dev.entable.world.FieldChange;
import dev.entable.world.Game;
import dev.entable.world.Query;
import dev.entable.world.Tick;
import dev.entable.world.Transaction;
import dev.entable.world.View;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world that this process has open: the API's methods, over its runner. */
final class OpenWorld implements World {
    final WorldRunner runner;
    private final WorldLoader loader;
    private final GameAssemblages fromGame;
    private final WorldWrites writes;

    OpenWorld(WorldRunner runner, WorldLoader loader) {
        this.runner = runner;
        this.loader = loader;
        writes = new WorldWrites(runner);
        fromGame = new GameAssemblages(loader.games());
    }

    /** The version behind a view from a world. */
    static Version versionOf(View view) {
        if (view instanceof Version version) {
            return version;
        }
        throw new IllegalArgumentException("A transaction is not a finished state. Pass world.view() or viewAt(...).");
    }

    @Override
    public String name() {
        return runner.name;
    }

    @Override
    public WorldStatus status() {
        CommitQueue commits = runner.commits();
        return runner.published
                .fromHistory(history -> {
                    Version version = runner.published.visible();
                    return new StatusBuilder(
                            name(),
                            version.header(),
                            version.entityCount(),
                            history.oldestTick(),
                            runner.canTick(version) && !runner.held);
                })
                .build(commits.position(), runner.meters, runner.problem(), false);
    }

    @Override
    public Version view() {
        runner.commits();
        return runner.published.visible();
    }

    @Override
    public View viewAt(long tick) {
        runner.commits();
        return runner.published.fromHistory(history -> history.at(tick));
    }

    @Override
    public <R extends @Nullable Object> R write(Function<Transaction, R> function) {
        return writes.transact(function::apply, true);
    }

    @Override
    public <R extends @Nullable Object> R dryRun(Function<Transaction, R> function) {
        return writes.transact(function::apply, false);
    }

    @Override
    public <R extends @Nullable Object> CompletableFuture<R> submit(Function<Transaction, R> function) {
        return writes.submit(function);
    }

    @Override
    public Once writeOnce(
            @Nullable String subject, String key, String request, Function<Transaction, String> function) {
        return writes.once(subject, key, request, function);
    }

    @Override
    public TickFrame advance(double seconds) {
        if (!(seconds >= 0)) {
            throw WorldRefusals.invalid("seconds", seconds, "Give the time since the last frame, which is 0 or more.");
        }
        runner.closeDropped();
        return runner.ticker.advance(seconds);
    }

    @Override
    public void step(int count) {
        if (count < 0) {
            throw WorldRefusals.invalid("count", count, "Give the number of ticks to run.");
        }
        runner.ticker.step(count);
        runner.closeDropped();
    }

    @Override
    public List<Event> stepWith(Consumer<Tick> system) {
        List<Event> events = runner.ticker.stepWith(system);
        runner.closeDropped();
        return events;
    }

    @Override
    public void configure(
            @Nullable Boolean running,
            @Nullable Double tickRate,
            @Nullable Integer history,
            @Nullable Double speed,
            @Nullable String game) {
        new SettingsChange(running, tickRate, history, speed, game).applyTo(this, loader);
    }

    @Override
    public List<SystemStatus> systems() {
        return runner.systems().statuses(view());
    }

    @Override
    public void setEnabled(String system, boolean enabled) {
        runner.change(head -> Revision.of(head.with(runner.systems().switched(head.header(), system, enabled))));
    }

    @Override
    public void send(Event event) {
        send(event, null, state -> Caller.HOST);
    }

    @Override
    public void send(Event event, @Nullable String subject, Function<View, Caller> sender) {
        runner.commits();
        runner.inputs.add(runner.systems().checked(event), subject, sender);
    }

    @Override
    public Json call(Caller caller, Record command) {
        Actor outer = Actor.current().orElse(new Actor(null, null));
        return new Actor(caller.subject().orElse(outer.name()), outer.reason())
                .call(() -> write(transaction -> answer(transaction, caller, Event.of(command))));
    }

    @Override
    public Json answer(Transaction transaction, Caller caller, Event command) {
        Version head = runner.head();
        if (!runner.canTick(head)) {
            throw WorldRefusals.gameMissing(name(), String.valueOf(head.header().game()));
        }
        Draft draft = (Draft) transaction;
        Json result = new CommandCall(command, caller)
                .answer(
                        runner.systems().game,
                        draft,
                        runner.watch,
                        loader.settings().limits());
        // This throws if the world was closed while the command was stuck.
        runner.commits();
        if (!draft.allEvents().isEmpty()) {
            caller.subject().ifPresent(runner.inputs::countCommand);
        }
        return result;
    }

    @Override
    public Optional<Game> game() {
        return Optional.ofNullable(runner.systems().game);
    }

    @Override
    public long identity() {
        return view().header().local().identity();
    }

    @Override
    public Subscription onShown(Consumer<Shown> listener) {
        return runner.published.watch(listener);
    }

    @Override
    public Subscription onTick(BiConsumer<View, List<Event>> listener) {
        return runner.ticker.listen(listener);
    }

    @Override
    public <E extends Record> Subscription on(Class<E> type, Consumer<E> listener) {
        return runner.ticker.listen(type, listener);
    }

    @Override
    public ChangeFeed changes(Query query, Component<?>... components) {
        runner.commits();
        return runner.published.follow(
                query, Arrays.stream(components).map(Component::name).collect(Collectors.toSet()));
    }

    @Override
    public DefineReport define(Definitions definitions, DefineOption... options) {
        return redefine(
                options,
                (editor, chosen) -> editor.define(
                        definitions, chosen, bytes -> Heap.require(bytes, "The world with these definitions")));
    }

    @Override
    public DefineReport apply(List<Path> filesOrFolders, DefineOption... options) {
        return DefinitionDocument.ofFiles(filesOrFolders, loader.settings().limits())
                .applyTo(this::define, options);
    }

    @Override
    public void deleteComponent(String name, DefineOption... options) {
        redefine(options, (editor, chosen) -> editor.deleteComponent(name, chosen.contains(DefineOption.FORCE)));
    }

    @Override
    public void deleteAssemblage(String name, DefineOption... options) {
        redefine(options, (editor, chosen) -> editor.deleteAssemblage(name, chosen.contains(DefineOption.FORCE)));
    }

    private DefineReport redefine(
            DefineOption[] options, BiFunction<CatalogEditor, Set<DefineOption>, CatalogChange> plan) {
        Set<DefineOption> chosen = Set.copyOf(Arrays.asList(options));
        return writes.transact(
                draft -> {
                    Catalog before = runner.commits().head().catalog();
                    CatalogChange change =
                            draft.redefine(CatalogEditor.Author.USER, editor -> plan.apply(forUser(editor), chosen));
                    DefineReport report = change.report();
                    List<String> losses = loader.store().lossesOfChange(name(), before, change.catalog());
                    Optional<DefineReport.Propagated> propagated = chosen.contains(DefineOption.PROPAGATE)
                            ? Optional.of(Propagation.run(draft, before, change))
                            : Optional.empty();
                    return new DefineReport(report.created(), report.updated(), report.unchanged(), losses, propagated);
                },
                !chosen.contains(DefineOption.DRY_RUN));
    }

    private CatalogEditor forUser(CatalogEditor editor) {
        return editor.withGameAssemblages(fromGame.of(runner.systems().game));
    }

    @Override
    public void save(Path file) {
        Version state = view();
        SaveFile.replace(file, out -> SaveWriter.write(state, out));
    }

    @Override
    public void save(Path file, Query part, String... follow) {
        Part chosen = new Part(view(), part, List.of(follow));
        SaveFile.replace(file, out -> SaveWriter.write(chosen, out));
    }

    @Override
    public void save(View state, OutputStream out) {
        writeSave(versionOf(state), out);
    }

    @Override
    public void save(View state, OutputStream out, Query part, String... follow) {
        writeSave(new Part(versionOf(state), part, List.of(follow)), out);
    }

    private void writeSave(Snapshot state, OutputStream out) {
        try {
            SaveWriter.write(state, out);
        } catch (IOException e) {
            throw new EntableException(
                    ErrorCode.FILE_ERROR,
                    "The save of world '" + name() + "' could not be written to its end: " + WorldRefusals.describe(e)
                            + ". Discard what was written, and save again.",
                    e);
        }
    }

    @Override
    public LoadReport load(Path file, LoadOption... options) {
        runner.checkNotWriting();
        PendingLoad load = readFile(file, in -> PendingLoad.read(loader, in, options));
        WorldLoader.Prepared save = load.replacing(name(), this::view);
        return load.isDryRun() ? loader.report(name(), save) : replaceBy(save);
    }

    @Override
    public MergeReport merge(Path file, LoadOption... options) {
        return readFile(file, in -> merge(in, options));
    }

    @Override
    public MergeReport merge(InputStream save, LoadOption... options) {
        runner.checkNotWriting();
        for (LoadOption option : options) {
            if (option != LoadOption.DRY_RUN) {
                throw new EntableException(
                        ErrorCode.INVALID_REQUEST,
                        "A merge replaces nothing, so LoadOption." + option + " has no meaning for it. Leave it out.");
            }
        }
        return options.length == 0 ? write(merger(save)) : dryRun(merger(save));
    }

    @Override
    public Function<Transaction, MergeReport> merger(InputStream save) {
        WorldLoader.Saved saved = loader.read(save);
        Limits limits = loader.settings().limits();
        return transaction ->
                new MergeReport(new SaveMerge(saved.version(), (Draft) transaction, limits).apply(), saved.repairs());
    }

    private static <T> T readFile(Path file, Function<InputStream, T> reader) {
        try (InputStream in = Files.newInputStream(file)) {
            return reader.apply(in);
        } catch (IOException e) {
            String reason = Files.exists(file) ? "cannot be read: " + WorldRefusals.describe(e) : "does not exist";
            throw new EntableException(
                    ErrorCode.FILE_ERROR,
                    "The save " + Wording.quote(file.toString()) + " " + reason + ". Check its path.",
                    e);
        }
    }

    LoadReport replaceBy(WorldLoader.Prepared save) {
        return save.admit(runner.head().bytes(), () -> {
            LoadReport report = loader.report(name(), save);
            if (!runner.reconnector.replaceIfCutOff(save)) {
                runner.restart(save::version, true, save.game());
            }
            save.log(name());
            Reloader.catchUp(this, loader);
            return report;
        });
    }

    /** Takes a new build of its game, unless it runs that already. */
    void reload(@Nullable Game game) {
        if (game != null && game != runner.systems().game) {
            runner.reload(game);
            fromGame.forget();
        }
    }

    @Override
    public SqlResult sql(String select, @Nullable Object... params) {
        UserSql sql = UserSql.of(select, params);
        return runner.commits().readTables((tables, catalog) -> tables.select(sql, catalog));
    }

    @Override
    public Function<Transaction, Long> sqlWriter(String sql, @Nullable Object... params) {
        return SqlWrite.prepare(
                runner, UserSql.of(sql, params), loader.settings().limits());
    }

    @Override
    public List<FieldChange> history(EntityId id) {
        runner.commits();
        return EntityHistory.of(id, runner.published.fromHistory(History::revisions));
    }

    @Override
    public Stream<AuditEntry> audit(AuditQuery query) {
        runner.checkNotWriting();
        WorldStore tables = runner.commits().tables();
        return Stream.iterate(
                        tables.audit(query),
                        page -> !page.isEmpty(),
                        page -> tables.audit(
                                query.withBefore(page.get(page.size() - 1).auditId())))
                .flatMap(List::stream);
    }

    @Override
    public void rewind(long tick) {
        try (Heap.Claim claim = new Heap.Claim()) {
            runner.restart(() -> pastThatFits(tick, claim), false, null);
        }
    }

    private Version pastThatFits(long tick, Heap.Claim claim) {
        Version past = runner.upgraded(runner.published.fromHistory(history -> history.at(tick)));
        claim.keep(past.bytes() - runner.head().bytes(), "The world at that tick");
        return past;
    }

    @Override
    public String toString() {
        return "World " + name();
    }
}
