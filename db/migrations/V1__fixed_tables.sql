-- The fixed tables of one world's schema, on H2 and PostgreSQL alike. Each component's k_ table is
-- made at run time. Names are unquoted so that they can be queried without quotes.

CREATE TABLE world (
  format_version    INTEGER NOT NULL,
  tick              BIGINT DEFAULT 0 NOT NULL,
  next_entity_id    BIGINT DEFAULT 1 NOT NULL,
  seed              BIGINT DEFAULT 0 NOT NULL,
  tick_rate         DOUBLE PRECISION DEFAULT 60 NOT NULL,
  game              VARCHAR,
  game_version      INTEGER,
  -- The remaining columns describe this copy of the world. A save leaves them out.
  epoch             BIGINT DEFAULT 1 NOT NULL,
  running           BOOLEAN DEFAULT FALSE NOT NULL,
  history           INTEGER DEFAULT 0 NOT NULL,
  may_lose_ticks    BOOLEAN DEFAULT FALSE NOT NULL,
  last_error_system VARCHAR,
  last_error_tick   BIGINT,
  last_error_cause  VARCHAR
);

CREATE TABLE disabled_system (
  debug_label VARCHAR NOT NULL PRIMARY KEY
);

CREATE TABLE component (
  component_id         INTEGER NOT NULL PRIMARY KEY,
  debug_label          VARCHAR NOT NULL,
  description          VARCHAR DEFAULT '' NOT NULL,
  knowledge_table_name VARCHAR NOT NULL,
  singleton            BOOLEAN DEFAULT FALSE NOT NULL,
  owned_by_game        BOOLEAN DEFAULT FALSE NOT NULL
);

CREATE TABLE component_field (
  component_id  INTEGER NOT NULL,
  position      INTEGER NOT NULL,
  debug_label   VARCHAR NOT NULL,
  column_name   VARCHAR NOT NULL,
  field_type    VARCHAR NOT NULL,
  default_value VARCHAR,
  on_destroy    VARCHAR,
  description   VARCHAR DEFAULT '' NOT NULL,
  inferred      BOOLEAN DEFAULT FALSE NOT NULL,
  PRIMARY KEY (component_id, position)
);

CREATE TABLE component_enum_value (
  component_id INTEGER NOT NULL,
  field_name   VARCHAR NOT NULL,
  position     INTEGER NOT NULL,
  debug_label  VARCHAR NOT NULL,
  PRIMARY KEY (component_id, field_name, position)
);

CREATE TABLE assemblage (
  assemblage_id INTEGER NOT NULL PRIMARY KEY,
  debug_label   VARCHAR NOT NULL,
  description   VARCHAR DEFAULT '' NOT NULL,
  follows_game  BOOLEAN DEFAULT FALSE NOT NULL
);

CREATE TABLE assemblage_parent (
  assemblage_id INTEGER NOT NULL,
  position      INTEGER NOT NULL,
  parent_id     INTEGER NOT NULL,
  PRIMARY KEY (assemblage_id, position)
);

CREATE TABLE assemblage_component (
  assemblage_id INTEGER NOT NULL,
  component_id  INTEGER NOT NULL,
  position      INTEGER DEFAULT 0 NOT NULL,
  removed       BOOLEAN DEFAULT FALSE NOT NULL,
  PRIMARY KEY (assemblage_id, component_id)
);

CREATE TABLE assemblage_value (
  assemblage_id INTEGER NOT NULL,
  component_id  INTEGER NOT NULL,
  field_name    VARCHAR NOT NULL,
  field_value   VARCHAR,
  PRIMARY KEY (assemblage_id, component_id, field_name)
);

-- child_id counts an assemblage's children from 1, depth first, in the order written.
CREATE TABLE assemblage_child (
  assemblage_id       INTEGER NOT NULL,
  child_id            INTEGER NOT NULL,
  parent_child_id     INTEGER,
  debug_label         VARCHAR NOT NULL,
  child_assemblage_id INTEGER,
  removed             BOOLEAN DEFAULT FALSE NOT NULL,
  PRIMARY KEY (assemblage_id, child_id)
);

CREATE TABLE assemblage_child_component (
  assemblage_id INTEGER NOT NULL,
  child_id      INTEGER NOT NULL,
  component_id  INTEGER NOT NULL,
  position      INTEGER DEFAULT 0 NOT NULL,
  removed       BOOLEAN DEFAULT FALSE NOT NULL,
  PRIMARY KEY (assemblage_id, child_id, component_id)
);

CREATE TABLE assemblage_child_value (
  assemblage_id INTEGER NOT NULL,
  child_id      INTEGER NOT NULL,
  component_id  INTEGER NOT NULL,
  field_name    VARCHAR NOT NULL,
  field_value   VARCHAR,
  PRIMARY KEY (assemblage_id, child_id, component_id, field_name)
);

CREATE TABLE entity (
  entity_id     BIGINT NOT NULL PRIMARY KEY,
  debug_label   VARCHAR,
  active        BOOLEAN DEFAULT TRUE NOT NULL,
  assemblage_id INTEGER
);

CREATE TABLE entity_component_knowledge (
  entity_id    BIGINT NOT NULL,
  component_id INTEGER NOT NULL,
  knowledge_id BIGINT NOT NULL,
  PRIMARY KEY (entity_id, component_id)
);

-- Empty, except while tables are being switched. A row says that a table is to be dropped and, if
-- staged_name is set, that the table of that name takes its place. Opening a world finishes this.
CREATE TABLE entable_pending (
  table_name  VARCHAR NOT NULL PRIMARY KEY,
  staged_name VARCHAR
);
