package dev.entable.cli.backend;

import dev.entable.LoadOption;
import dev.entable.LoadReport;
import dev.entable.MergeReport;
import dev.entable.definitions.DefinitionDocument;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.SqlResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the commands need of a store, be it a database opened here or a running server. */
public interface Backend extends AutoCloseable {
    /** Where the worlds are, to end a sentence with: "on the server at ...". */
    String place();

    /** The stored worlds; none if the database does not exist. */
    List<String> worldNames();

    void create(String world);

    void delete(String world);

    DefineReport apply(String world, DefinitionDocument document, DefineOption... options);

    /** Runs ticks and gives the number of the last. */
    long tick(String world, int count);

    /** Writes a complete save, of the whole world if {@code part} is null, or fails. */
    void save(String world, @Nullable PartChoice part, OutputStream out) throws IOException;

    LoadReport load(String world, InputStream save, LoadOption... options);

    MergeReport merge(String world, InputStream save, LoadOption... options);

    SqlResult sql(String world, String select);

    /** The outcome of an UPDATE or a DELETE: the tick after which it ran, and how many rows it matched. */
    record Written(long tick, long count) {}

    Written sqlWrite(String world, String sql, boolean dryRun);

    @Override
    void close();
}
