package dev.entable.world;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.Wording;
import dev.entable.text.WorldNames;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A named bundle of components, assemblages, systems and starting entities. It is immutable and serves any number of
 * worlds, so its systems must keep their state in components.
 *
 * <pre>{@code
 * Game.named("drift").components(POSITION, VELOCITY).system("move", MOVING, Drift::move).build()
 * }</pre>
 */
public final class Game {
    /**
     * One of a game's systems.
     *
     * @param name its name, unique in the game
     * @param priority lower runs first; ties keep the order declared
     * @param query the entities it works on, for tools to show; the function runs whether or not any match
     * @param function what it does on each tick
     */
    public record SystemDefinition(String name, int priority, Query query, Consumer<Tick> function) {}

    /**
     * One of a game's commands.
     *
     * @hidden
     */
    public record CommandDefinition(
            Class<? extends Record> type, TriFunction<Transaction, Caller, Record, @Nullable Object> function) {}

    private final String name;
    private final int version;
    private final Definitions definitions;
    private final List<URL> definitionFiles;
    private final List<SystemDefinition> systems;
    private final Consumer<Tick> population;
    private final SortedMap<Integer, Consumer<Upgrade>> upgrades;
    private final List<Class<? extends Record>> inputs;
    private final List<CommandDefinition> commands;
    private final @Nullable URL page;

    private Game(Builder builder) {
        name = builder.name;
        version = builder.version;
        definitions = builder.definitions;
        definitionFiles = List.copyOf(builder.definitionFiles);
        systems = builder.systems.stream()
                .sorted(Comparator.comparingInt(SystemDefinition::priority))
                .toList();
        population = builder.population;
        upgrades = Collections.unmodifiableSortedMap(new TreeMap<>(builder.upgrades));
        inputs = List.copyOf(builder.inputs);
        commands = List.copyOf(builder.commands);
        page = builder.page;
    }

    /** Starts a game. Its name follows the rule for world names: {@code [a-z][a-z0-9_]{0,39}}. */
    public static Builder named(String name) {
        return new Builder(name);
    }

    public String name() {
        return name;
    }

    public int version() {
        return version;
    }

    /** The components and assemblages given in Java. */
    public Definitions definitions() {
        return definitions;
    }

    /**
     * The bundled JSON and YAML files with further definitions.
     *
     * @hidden
     */
    public List<URL> definitionFiles() {
        return definitionFiles;
    }

    /** The systems in the order in which they run. */
    public List<SystemDefinition> systems() {
        return systems;
    }

    /**
     * What spawns the starting entities of a new world.
     *
     * @hidden
     */
    public Consumer<Tick> population() {
        return population;
    }

    /**
     * The upgrade steps, by the version that each leads to.
     *
     * @hidden
     */
    public SortedMap<Integer, Consumer<Upgrade>> upgrades() {
        return upgrades;
    }

    /** The event records that are checked when they are sent from outside. */
    public List<Class<? extends Record>> inputs() {
        return inputs;
    }

    /**
     * The commands, in the order declared.
     *
     * @hidden
     */
    public List<CommandDefinition> commands() {
        return commands;
    }

    /** The HTML page on which it is played. */
    public Optional<URL> page() {
        return Optional.ofNullable(page);
    }

    /** Collects the parts of a game. Not thread-safe. */
    public static final class Builder {
        private final String name;
        private final List<URL> definitionFiles = new ArrayList<>();
        private final List<SystemDefinition> systems = new ArrayList<>();
        private final SortedMap<Integer, Consumer<Upgrade>> upgrades = new TreeMap<>();
        private final List<Class<? extends Record>> inputs = new ArrayList<>();
        private final List<CommandDefinition> commands = new ArrayList<>();
        private int version = 1;
        private Definitions definitions = new Definitions(List.of(), List.of());
        private Consumer<Tick> population = tick -> {};
        private @Nullable URL page;

        private Builder(String name) {
            this.name = name;
            if (!WorldNames.isValid(name)) {
                throw invalid(
                        "has a name that cannot name a world. Use a to z, then up to 39 of a to z, 0 to 9 and _.");
            }
        }

        /** Sets the version, from 1. Raise it when stored worlds need to change. */
        public Builder version(int number) {
            if (number < 1) {
                throw invalid("has the version " + number + ". Versions start at 1.");
            }
            version = number;
            return this;
        }

        /** Adds components. The game owns them: nothing else may reshape them. */
        public Builder components(Component<?>... components) {
            definitions = definitions.and(Definitions.of(components));
            return this;
        }

