package dev.entable.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.entable.model.EntableException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveFileTest {
    private static final SaveFile.Content NEW = out -> out.write(Saves.bytes("new"));

    @TempDir
    Path folder;

    @Test
    void aFailedSaveLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("slot.sql"), "old");

        assertThatThrownBy(() -> SaveFile.replace(file, out -> {
                    NEW.writeTo(out);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(EntableException.class)
                .hasMessageContainingAll("slot.sql", "No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("slot.sql");
    }

    @Test
    void aNameEndingInGzIsGzipped() throws IOException {
        SaveFile.replace(folder.resolve("slot.sql.gz"), NEW);

        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("slot.sql.gz")))) {
            assertThat(in).hasContent("new");
        }
    }

    @Test
    void replacingKeepsLinksAndPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("slot.sql"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("latest.sql"), file);

        SaveFile.replace(link, NEW);

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aPlaceThatCannotHoldTheFileIsNamed() {
        assertThatThrownBy(() -> SaveFile.replace(folder, NEW)).hasMessageContaining("It is a folder.");
        assertThatThrownBy(() -> SaveFile.replace(folder.resolve("missing/slot.sql"), NEW))
                .hasMessageContaining("Its folder does not exist.");
    }
}
