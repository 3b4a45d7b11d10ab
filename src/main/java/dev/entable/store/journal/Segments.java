package dev.entable.store.journal;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** The segments of one world's journal. Each is a run of frames, and is known by the place at which it starts. */
public interface Segments {
    /** The starts of all that there are, in any order. */
    List<JournalMark> list() throws IOException;

    InputStream read(JournalMark start) throws IOException;

    /** Whether a crash can leave part of a frame, which it cannot where a frame is one transaction. */
    boolean canTear();

    /** Where they are, for messages. */
    String place();
}
