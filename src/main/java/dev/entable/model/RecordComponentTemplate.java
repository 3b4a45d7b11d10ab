package dev.entable.model;

import java.lang.invoke.MutableCallSite;

/**
 * The component of a record. It runs only as a hidden copy, whose field the JIT trusts: where a game keeps a component
 * in a constant, reading it is then inlined, and allocates no record.
 */
final class RecordComponentTemplate<T> extends Component<T> {
    private final MutableCallSite reader;

    RecordComponentTemplate(Component<T> plain, MutableCallSite reader) {
        super(plain);
        this.reader = reader;
    }

    @Override
    public MutableCallSite reader() {
        return reader;
    }
}
