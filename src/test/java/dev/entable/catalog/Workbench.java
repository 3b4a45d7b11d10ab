package dev.entable.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.entable.Entable;
import dev.entable.Options;
import dev.entable.World;
import dev.entable.definitions.DefinitionDocument;
import dev.entable.definitions.DefinitionWriter;
import dev.entable.document.JsonOutput;
import dev.entable.document.Node;
import dev.entable.model.DefineOption;
import dev.entable.model.DefineReport;
import dev.entable.model.EntableException;
import dev.entable.model.EntityId;
import dev.entable.model.Field;
import dev.entable.model.Limit;
import dev.entable.model.Limits;
import dev.entable.model.ResolvedAssemblage;
import dev.entable.model.Values;
import dev.entable.world.Entity;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** A world in memory, with short ways to define it in YAML and to look at what it spawns. */
final class Workbench implements AutoCloseable {
    final Entable store;
    final World world;

    Workbench() {
        this(Options.inMemory());
    }

    Workbench(Limit limit, long value) {
        this(Options.inMemory().withLimits(Limits.DEFAULT.with(limit, value)));
    }

    private Workbench(Options options) {
        store = Entable.open(options);
        world = store.world("main");
    }

    DefineReport apply(String yaml, DefineOption... options) {
        return apply(yaml, Node.Syntax.YAML, options);
    }

    private DefineReport apply(String text, Node.Syntax syntax, DefineOption... options) {
        Node document = Node.parse(text.getBytes(StandardCharsets.UTF_8), syntax, "", Limits.DEFAULT);
        return DefinitionDocument.of(document).applyTo(world::define, options);
    }

    DefineReport applyExport(DefineOption... options) throws IOException {
        byte[] export =
                JsonOutput.toBytes(DefinitionWriter.definitions(world.view().definitions()));
        return apply(new String(export, StandardCharsets.UTF_8), Node.Syntax.JSON, options);
    }

    /** The refusal of some definitions, which must have changed nothing. */
    EntableException refusal(String yaml, DefineOption... options) {
        return refusal(() -> apply(yaml, options));
    }

    EntableException refusal(Runnable change) {
        String before = save();
        EntableException refusal = catchThrowableOfType(EntableException.class, change::run);
        assertThat(refusal).as("the refusal").isNotNull();
        assertThat(save()).isEqualTo(before);
        return refusal;
    }

    EntityId spawn(String assemblage) {
        return world.write(tx -> tx.spawn(assemblage).id());
    }

    EntityId spawn(String component, Values values) {
        return world.write(tx -> tx.spawn().set(component, values).id());
    }

    Entity entity(EntityId id) {
        return world.view().entity(id);
    }

    Object value(EntityId id, String component, String field) {
        return entity(id).get(component).asMap().get(field);
    }

    Field field(String component, String field) {
        return world.view().component(component).definition().findField(field).orElseThrow();
    }

    ResolvedAssemblage resolve(String assemblage, String... childKeys) {
        ResolvedAssemblage resolved = world.view().resolve(assemblage);
        for (String key : childKeys) {
            resolved = resolved.children().get(key);
        }
        return resolved;
    }

    String save() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(world.view(), out);
        return out.toString(StandardCharsets.UTF_8);
    }

    /** Another world, loaded from a save of this one. */
    World reloaded() {
        store.load("copy", new ByteArrayInputStream(save().getBytes(StandardCharsets.UTF_8)));
        return store.existing("copy");
    }

    @Override
    public void close() {
        store.close();
    }
}
