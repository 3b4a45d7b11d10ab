package dev.entable.save;

import dev.entable.model.EntableException;
import dev.entable.model.ErrorCode;
import dev.entable.text.LazyLogger;
import dev.entable.text.Wording;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;

/** Puts a save in a file so that only a whole one ever has the file's name. */
public final class SaveFile {
    /** Writes a save's plain bytes. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final System.Logger LOG = new LazyLogger(SaveFile.class);
    private static final int BUFFER = 1 << 16;

    private SaveFile() {}

    /** Writes beside the file, gzipped if its name ends in {@code .gz}, syncs, and renames. Fails as FILE_ERROR. */
    public static void replace(Path file, Content content) {
        boolean gzip = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        try {
            if (Files.isDirectory(file)) {
                throw new FileSystemException(file.toString(), null, "It is a folder");
            } else if (Files.isRegularFile(file)) {
                // A symbolic link keeps pointing at the save.
                swap(file.toRealPath(), gzip, content);
            } else if (Files.exists(file)) {
                // A pipe or a device cannot be replaced, only written to.
                try (OutputStream out = Files.newOutputStream(file)) {
                    write(out, gzip, content);
                }
            } else {
                swap(file.toAbsolutePath(), gzip, content);
            }
        } catch (IOException e) {
            throw failure(file, e);
        } catch (UncheckedIOException e) {
            throw failure(file, Objects.requireNonNull(e.getCause()));
        }
    }

    private static void swap(Path file, boolean gzip, Content content) throws IOException {
        Path partial = Files.createFile(file.resolveSibling(".entable-" + UUID.randomUUID() + ".partial"));
        try {
            try (FileOutputStream out = new FileOutputStream(partial.toFile())) {
                PosixFileAttributeView old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
                if (old != null && Files.exists(file)) {
                    Files.setPosixFilePermissions(partial, old.readAttributes().permissions());
                }
                write(out, gzip, content);
                out.getFD().sync();
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
        syncFolder(file.resolveSibling("."));
    }

    private static void write(OutputStream out, boolean gzip, Content content) throws IOException {
        if (gzip) {
            GZIPOutputStream packed = new GZIPOutputStream(out, BUFFER);
            content.writeTo(packed);
            packed.finish();
        } else {
            content.writeTo(out);
        }
    }

    /** Makes the new name survive a power cut, where the system allows that; Windows does not. */
    private static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException e) {
            LOG.log(System.Logger.Level.DEBUG, "The folder of a save cannot be synced.", e);
        }
    }

    private static EntableException failure(Path file, IOException cause) {
        String reason = cause instanceof FileSystemException refusal ? refusal.getReason() : cause.getMessage();
        if (cause instanceof NoSuchFileException) {
            reason = "Its folder does not exist";
        } else if (cause instanceof AccessDeniedException) {
            reason = "Permission is denied";
        }
        return new EntableException(
                ErrorCode.FILE_ERROR,
                "The save cannot be written to '" + Wording.printable(file.toString(), 1024) + "'. "
                        + Wording.printable(Objects.requireNonNullElse(reason, cause.toString()), 200)
                        + ". Name a file in a folder that you may write to and that has room.",
                cause);
    }
}
