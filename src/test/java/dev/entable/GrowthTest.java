package dev.entable;

import static dev.entable.Fixtures.HEALTH;
import static dev.entable.Fixtures.game;
import static dev.entable.Fixtures.inMemory;
import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.Fixtures.Health;
import dev.entable.Fixtures.Position;
import dev.entable.Fixtures.Weather;
import dev.entable.catalog.CatalogEditor;
import dev.entable.engine.Draft;
import dev.entable.engine.Version;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.testing.Programs;
import dev.entable.world.Entity;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A full heap refuses the writes that make a world larger, and only those. */
class GrowthTest {
    private static final EntityId FIRST = new EntityId(1);

    private final World world = inMemory(game());

    @BeforeEach
    void populate() {
        world.define(Component.named("Note", Field.of("text", FieldType.TEXT)));
        world.edit(tx ->
                tx.spawn(new Health(1), new Weather("fair")).setLabel("hero").set("Note", Values.EMPTY));
    }

    @Test
    void additionsGrowAWorld() {
        assertThat(grows(draft -> draft.spawn())).isTrue();
        assertThat(editGrows(entity -> entity.set(new Position(0, 0)))).isTrue();
        assertThat(editGrows(entity -> entity.set(new Weather("stormy")))).isTrue();
        assertThat(editGrows(entity -> entity.setLabel("heroine"))).isTrue();
    }

    @Test
    void otherWritesDoNot() {
        Definitions shorter = new Definitions(List.of(Component.named("Note")), List.of());

        assertThat(editGrows(entity -> entity.set(new Health(2)))).isFalse();
        assertThat(editGrows(entity -> entity.set(new Weather("fog")))).isFalse();
        assertThat(editGrows(entity -> entity.setLabel("he").remove(HEALTH))).isFalse();
        assertThat(editGrows(Entity::destroy)).isFalse();
        assertThat(grows(draft -> draft.redefine(
                        CatalogEditor.Author.USER,
                        editor -> editor.define(shorter, Set.of(DefineOption.FORCE), bytes -> {}))))
                .isFalse();
    }

    @Test
    void manySmallWritesAreRefusedBeforeMemoryRunsOut() throws Exception {
        Process child = new ProcessBuilder(
                        Programs.JAVA,
                        "-Xmx64m",
                        "-XX:+UseG1GC",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Filler.class.getName())
                .redirectErrorStream(true)
                .start();
        String printed = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(child.waitFor()).as(printed).isZero();
        assertThat(printed).contains("The world does not fit in the heap of 64 MB", "Destroyed one");
    }

    /** Spawns until it is refused. */
    static final class Filler {
        private Filler() {}

        public static void main(String[] args) {
            World full = inMemory(game());
            try {
                while (true) {
                    full.edit(tx -> tx.spawn().setLabel("x".repeat(20_000)));
                }
            } catch (EntableException refusal) {
                System.out.println(refusal.getMessage());
            }
            full.edit(tx -> tx.entity(FIRST).destroy());
            System.out.println("Destroyed one");
        }
    }

    private boolean editGrows(Consumer<Entity> edit) {
        return grows(draft -> edit.accept(draft.entity(FIRST)));
    }

    private boolean grows(Consumer<Draft> write) {
        Draft draft = new Draft((Version) world.view());
        write.accept(draft);
        return draft.grew();
    }
}
