package dev.entable.games.bomberman;

import static dev.entable.games.bomberman.Components.FALLEN;
import static dev.entable.games.bomberman.Components.HOME;
import static dev.entable.games.bomberman.Components.JUMPING;
import static dev.entable.games.bomberman.Components.OWNER;
import static dev.entable.games.bomberman.Components.SEAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.games.bomberman.Components.CellPosition;
import dev.entable.games.bomberman.Components.Home;
import dev.entable.games.bomberman.Components.SpreadPattern;
import dev.entable.games.bomberman.Events.Jump;
import dev.entable.games.bomberman.Events.LayBomb;
import dev.entable.games.bomberman.Events.Move;
import dev.entable.games.bomberman.Seats.Join;
import dev.entable.model.Component;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.FieldType;
import dev.entable.model.Values;
import dev.entable.world.Caller;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeatsTest extends BombermanFixture {
    @Test
    void eachSteersOnlyTheirOwnBomber() {
        EntityId hosts = spawn("Player", 1, 1);
        EntityId ann = join("ann");
        EntityId bob = join("bob");

        world.send(player("ann"), new Move(Direction.RIGHT));
        world.send(player("bob"), new LayBomb());
        world.send(player("bob"), new Jump());
        world.send(player("stranger"), new Move(Direction.UP));
        world.send(new Move(Direction.DOWN));
        world.step();

        assertThat(Stream.of(hosts, ann, bob).map(this::cell))
                .containsExactly(new CellPosition(1, 2), new CellPosition(2, 5), new CellPosition(13, 5));
        assertThat(all("Bomb").stream().map(bomb -> bomb.get(OWNER).bomber().orElseThrow()))
                .containsExactly(bob);
        assertThat(Stream.of(hosts, ann, bob).filter(id -> entity(id).has(JUMPING)))
                .containsExactly(bob);
    }

    @Test
    void aPlayerWhoReturnsGetsTheSameBomberEvenWhileItIsDead() {
        String name = "o'hara";
        EntityId bomber = join(name);
        world.step(130);
        explode(1, 5, 1, SpreadPattern.FLOW_CARTESIAN);
        assertThat(entity(bomber).has(FALLEN)).isTrue();

        assertThat(join(name)).isEqualTo(bomber);

        world.step(130);
        assertThat(cell(bomber)).isEqualTo(new CellPosition(1, 5));
        assertThat(entity(bomber).get(SEAT).name()).isEqualTo(name);
    }

    @Test
    void aFifthPlayerGetsTheSeatOfOneWhoHasBeenSilentForAMinute() {
        List<EntityId> bombers =
                Stream.of("ann", "bob", "cy", "di").map(this::join).toList();
        world.step(59 * 60);
        assertThatThrownBy(() -> join("eve")).hasMessageContaining("All 4 seats are taken");

        world.send(player("ann"), new Jump());
        join("cy");
        world.step(2 * 60);

        assertThat(bombers.stream().map(this::exists)).containsExactly(true, false, true, false);
        assertThat(entity(join("eve")).get(HOME)).isEqualTo(new Home(13, 5));
    }

    @Test
    void theHostCannotJoin() {
        assertThatThrownBy(() -> world.call(Caller.HOST, new Join())).hasMessageContaining("Only a player can join");
    }

    @Test
    void theNameSeatIsLeftToUsersWhoseWorldsMayHaveIt() {
        world.define(Component.named("Seat", Field.of("row", FieldType.INT)));
        EntityId chair =
                world.write(tx -> tx.spawn().set("Seat", Values.of("row", 3)).id());

        join("ann");
        world.step(61 * 60);

        assertThat(entity(chair).get("Seat").getInt("row")).isEqualTo(3);
    }

    private EntityId join(String name) {
        Object bomber = world.call(player(name), new Join()).members().get("bomber");
        return new EntityId(Long.parseLong(bomber.toString()));
    }

    private static Caller player(String name) {
        return Caller.player(name, null);
    }
}
