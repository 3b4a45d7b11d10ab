package dev.entable.store;

/**
 * A thread that serves a store. It is a daemon, as whatever was acknowledged is on disk without it. Nothing can interrupt
 * it, so a store may do its I/O on it instead of handing that over.
 */
public final class StoreThread extends Thread {
    private StoreThread(String name, Runnable work) {
        super(work, name);
        setDaemon(true);
    }

    /** Starts one. */
    public static Thread launch(String name, Runnable work) {
        Thread thread = new StoreThread(name, work);
        thread.start();
        return thread;
    }

    /** Does nothing: an interrupt during file I/O would close an H2 database for everyone. */
    @Override
    public void interrupt() {}
}
