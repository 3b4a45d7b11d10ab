package dev.entable.save.read;

/** A table's name in a statement. {@code schema} is empty where there is none. */
record TableName(String schema, String table) {
    static TableName read(SaveLexer lexer) {
        String schema = "";
        String table = lexer.name();
        while (lexer.take('.')) {
            schema = table;
            table = lexer.name();
        }
        return new TableName(schema, table);
    }

    /** Whether Entable, Flyway or SQLite keeps this table for itself, so that it is no part of the world's state. */
    boolean isHousekeeping() {
        return table.startsWith("entable_") || table.startsWith("sqlite_") || table.equals("flyway_schema_history");
    }
}
