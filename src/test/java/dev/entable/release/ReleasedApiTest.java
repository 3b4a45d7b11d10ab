package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReleasedApiTest {
    @ParameterizedTest
    @EnumSource
    void whatWasReleasedIsStillThere(Surface surface) throws Exception {
        String released = Files.readString(surface.file);
        assertThat(released).isNotBlank();
        assertThat(surface.breaks(released, surface.current()))
                .as("what %s promises and this build breaks; see docs/compatibility.md", surface.file)
                .isEmpty();
    }

    @Test
    void whatTheJavadocHidesIsNoPromiseUnlessItIsOnRecord() throws Exception {
        String hidden = "World identity(): long";

        assertThat(JavaSurface.promised(List.of()))
                .contains("World step(): void")
                .doesNotContain(hidden)
                .noneMatch(fact -> fact.startsWith("model.JsonCodec "));
        assertThat(JavaSurface.promised(List.of(hidden))).contains(hidden);
    }
}
