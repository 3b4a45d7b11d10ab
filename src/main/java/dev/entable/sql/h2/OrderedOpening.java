package dev.entable.sql.h2;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.channels.FileChannel;
import java.util.Map;
import java.util.Properties;
import org.h2.engine.ConnectionInfo;
import org.h2.engine.Database;
import org.h2.engine.Engine;
import org.h2.message.DbException;
import org.h2.mvstore.FileStore;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;
import org.h2.mvstore.SingleFileStore;
import org.h2.util.NetworkConnectionInfo;
import org.jspecify.annotations.Nullable;

/**
 * A request for a connection that puts an {@link OrderedChannel} between H2 and its file.
 *
 * <p>H2 writes while it creates or recovers a database, and only a prefix of the path gets a channel in that early. But
 * it finds an open database by its path, and a host program's connection has no prefix. So only the constructor of the
 * database is told the prefix, and the name is put right afterwards. H2 has no API for this.
 */
final class OrderedOpening extends ConnectionInfo {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    OrderedOpening(String url, Properties settings) {
        super(url, settings, null, null);
    }

    @Override
    public String getName() {
        boolean opensFile = isPersistent() && STACK.getCallerClass() == Database.class;
        return opensFile ? OrderedPath.of(super.getName()) : super.getName();
    }

    /** H2 asks for this when it has opened a database that has users, before it may refuse one and close again. */
    @Override
    public String getUserName() {
        adoptDatabase();
        return super.getUserName();
    }

    /** H2 asks for this before it applies the settings of a connection. */
    @Override
    public @Nullable NetworkConnectionInfo getNetworkConnectionInfo() {
        adoptDatabase();
        return super.getNetworkConnectionInfo();
    }

    private void adoptDatabase() {
        Database database = isPersistent() ? openDatabase() : null;
        if (database == null) {
            return;
        }
        if (!database.getName().equals(super.getName())) {
            set(Database.class, "databaseName", database, super.getName());
        }
        MVStore store = database.getStore().getMvStore();
        if (store.isClosed() || store.isReadOnly() || isAdopted(store.getFileStore())) {
            return;
        }
        try {
            store.executeFilestoreOperation(() -> adopt(store.getFileStore()));
        } catch (RuntimeException e) {
            database.shutdownImmediately();
            throw DbException.convert(e);
        }
    }

    private @Nullable Database openDatabase() {
        Map<?, ?> databases = (Map<?, ?>) get(Engine.class, "DATABASES", null);
        Object holder;
        synchronized (databases) {
            holder = databases.get(super.getName());
        }
        return holder == null ? null : (Database) get(holder.getClass(), "database", holder);
    }

    private static boolean isAdopted(FileStore<?> file) {
        OrderedChannel channel = channelOf(file);
        return channel != null && channel.keepsHeaderCurrent();
    }

    private static void adopt(FileStore<?> file) {
        OrderedChannel channel = channelOf(file);
        if (channel == null) {
            // The host program opened the database.
            channel = new OrderedChannel((FileChannel) get(SingleFileStore.class, "fileChannel", file));
            set(SingleFileStore.class, "fileChannel", file, channel);
        }
        channel.keepCurrent(file.getStoreHeader());
        // H2 would leave the mark on disk until it has written a chunk. If it finds the mark and a dead chunk
        // overwritten, it goes back to a version older than that chunk.
        file.getStoreHeader().remove(OrderedChannel.CLEAN_MARK);
        try {
            Method writeHeader = RandomAccessStore.class.getDeclaredMethod("writeStoreHeader");
            writeHeader.setAccessible(true);
            writeHeader.invoke(file);
        } catch (ReflectiveOperationException e) {
            throw DbException.convert(e);
        }
    }

    private static @Nullable OrderedChannel channelOf(FileStore<?> file) {
        if (get(SingleFileStore.class, "fileChannel", file) instanceof OrderedChannel plain) {
            return plain;
        }
        return get(SingleFileStore.class, "originalFileChannel", file) instanceof OrderedChannel encrypted
                ? encrypted
                : null;
    }

    @SuppressWarnings("NullAway") // As Field.get, which leaves it to the caller to know the field.
    private static Object get(Class<?> type, String name, @Nullable Object owner) {
        try {
            return field(type, name).get(owner);
        } catch (ReflectiveOperationException e) {
            throw DbException.convert(e);
        }
    }

    private static void set(Class<?> type, String name, Object owner, Object value) {
        try {
            field(type, name).set(owner, value);
        } catch (ReflectiveOperationException e) {
            throw DbException.convert(e);
        }
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
