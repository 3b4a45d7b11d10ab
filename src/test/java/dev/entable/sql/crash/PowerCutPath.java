package dev.entable.sql.crash;

import dev.entable.sql.crash.PowerCutDisk.Operation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;

/** A file system for H2 that reports every change of the real files below it. It reports syncs and skips them. */
public final class PowerCutPath extends FilePathWrapper {
    private static final String SCHEME = "powercut";

    static volatile Consumer<Operation> listener = operation -> {};

    static {
        FilePath.register(new PowerCutPath());
    }

    static String of(Path path) {
        return SCHEME + ":" + path;
    }

    @Override
    public String getScheme() {
        return SCHEME;
    }

    @Override
    public void createDirectory() {
        super.createDirectory();
        listener.accept(new PowerCutDisk.Create(path(), true));
    }

    @Override
    public void delete() {
        boolean existed = exists();
        super.delete();
        if (existed) {
            listener.accept(new PowerCutDisk.Delete(path()));
        }
    }

    @Override
    public void moveTo(FilePath target, boolean atomicReplace) {
        throw new UnsupportedOperationException("The simulated disk cannot rename.");
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        boolean existed = exists();
        FileChannel file = super.open(mode);
        Path path = path();
        if (!existed) {
            listener.accept(new PowerCutDisk.Create(path, false));
        }
        return new FileBaseDefault() {
            @Override
            public int write(ByteBuffer source, long position) throws IOException {
                ByteBuffer before = source.duplicate();
                byte[] written = new byte[file.write(source, position)];
                before.get(written);
                listener.accept(new PowerCutDisk.Write(path, Math.toIntExact(position), written));
                return written.length;
            }

            @Override
            protected void implTruncate(long size) throws IOException {
                file.truncate(size);
                listener.accept(new PowerCutDisk.Truncate(path, Math.toIntExact(size)));
            }

            @Override
            public void force(boolean metaData) {
                listener.accept(new PowerCutDisk.Sync(path));
            }

            @Override
            public int read(ByteBuffer target, long position) throws IOException {
                return file.read(target, position);
            }

            @Override
            public long size() throws IOException {
                return file.size();
            }

            @Override
            public FileLock tryLock(long position, long size, boolean shared) throws IOException {
                return file.tryLock(position, size, shared);
            }

            @Override
            protected void implCloseChannel() throws IOException {
                file.close();
            }
        };
    }

    private Path path() {
        return Path.of(getBase().toString());
    }
}
