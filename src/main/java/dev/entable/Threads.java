package dev.entable;

/** Starts the threads that serve a store. They are daemons: whatever was acknowledged is on disk without them. */
final class Threads {
    private Threads() {}

    static Thread start(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
