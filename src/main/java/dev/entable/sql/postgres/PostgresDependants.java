package dev.entable.sql.postgres;

import dev.entable.sql.jdbc.WorldSchema;
import dev.entable.text.Wording;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds what users have attached to a world's tables: views, triggers, grants, indexes, publications and the like. */
final class PostgresDependants {
    /** The number that stands for a whole table where PostgreSQL expects that of a column. */
    static final int WHOLE_TABLE = 0;

    /** Whether the object {@code d} is one that tables have without a user: a default, a key, the guard and so on. */
    private static final String OURS = """
            (d.classid = 'pg_attrdef'::regclass
             OR d.classid = 'pg_class'::regclass AND EXISTS (SELECT FROM pg_class WHERE oid = d.objid
               AND (relnamespace::regnamespace::text = 'pg_toast' OR relname = 'flyway_schema_history_s_idx'
                 OR starts_with(relname, 'entable_audit_by_')))
             OR d.classid = 'pg_constraint'::regclass
               AND EXISTS (SELECT FROM pg_constraint WHERE oid = d.objid AND contype IN ('p', 'n'))
             OR d.classid = 'pg_trigger'::regclass
               AND EXISTS (SELECT FROM pg_trigger WHERE oid = d.objid AND tgname = 'entable_guard'))""";

    private static final String TABLES_IN_USE = """
            SELECT relname FROM pg_class c WHERE relnamespace = to_regnamespace(?) AND relkind = 'r' AND (
              relacl IS NOT NULL OR relrowsecurity OR pg_get_userbyid(relowner) <> current_user
              OR relreplident <> 'd' AND relhasindex
              OR EXISTS (SELECT FROM pg_attribute WHERE attrelid = c.oid AND attacl IS NOT NULL)
              OR EXISTS (SELECT FROM pg_description WHERE objoid = c.oid AND classoid = 'pg_class'::regclass)
              OR EXISTS (SELECT FROM pg_publication WHERE puballtables)
              OR EXISTS (SELECT FROM pg_publication_namespace WHERE pnnspid = relnamespace)
              OR EXISTS (SELECT FROM pg_depend d
                WHERE refclassid = 'pg_type'::regclass AND refobjid = reltype AND deptype <> 'i')
              OR EXISTS (SELECT FROM pg_depend d
                WHERE refclassid = 'pg_class'::regclass AND refobjid = c.oid AND deptype <> 'i' AND NOT %s))""".formatted(OURS);

    /**
     * Follows dependencies as {@code DROP ... CASCADE} does. An internal one, such as that of a view's rule on its
     * view, is followed both ways, and only the whole is named.
     */
    private static final String CASCADE = """
            WITH RECURSIVE target AS (SELECT 'pg_class'::regclass::oid AS classid, to_regclass(?)::oid AS objid, ?::int AS objsubid),
            lost AS (
              SELECT * FROM target
              UNION
              SELECT next.* FROM lost, LATERAL (
                SELECT classid, objid, objsubid FROM pg_depend
                WHERE refclassid = lost.classid AND refobjid = lost.objid AND lost.objsubid IN (0, refobjsubid)
                UNION ALL
                SELECT refclassid, refobjid, refobjsubid FROM pg_depend
                WHERE classid = lost.classid AND objid = lost.objid AND objsubid = lost.objsubid AND deptype = 'i') next)
            SELECT pg_describe_object(classid, objid, objsubid) FROM (TABLE lost EXCEPT TABLE target) d
            WHERE NOT %s AND NOT EXISTS (
              SELECT FROM pg_depend WHERE classid = d.classid AND objid = d.objid AND deptype = 'i')
            UNION
            SELECT 'the grant to ' || CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
            FROM target JOIN pg_class c ON c.oid = objid, LATERAL (
              SELECT relacl WHERE objsubid = 0
              UNION ALL
              SELECT attacl FROM pg_attribute WHERE attrelid = objid AND objsubid IN (0, attnum)) AS lists (acl),
              aclexplode(acl)
            WHERE grantee <> relowner
            ORDER BY 1""".formatted(OURS);

    /** PostgreSQL does not track what the body of a function uses, so this looks for the column's name in it. */
    private static final String TRIGGERS_NAMING = """
            SELECT tgname FROM pg_trigger JOIN pg_proc ON pg_proc.oid = tgfoid
            WHERE tgrelid = to_regclass(?) AND NOT tgisinternal AND tgname <> 'entable_guard'
              AND ? = ANY (regexp_split_to_array(lower(prosrc), '\\W+')) ORDER BY 1""";

    private PostgresDependants() {}

    /** The tables to which users have attached something that dropping and recreating them would lose. */
    static Set<String> tablesInUse(WorldSchema schema) throws SQLException {
        return new HashSet<>(schema.session().query(TABLES_IN_USE, row -> row.getString(1), schema.name()));
    }

    /** One sentence for each object that goes when a table or one of its columns does, which {@code what} names. */
    static List<String> lostWith(WorldSchema schema, String table, int column, String what) throws SQLException {
        return schema.session()
                .query(
                        CASCADE,
                        row -> Wording.printable(what, 200) + " also drops " + Wording.printable(row.getString(1), 300)
                                + ".",
                        schema.name() + "." + PostgresSession.quoted(table),
                        column);
    }

    /** One sentence for each trigger that seems to use a column whose name will be gone. */
    static List<String> triggersNaming(WorldSchema schema, String table, String column) throws SQLException {
        return schema.session()
                .query(
                        TRIGGERS_NAMING,
                        row -> "The function of the trigger " + Wording.quote(row.getString(1)) + " on " + schema.name()
                                + "." + table + " names the column " + Wording.quote(column) + ", which this change"
                                + " renames or drops. Mend the function, or commits to that table will fail.",
                        schema.name() + "." + PostgresSession.quoted(table),
                        column);
    }
}
