package dev.entable.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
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
}
