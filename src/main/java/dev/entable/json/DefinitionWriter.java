package dev.entable.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.entable.model.Assemblage;
import dev.entable.model.DefineReport;
import dev.entable.model.Definitions;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.world.ComponentStatus;
import java.io.IOException;

/** Writes definitions in the shapes that REST answers with, all of which {@link DefinitionDocument} accepts. */
public final class DefinitionWriter {
    private DefinitionWriter() {}

    /** One component, with its name, table and count, and each field in its long form with its column. */
    public static void component(JsonGenerator out, ComponentStatus component) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** One assemblage as written, with its name, {@code resolved} and {@code origins}. */
    public static void assemblage(JsonGenerator out, Assemblage written, ResolvedAssemblage resolved)
            throws IOException {
        throw new UnsupportedOperationException();
    }

    /** The export: {@code {components: {...}, assemblages: {...}}}. */
    public static void definitions(JsonGenerator out, Definitions definitions) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** {@code {created, updated, unchanged}}. */
    public static void report(JsonGenerator out, DefineReport report) throws IOException {
        throw new UnsupportedOperationException();
    }
}
