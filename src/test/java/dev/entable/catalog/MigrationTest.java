package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.Assemblage;
import dev.entable.model.Component;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.Definitions;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.ErrorCode;
import dev.entable.model.Problem;
import dev.entable.model.Values;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrationTest {
    @AutoClose
    private final Workbench bench = new Workbench();

    private EntityId gun;

    @BeforeEach
    void spawnGun() {
        bench.apply("""
                components:
                  Gun: {fields: {power: int, shell: {type: enum, values: [SOLID, SMOKE, FLARE]}}}
                assemblages:
                  Turret: {components: {Gun: {power: 50, shell: SMOKE}}}
                  Tank: {children: {turret: {assemblage: Turret, components: {Gun: {power: 60}}}}}
                  Dummy: {extends: Turret, components: {Gun: null}}
                """);
        gun = bench.spawn("Turret");
    }

    @Test
    void fieldsAreAddedRenamedRetypedAndReorderedInRowsAndAssemblages() {
        String changed = """
                components:
                  Gun:
                    fields:
                      shell: {type: enum, values: [HEAT, SMOKE]}
                      range: {type: int, default: 7}
                      damage: {type: double, renamedFrom: [strength, power]}
                """;

        assertThat(bench.apply(changed).updated()).isEqualTo(new DefineReport.Group(List.of("Gun"), List.of()));

        assertThat(bench.entity(gun).get("Gun")).hasToString("{shell=SMOKE, range=7, damage=50.0}");
        assertThat(bench.resolve("Tank", "turret").components())
                .hasToString("{Gun={shell=SMOKE, range=7, damage=60.0}}");
        assertThat(bench.apply(changed).changed()).isFalse();
    }

    @Test
    void aStoredZeroStaysZeroWhenTheDefaultBecomesFive() {
        bench.apply("{components: {Ammo: {fields: {n: int}}}, assemblages: {Empty: {components: {Ammo: {n: 0}}}}}");
        EntityId byDefault = bench.spawn("Ammo", Values.EMPTY);

        bench.apply("components: {Ammo: {fields: {n: {type: int, default: 5}}}}");

        assertThat(bench.value(byDefault, "Ammo", "n")).isEqualTo(0);
        assertThat(bench.reloaded().view().entity(byDefault).get("Ammo").getInt("n"))
                .isZero();
        assertThat(bench.value(bench.spawn("Empty"), "Ammo", "n")).isEqualTo(0);
        assertThat(bench.value(bench.spawn("Ammo", Values.EMPTY), "Ammo", "n")).isEqualTo(5);
    }

    @Test
    void droppingAFieldThatIsHeldNeedsForce() {
        String replaced =
                "components: {Gun: {fields: {damage: int, shell: {type: enum, values: [SOLID, SMOKE, FLARE]}}}}";
        bench.spawn("Turret");

        EntableException refusal = bench.refusal(replaced);
        bench.apply(replaced, DefineOption.FORCE);

        assertThat(refusal.code()).isEqualTo(ErrorCode.WOULD_LOSE_DATA);
        assertThat(refusal).hasMessageContainingAll("'Gun.power'", "2 entities and 2 assemblages (Turret, Tank)");
        assertThat(bench.entity(gun).get("Gun")).hasToString("{damage=0, shell=SMOKE}");
        assertThat(bench.resolve("Turret").origin("Gun", "damage")).isEmpty();
    }

    @Test
    void droppingAFieldThatNothingHoldsAnyMoreLosesNothing() {
        bench.world.edit(tx -> tx.entity(gun).destroy());

        DefineReport report = bench.apply("""
                components: {Gun: {fields: {power: int}}}
                assemblages: {Turret: {components: {Gun: {power: 50}}}}
                """);

        assertThat(report.updated()).isEqualTo(new DefineReport.Group(List.of("Gun"), List.of("Turret")));
    }

    @Test
    void removingAnEnumValueInUseNeedsForceAndResetsOnlyThatValue() {
        EntityId solid = bench.spawn("Gun", Values.of("shell", "SOLID"));
        String fewer = "components: {Gun: {fields: {power: int, shell: {type: enum, values: [FLARE, SOLID]}}}}";

        EntableException refusal = bench.refusal(fewer);
        bench.apply(fewer, DefineOption.FORCE);

        assertThat(refusal.problems()).extracting(Problem::pointer).containsExactly("/components/Gun/fields/shell");
        assertThat(refusal).hasMessageContainingAll("1 entity and 1 assemblage (Turret)", "\"SMOKE\"");
        assertThat(bench.value(gun, "Gun", "shell")).isEqualTo("FLARE");
        assertThat(bench.value(solid, "Gun", "shell")).isEqualTo("SOLID");
        assertThat(bench.resolve("Turret").components()).hasToString("{Gun={power=50, shell=FLARE}}");
    }

    @Test
    void aFaultThatForceCannotOvercomeSetsTheCode() {
        EntableException refusal = bench.refusal("{components: {Gun: {}}, assemblages: {A: {extends: Nobody}}}");

        assertThat(refusal.problems())
                .extracting(Problem::code)
                .containsExactly(ErrorCode.UNKNOWN_ASSEMBLAGE, ErrorCode.WOULD_LOSE_DATA, ErrorCode.WOULD_LOSE_DATA);
    }

    @Test
    void allUsersFollowARenamedComponentAndAssemblage() {
        String renamed = """
                components: {Cannon: {renamedFrom: Gun, fields: {power: int, shell: text}}}
                assemblages: {Mount: {renamedFrom: Turret, components: {Cannon: {power: 50}}}}
                """;

        DefineReport report = bench.apply(renamed);

        assertThat(report.updated()).isEqualTo(new DefineReport.Group(List.of("Cannon"), List.of("Mount")));
        assertThat(bench.entity(gun).assemblage()).contains("Mount");
        assertThat(bench.entity(gun).components()).hasToString("{Cannon={power=50, shell=SMOKE}}");
        assertThat(bench.resolve("Tank", "turret").assemblage()).contains("Mount");
        assertThat(bench.resolve("Tank", "turret").components()).hasToString("{Cannon={power=60, shell=}}");
        assertThat(bench.world.view().assemblage("Dummy"))
                .isEqualTo(Assemblage.named("Dummy").extending("Mount").without("Cannon"));
        assertThat(bench.apply(renamed).changed()).isFalse();
    }

    @Test
    void renamedFromDoesNothingOnceTheNewNameExists() {
        bench.apply("components: {Cannon: {}}");

        assertThat(bench.apply("components: {Cannon: {renamedFrom: Gun}}").changed())
                .isFalse();
        assertThat(bench.entity(gun).components()).containsOnlyKeys("Gun");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            components: {Gun: {fields: {a: {type: text, renamedFrom: [power, shell]}}}}         | each of them exists
            components: {Gun: {fields: {power: int, a: {type: int, renamedFrom: power}}}}       | still defined beside it
            components: {A: {renamedFrom: Gun}, B: {renamedFrom: Gun}}                          | and so is 'A'
            assemblages: {A: {renamedFrom: [Tank, Dummy]}}                                      | each of them exists
            assemblages: {A: {renamedFrom: Tank}, Tank: {}}                                     | still defined beside it
            """)
    void anAmbiguousRenameIsRefusedEvenByForce(String definitions, String reason) {
        EntableException refusal = bench.refusal(definitions, DefineOption.FORCE);

        assertThat(refusal).hasMessageContaining(reason);
        assertThat(refusal.problems().get(0).pointer()).endsWith("/renamedFrom");
    }

    @Test
    void aComponentBecomesASingletonOnlyWithAtMostOneHolder() {
        Component<Values> single =
                bench.world.view().component("Gun").definition().withSingleton(true);
        EntityId second = bench.spawn("Turret");

        EntableException refusal = bench.refusal(() -> bench.world.define(Definitions.of(single), DefineOption.FORCE));
        bench.world.edit(tx -> tx.entity(second).destroy());

        assertThat(refusal.code()).isEqualTo(ErrorCode.SINGLETON_TAKEN);
        assertThat(bench.world.define(single).updated().components()).containsExactly("Gun");
    }
}
