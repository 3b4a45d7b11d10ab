package dev.entable;

import static dev.entable.Fixtures.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Health;
import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.Values;
import dev.entable.world.Game;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import org.junit.jupiter.api.Test;

/** A refusal in Java gives a fix that its reader can follow. */
class JavaAdviceTest {
    private static void advises(ErrorCode code, Runnable action, String fix) {
        assertThat(refusal(code, action).getMessage()).contains(fix).doesNotContain("--", "=true");
    }

    @Test
    void aFixHasItsJavaName() {
        Options small = Options.inMemory().withLimits(Limits.DEFAULT.with(Limit.ENTITIES, 1));
        try (Entable store = Entable.open(small)) {
            World world = store.world("main");
            world.define(Fixtures.HEALTH);
            Fixtures.spawn(world, new Health(1));
            Assemblage orc = Assemblage.named("Orc").with("Armour", Values.EMPTY);

            advises(ErrorCode.OVER_LIMIT, () -> Fixtures.spawn(world), "Limit.ENTITIES in Options.withLimits");
            advises(ErrorCode.INVALID_REQUEST, () -> Limits.DEFAULT.with(Limit.FIELDS, 0), "Limit.FIELDS");
            advises(ErrorCode.WOULD_LOSE_DATA, () -> world.deleteComponent("Health"), "DefineOption.FORCE");
            advises(ErrorCode.WOULD_LOSE_DATA, () -> world.define(Component.named("Health")), "DefineOption.FORCE");
            advises(ErrorCode.UNKNOWN_COMPONENT, () -> world.define(orc), "DefineOption.INFER");
            advises(ErrorCode.INVALID_DEFINITION, () -> Field.of("kind", FieldType.ENUM), "Field.ofEnum");
            advises(
                    ErrorCode.UNKNOWN_GAME,
                    () -> store.create("other", WorldOptions.DEFAULT.withGame("solitaire")),
                    "Options.withPlugin");
        }
    }

    @Test
    void neitherALoadNorAGameIsOfferedOptionsThatItLacks() {
        World old = Fixtures.inMemory(Fixtures.game().populate(tick -> tick.spawn(new Health(1))));
        byte[] save = Fixtures.save(old).getBytes(StandardCharsets.UTF_8);
        Game slimmer = Game.named("test")
                .version(2)
                .components(Component.named("Health"))
                .build();
        try (Entable store = Entable.open(Options.inMemory().withGame(slimmer))) {
            EntableException load =
                    refusal(ErrorCode.UPGRADE_FAILED, () -> store.load("main", new ByteArrayInputStream(save)));
            assertThat(load.getMessage())
                    .contains("'Health.points'", "upgrade step")
                    .doesNotContainIgnoringCase("force");
        }
        Game.Builder careless =
                Game.named("rpg").assemblages(Assemblage.named("Orc").with("Armour", Values.EMPTY));
        assertThat(refusal(ErrorCode.UNKNOWN_COMPONENT, () -> Fixtures.inMemory(careless))
                        .getMessage())
                .doesNotContainIgnoringCase("infer");
    }

    @Test
    @SuppressWarnings("rawtypes")
    void aRefusedTypeIsNotRecommended() {
        record Pair<A>(A first, A second) {}
        record Inner(Queue<String> tags) {}
        record Boxed(OptionalInt one) {}
        record Raw(List all) {}
        record Wild(List<?> all) {}
        record Concrete(ArrayList<String> all) {}
        record Keyed(Map<Boolean, String> all) {}
        record Maybe(Optional<List<String>> one) {}
        record Generic(Pair<String> one) {}
        record Outer(List<Inner> all) {}
        Map<Class<? extends Record>, String> fixes = Map.of(
                Boxed.class, "Use a box such as Integer",
                Raw.class, "Say what it holds",
                Wild.class, "one exact type",
                Concrete.class, "Declare it as a java.util.List",
                Keyed.class, "Make its keys String",
                Maybe.class, "Use the type inside it",
                Generic.class, "without type parameters",
                Outer.class, "'tags' of record Inner has the type java.util.Queue");

        fixes.forEach((type, fix) -> advises(ErrorCode.INVALID_DEFINITION, () -> Component.of(type), fix));
    }
}