        /** Adds assemblages. A world's copies follow the game until they are changed there. */
        public Builder assemblages(Assemblage... assemblages) {
            definitions = definitions.and(Definitions.of(assemblages));
            return this;
        }

        /** Adds the definitions in a JSON, YAML or CSV resource, named as for {@link Class#getResource}. */
        public Builder definitions(Class<?> anchor, String resource) {
            definitionFiles.add(locate(anchor, resource));
            return this;
        }

        /** Adds a system that names no particular entities, with priority 0. */
        public Builder system(String systemName, Consumer<Tick> function) {
            return system(systemName, 0, Query.all(), function);
        }

        /** Adds a system with priority 0. */
        public Builder system(String systemName, Query query, Consumer<Tick> function) {
            return system(systemName, 0, query, function);
        }

        /** Adds a system. Lower priority runs first; ties keep the order declared. */
        public Builder system(String systemName, int priority, Query query, Consumer<Tick> function) {
            if (!systemName.matches("[^/\\p{Cntrl}\\p{Cs}]{1,128}") || systemName.matches("api|\\.\\.?")) {
                throw invalid("has a system named " + Wording.quote(systemName)
                        + ". Use 1 to 128 characters without '/' or control characters, and not 'api'.");
            }
            if (systems.stream().anyMatch(system -> system.name().equals(systemName))) {
                throw invalid("has two systems named " + Wording.quote(systemName) + ". Rename one.");
            }
            systems.add(new SystemDefinition(systemName, priority, query, function));
            return this;
        }

        /** Spawns the starting entities of a new world, at tick 0. */
        public Builder populate(Consumer<Tick> spawner) {
            population = population.andThen(spawner);
            return this;
        }

        /**
         * Adds the step that leads to a version from the one before. Steps run in order, and then the game's
         * definitions are applied; a change that loses no values, such as a new or renamed field, needs no step.
         */
        public Builder upgrade(int toVersion, Consumer<Upgrade> step) {
            upgrades.merge(toVersion, step, Consumer::andThen);
            return this;
        }

        /** Declares an event that players send, so that one with wrong data is refused when it is sent. */
        public Builder input(Class<? extends Record> event) {
            String type = Event.typeOf(event);
            for (Class<? extends Record> other : inputs) {
                if (other != event && Event.typeOf(other).equals(type)) {
                    throw new EntableException(
                            ErrorCode.INVALID_DEFINITION,
                            "The inputs " + other.getName() + " and " + event.getName() + " are both called "
                                    + Wording.quote(type) + ". Give one another name with @Named.");
                }
            }
            inputs.add(event);
            return this;
        }

        /**
         * Adds a command: a request that the game answers in a write of its own, between two ticks. It is named and read
         * like an {@link Event}. The function returns the result, which is anything that {@code Json.of} takes, or an
         * entity for its id.
         * If it throws a {@link Refusal} or anything else, only that call fails.
         */
        public <C extends Record> Builder command(
                Class<C> type, TriFunction<Transaction, Caller, C, @Nullable Object> function) {
            String command = Event.typeOf(type);
            if (commands.stream().anyMatch(other -> Event.typeOf(other.type()).equals(command))) {
                throw invalid("has two commands named " + Wording.quote(command)
                        + ". Remove one, or give it another name with @Named.");
            }
            commands.add(new CommandDefinition(
                    type, (transaction, caller, fields) -> function.apply(transaction, caller, type.cast(fields))));
            return this;
        }

        /** Names an HTML resource that the server shows at {@code /games/<name>/}, with the files beside it. */
        public Builder page(Class<?> anchor, String resource) {
            page = locate(anchor, resource);
            return this;
        }

        public Game build() {
            if (!upgrades.isEmpty() && (upgrades.firstKey() < 2 || upgrades.lastKey() > version)) {
                throw invalid("has version " + version + " and upgrade steps to " + upgrades.keySet()
                        + ". A step leads to a version from 2 up to the game's own.");
            }
            return new Game(this);
        }

        private URL locate(Class<?> anchor, String resource) {
            URL url = anchor.getResource(resource);
            if (url == null) {
                throw invalid(
                        "names the resource " + Wording.quote(resource) + ", which is not beside " + anchor.getName()
                                + ". Put it beside the source file, or for a jar in that package under src/main/resources.");
            }
            return url;
        }

        private EntableException invalid(String reason) {
            return new EntableException(ErrorCode.INVALID_DEFINITION, "Game " + Wording.quote(name) + " " + reason);
        }
    }
}
