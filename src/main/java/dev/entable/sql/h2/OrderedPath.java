package dev.entable.sql.h2;

import java.io.IOException;
import java.nio.channels.FileChannel;
import org.h2.engine.Constants;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;

/** A path under which H2 opens its file as an {@link OrderedChannel}. Public because H2 makes its instances. */
public final class OrderedPath extends FilePathWrapper {
    private static final String SCHEME = "entable";

    static {
        FilePath.register(new OrderedPath());
    }

    static String of(String path) {
        return SCHEME + ":" + path;
    }

    @Override
    public String getScheme() {
        return SCHEME;
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        FileChannel file = getBase().open(mode);
        if (mode.equals("r") || !name.endsWith(Constants.SUFFIX_MV_FILE)) {
            return file;
        }
        // Any folder above a new file may be new too.
        boolean isNew = getBase().size() == 0;
        for (FilePath folder = getBase().getParent(); folder != null; folder = isNew ? folder.getParent() : null) {
            JournalFiles.syncFolder(folder.toString());
        }
        return new OrderedChannel(file);
    }
}
