package dev.entable.store;

/** A daemon thread that nothing can interrupt, so a store may do its I/O on it instead of handing that over. */
public final class StoreThread extends Thread {
    public StoreThread(String name, Runnable work) {
        super(work, name);
        setDaemon(true);
    }

    /** Does nothing: an interrupt during file I/O would close an H2 database for everyone. */
    @Override
    public void interrupt() {}
}
