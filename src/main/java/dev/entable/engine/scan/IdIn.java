package dev.entable.engine.scan;

/** The entity's id is one of some. The roster finds them, so it needs no index. */
public record IdIn(KeySet ids) implements Clause {
    /** The clause that holds for no entity. */
    static final IdIn NONE = new IdIn(new KeySet(new long[0]));

    @Override
    public boolean test(Pages pages, int block, int slot) {
        return ids.contains(pages.roster().block(block).id(slot));
    }
}
