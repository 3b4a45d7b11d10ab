package dev.entable.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.entable.model.TickFailure;
import java.lang.reflect.RecordComponent;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A part that the written-out {@code equals} forgot would never be committed. */
class HeaderTest {
    private static final Header.Local LOCAL =
            new Header.Local(2, true, 3, 5, true, new TickFailure("move", 3, "It fell."), 7);

    @Test
    void everyPartOfAHeaderTellsTwoApart() throws Exception {
        differsInEachPart(
                new Header(0, 1, 0, 60, null, 0, List.of(), Header.Local.NEW),
                new Header(1, 2, 3, 30, "life", 1, List.of("move"), LOCAL));
        differsInEachPart(Header.Local.NEW, LOCAL);
    }

    private static void differsInEachPart(Record base, Record other) throws Exception {
        RecordComponent[] parts = base.getClass().getRecordComponents();
        for (int changed = -1; changed < parts.length; changed++) {
            Object[] values = new Object[parts.length];
            for (int i = 0; i < parts.length; i++) {
                values[i] = parts[i].getAccessor().invoke(i == changed ? other : base);
            }
            Object mixed = base.getClass().getConstructors()[0].newInstance(values);

            if (changed < 0) {
                assertThat(mixed).isEqualTo(base).hasSameHashCodeAs(base);
            } else {
                assertThat(mixed).as(parts[changed].getName()).isNotEqualTo(base);
            }
        }
    }
}
