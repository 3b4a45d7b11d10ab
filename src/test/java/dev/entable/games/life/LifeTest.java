package dev.entable.games.life;

import static dev.entable.games.life.Life.CELL;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.entable.World;
import dev.entable.games.Playground;
import dev.entable.games.life.Life.Cell;
import dev.entable.model.EntityId;
import dev.entable.testing.SharedData;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LifeTest {
    record Published(String name, int period, List<Integer> shift, int population, List<String> rows) {}

    @RegisterExtension
    final Playground playground = new Playground("life");

    @Test
    void everyPublishedPatternRecursWithItsPeriodAndShift() throws IOException {
        Published[] patterns =
                new JsonMapper().readValue(SharedData.file("life.json").toFile(), Published[].class);
        assertThat(patterns).hasSize(69);
        for (Published pattern : patterns) {
            List<Cell> start = cells(pattern.rows());
            List<Cell> shifted = start.stream()
                    .map(cell -> new Cell(
                            cell.x() + pattern.shift().get(0),
                            cell.y() + pattern.shift().get(1)))
                    .toList();
            World world = worldOf(start);
            for (int generation = 1; generation < pattern.period(); generation++) {
                world.step();
                assertThat(Set.copyOf(alive(world))).as(pattern.name()).isNotEqualTo(Set.copyOf(shifted));
            }
            world.step();
            assertThat(alive(world)).as(pattern.name()).containsExactlyInAnyOrderElementsOf(shifted);
        }
    }

    @Test
    void aBlinkerTurnsAndItsSurvivingCellKeepsItsEntity() {
        World world = worldOf(cells(List.of("OOO")));
        world.step();
        assertThat(alive(world)).containsExactlyInAnyOrder(new Cell(1, -1), new Cell(1, 0), new Cell(1, 1));
        assertThat(world.view().entity(new EntityId(2)).get(CELL)).isEqualTo(new Cell(1, 0));
    }

    @Test
    void twoEntitiesInOneCellCountOnceAndBecomeOne() {
        List<Cell> block = cells(List.of("OO", "OO"));
        World world = worldOf(Stream.concat(block.stream(), block.stream()).toList());
        world.step();
        assertThat(alive(world)).isEqualTo(block);
    }

    @Test
    void theStartingPatternSettlesAt116CellsAfter1103Generations() {
        World world = playground.populated(0);
        world.step(1103);
        assertThat(alive(world)).hasSize(116);
    }

    private World worldOf(List<Cell> cells) {
        World world = playground.empty();
        world.edit(tx -> cells.forEach(tx::spawn));
        return world;
    }

    private static List<Cell> alive(World world) {
        return world.view().query(CELL).stream().map(entity -> entity.get(CELL)).toList();
    }

    private static List<Cell> cells(List<String> rows) {
        return IntStream.range(0, rows.size())
                .boxed()
                .flatMap(y -> IntStream.range(0, rows.get(y).length())
                        .filter(x -> rows.get(y).charAt(x) == 'O')
                        .mapToObj(x -> new Cell(x, y)))
                .toList();
    }
}
