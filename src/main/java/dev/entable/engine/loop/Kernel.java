package dev.entable.engine.loop;

import dev.entable.engine.storage.Page;

/** The inner loop of {@code update} for records. */
interface Kernel {
    /** Updates a batch's entities until the function destroys something, and returns how many it has done. */
    int run(UpdateLoop loop, Object function, Page written, int size);
}
