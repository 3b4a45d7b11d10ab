package dev.entable.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RecordComponentTest {
    enum Shell {
        SOLID,
        SMOKE
    }

    record Slot(String item, int count, EntityId owner) {}

    @Named("mod:Gun")
    @RenamedFrom("Cannon")
    @Description("Fires shells.")
    record Gun(
            @Default("10") @RenamedFrom("power") int damage,
            @Named("fire rate") @Default("0.5") float rate,
            @Default("true") boolean loaded,
            @Default("SMOKE") Shell shell,
            @Reference(onDestroy = OnDestroy.DESTROY) Optional<EntityId> target,
            List<Slot> slots,
            Map<Shell, Double> odds,
            Json extra) {}

    private static final Component<Gun> GUN = Component.of(Gun.class);

    @Test
    void annotationsGiveNamesDefaultsAndRules() {
        assertThat(GUN)
                .hasToString("mod:Gun[damage: int, fire rate: float, loaded: bool, shell: enum, target: entity,"
                        + " slots: json, odds: json, extra: json]");
        assertThat(GUN.formerNames()).containsExactly("Cannon");
        assertThat(GUN.description()).isEqualTo("Fires shells.");
        assertThat(GUN.fields().get(0).formerNames()).containsExactly("power");
        assertThat(GUN.fields().get(4).onDestroy()).isEqualTo(OnDestroy.DESTROY);
        assertThat(GUN.create(Values.EMPTY))
                .isEqualTo(new Gun(10, 0.5f, true, Shell.SMOKE, Optional.empty(), List.of(), Map.of(), Json.NULL));
    }

    @Test
    void aRecordComesBackEqualFromItsValues() {
        Gun gun = new Gun(
                1,
                2,
                false,
                Shell.SOLID,
                Optional.of(new EntityId(3)),
                List.of(new Slot("gem", 4, new EntityId(5))),
                Map.of(Shell.SMOKE, Double.NaN),
                Json.parse("{\"n\": 1.10}"));
        assertThat(GUN.create(GUN.valuesOf(gun))).isEqualTo(gun);
        assertThat(GUN.valuesOf(gun).getJson("slots")).hasToString("[{\"item\":\"gem\",\"count\":4,\"owner\":5}]");
    }

    @Test
    void anUnsupportedFieldIsRefusedByName() {
        record Dated(Duration age) {}
        record Boxed(Character letter) {}
        record Deep(List<Dated> history) {}
        record Wrong(@Default("many") int count) {}
        assertThatThrownBy(() -> Component.of(Dated.class))
                .hasMessageContainingAll("'age'", "Dated", "Use a primitive", "@Transient");
        assertThatThrownBy(() -> Component.of(Boxed.class)).hasMessageContaining("java.lang.Character");
        assertThatThrownBy(() -> Component.of(Deep.class)).hasMessageContaining("'history'");
        assertThatThrownBy(() -> Component.of(Wrong.class)).hasMessageContainingAll("record Wrong", "many");
    }

    @Test
    void aNestedRecordsOwnMethodsAreNotStored() {
        record Stack(int count, boolean isNew) {
            public boolean isEmpty() {
                return count == 0;
            }

            public int getWeight() {
                return 2 * count;
            }
        }
        record Bag(List<Stack> stacks) {}
        Component<Bag> component = Component.of(Bag.class);
        Bag bag = new Bag(List.of(new Stack(3, true)));
        assertThat(component.valuesOf(bag).getJson("stacks")).hasToString("[{\"count\":3,\"isNew\":true}]");
        assertThat(component.create(component.valuesOf(bag))).isEqualTo(bag);
    }
}
