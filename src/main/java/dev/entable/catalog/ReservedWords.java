package dev.entable.catalog;

import java.util.Set;

/** The words that cannot be a bare column name in at least one of H2 2.4, PostgreSQL 15 to 18 and SQLite. */
final class ReservedWords {
    private static final String H2 = """
            _rowid_ all and any array as asymmetric authorization between case cast check constraint cross
            current_catalog current_date current_path current_role current_schema current_time current_timestamp
            current_user day default distinct else end except exists false fetch for foreign from full group having hour
            if in inner intersect interval is join key left like limit localtime localtimestamp minus minute month
            natural not null offset on or order primary qualify right row rownum second select session_user set some
            symmetric system_user table to top true uescape union unique unknown user using value values when where
            window with year
            """;

    private static final String POSTGRESQL = """
            analyse analyze asc binary both collate collation column concurrently create deferrable desc do freeze grant
            ilike initially into isnull lateral leading notnull only outer overlaps placing references returning similar
            tablesample then trailing variadic verbose
            """;

    private static final String SQLITE = """
            add alter autoincrement commit delete drop escape index insert nothing raise transaction update
            """;

    private static final String SYSTEM_COLUMNS = "cmax cmin ctid tableoid xmax xmin knowledge_id";

    // Each list leaves out the words of those above it.
    private static final Set<String> WORDS = Set.of((H2 + POSTGRESQL + SQLITE + SYSTEM_COLUMNS).split("\\s+", -1));

    private ReservedWords() {}

    static boolean contains(String word) {
        return WORDS.contains(word);
    }
}
