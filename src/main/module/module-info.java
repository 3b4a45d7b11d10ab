/**
 * The library. The build adds this to the thin jar without compiling against it, so the server and the command line,
 * which run from the self-contained jar, need no modules of their own. It is open for Flyway, which reads the
 * migrations and creates its logger by reflection.
 */
open module dev.entable {
    requires com.fasterxml.jackson.databind;
    requires com.fasterxml.jackson.dataformat.csv;
    requires com.h2database;
    requires flyway.core;
    requires flyway.database.postgresql;
    requires static java.compiler;
    requires java.sql;
    requires jdk.management;
    requires transitive org.jspecify;
    requires org.pcollections;
    requires org.postgresql.jdbc;
    requires org.snakeyaml.engine;

    exports dev.entable;
    exports dev.entable.model;
    exports dev.entable.world;

    uses dev.entable.world.GameProvider;

    provides dev.entable.world.GameProvider with
            dev.entable.games.arena.Arena,
            dev.entable.games.bomberman.Bomberman,
            dev.entable.games.bounce.Bounce,
            dev.entable.games.life.Life;
}
