package dev.entable.sql.select;

import dev.entable.model.Limits;

/** What all parts of one query share while it is checked and written anew. */
record Translation(WorldTables tables, Dialect dialect, Budget budget, Limits limits) {}
