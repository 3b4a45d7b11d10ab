-- An Entable world. This file runs unchanged in H2, PostgreSQL and SQLite.

CREATE TABLE world (
  format_version INTEGER NOT NULL,
  tick BIGINT DEFAULT 0 NOT NULL,
  next_entity_id BIGINT DEFAULT 1 NOT NULL,
  seed BIGINT DEFAULT 0 NOT NULL,
  tick_rate DOUBLE PRECISION DEFAULT 60.0 NOT NULL,
  game VARCHAR,
  game_version INTEGER,
  partial BOOLEAN DEFAULT FALSE NOT NULL
);

CREATE TABLE disabled_system (
  debug_label VARCHAR NOT NULL,
  PRIMARY KEY (debug_label)
);

CREATE TABLE component (
  component_id INTEGER NOT NULL,
  debug_label VARCHAR NOT NULL,
  description VARCHAR DEFAULT '' NOT NULL,
  knowledge_table_name VARCHAR NOT NULL,
  singleton BOOLEAN DEFAULT FALSE NOT NULL,
  owned_by_game BOOLEAN DEFAULT FALSE NOT NULL,
  transient BOOLEAN DEFAULT FALSE NOT NULL,
  audited BOOLEAN DEFAULT FALSE NOT NULL,
  PRIMARY KEY (component_id)
);

CREATE TABLE component_field (
  component_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  debug_label VARCHAR NOT NULL,
  column_name VARCHAR NOT NULL,
  field_type VARCHAR NOT NULL,
  default_value VARCHAR,
  on_destroy VARCHAR,
  description VARCHAR DEFAULT '' NOT NULL,
  inferred BOOLEAN DEFAULT FALSE NOT NULL,
  optional BOOLEAN DEFAULT FALSE NOT NULL,
  merge BOOLEAN DEFAULT FALSE NOT NULL,
  PRIMARY KEY (component_id, position)
);

CREATE TABLE component_enum_value (
  component_id INTEGER NOT NULL,
  field_name VARCHAR NOT NULL,
  position INTEGER NOT NULL,
  debug_label VARCHAR NOT NULL,
  PRIMARY KEY (component_id, field_name, position)
);

CREATE TABLE assemblage (
  assemblage_id INTEGER NOT NULL,
  debug_label VARCHAR NOT NULL,
  description VARCHAR DEFAULT '' NOT NULL,
  follows_game BOOLEAN DEFAULT FALSE NOT NULL,
  transient BOOLEAN DEFAULT FALSE NOT NULL,
  PRIMARY KEY (assemblage_id)
);

CREATE TABLE assemblage_parent (
  assemblage_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  parent_id INTEGER NOT NULL,
  PRIMARY KEY (assemblage_id, position)
);

CREATE TABLE assemblage_component (
  assemblage_id INTEGER NOT NULL,
  component_id INTEGER NOT NULL,
  position INTEGER DEFAULT 0 NOT NULL,
  removed BOOLEAN DEFAULT FALSE NOT NULL,
  PRIMARY KEY (assemblage_id, component_id)
);

CREATE TABLE assemblage_value (
  assemblage_id INTEGER NOT NULL,
  component_id INTEGER NOT NULL,
  field_name VARCHAR NOT NULL,
  field_value VARCHAR,
  PRIMARY KEY (assemblage_id, component_id, field_name)
);

CREATE TABLE assemblage_child (
  assemblage_id INTEGER NOT NULL,
  child_id INTEGER NOT NULL,
  parent_child_id INTEGER,
  debug_label VARCHAR NOT NULL,
  child_assemblage_id INTEGER,
  removed BOOLEAN DEFAULT FALSE NOT NULL,
  transient BOOLEAN DEFAULT FALSE NOT NULL,
  PRIMARY KEY (assemblage_id, child_id)
);

CREATE TABLE assemblage_child_component (
  assemblage_id INTEGER NOT NULL,
  child_id INTEGER NOT NULL,
  component_id INTEGER NOT NULL,
  position INTEGER DEFAULT 0 NOT NULL,
  removed BOOLEAN DEFAULT FALSE NOT NULL,
  PRIMARY KEY (assemblage_id, child_id, component_id)
);

CREATE TABLE assemblage_child_value (
  assemblage_id INTEGER NOT NULL,
  child_id INTEGER NOT NULL,
  component_id INTEGER NOT NULL,
  field_name VARCHAR NOT NULL,
  field_value VARCHAR,
  PRIMARY KEY (assemblage_id, child_id, component_id, field_name)
);

CREATE TABLE entity (
  entity_id BIGINT NOT NULL,
  debug_label VARCHAR,
  active BOOLEAN DEFAULT TRUE NOT NULL,
  assemblage_id INTEGER,
  PRIMARY KEY (entity_id)
);

CREATE TABLE entity_component_knowledge (
  entity_id BIGINT NOT NULL,
  component_id INTEGER NOT NULL,
  knowledge_id BIGINT NOT NULL,
  PRIMARY KEY (entity_id, component_id)
);

CREATE TABLE k_every (
  knowledge_id BIGINT NOT NULL,
  int INTEGER DEFAULT -7 NOT NULL,
  long BIGINT DEFAULT 9007199254740993 NOT NULL,
  float REAL DEFAULT 0.1 NOT NULL,
  double DOUBLE PRECISION DEFAULT 'NaN' NOT NULL,
  bool BOOLEAN DEFAULT TRUE NOT NULL,
  text VARCHAR DEFAULT 'o''clock' NOT NULL,
  enum VARCHAR DEFAULT 'smoke' NOT NULL,
  entity BIGINT,
  json VARCHAR DEFAULT '[1]',
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_tag (
  knowledge_id BIGINT NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_bag (
  knowledge_id BIGINT NOT NULL,
  items VARCHAR DEFAULT '[]' NOT NULL,
  count INTEGER DEFAULT 7,
  serial BIGINT,
  wear REAL,
  weight DOUBLE PRECISION DEFAULT 0.5,
  open BOOLEAN,
  note VARCHAR,
  lock VARCHAR,
  style VARCHAR,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_purse (
  knowledge_id BIGINT NOT NULL,
  gold BIGINT DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_vip (
  knowledge_id BIGINT NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_loot (
  knowledge_id BIGINT NOT NULL,
  gold INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

BEGIN;

INSERT INTO world (format_version, tick, next_entity_id, seed, tick_rate, game, game_version, partial) VALUES (2, 3, 11, -42, 12.5, NULL, NULL, TRUE);

INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (1, 'Every', 'it''s "so"; -- \n \ 	' || '
 é 漢 😀 \.
COMMIT;', 'k_every', FALSE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (4, 'tag', '', 'k_tag', FALSE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (10, 'Bag', '', 'k_bag', FALSE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (11, 'Purse', '', 'k_purse', FALSE, FALSE, FALSE, TRUE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (12, 'Vip', '', 'k_vip', FALSE, FALSE, FALSE, TRUE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (15, 'Loot', '', 'k_loot', FALSE, FALSE, FALSE, FALSE);

INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 1, 'int', 'int', 'int', '-7', NULL, 'A count; it''s small.', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 2, 'long', 'long', 'long', '9007199254740993', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 3, 'float', 'float', 'float', '0.1', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 4, 'double', 'double', 'double', 'NaN', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 5, 'bool', 'bool', 'bool', 'true', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 6, 'text', 'text', 'text', 'o''clock', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 7, 'enum', 'enum', 'enum', 'smoke', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 8, 'entity', 'entity', 'entity', NULL, 'clear', '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 9, 'json', 'json', 'json', '[1]', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 1, 'items', 'items', 'entities', '[]', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 2, 'count', 'count', 'int', '7', NULL, '', FALSE, TRUE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 3, 'serial', 'serial', 'long', NULL, NULL, '', FALSE, TRUE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 4, 'wear', 'wear', 'float', NULL, NULL, '', FALSE, TRUE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 5, 'weight', 'weight', 'double', '0.5', NULL, '', FALSE, TRUE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 6, 'open', 'open', 'bool', NULL, NULL, '', FALSE, TRUE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 7, 'note', 'note', 'text', NULL, NULL, '', FALSE, TRUE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 8, 'lock', 'lock', 'enum', NULL, NULL, '', FALSE, TRUE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 9, 'style', 'style', 'json', NULL, NULL, '', FALSE, FALSE, TRUE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (11, 1, 'gold', 'gold', 'long', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (15, 1, 'gold', 'gold', 'int', '0', NULL, '', TRUE, FALSE, FALSE);

INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (1, 'enum', 1, 'SOLID');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (1, 'enum', 2, 'smoke');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (1, 'enum', 3, 'it''s');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (10, 'lock', 1, 'RED');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (10, 'lock', 2, 'BLUE');

INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (7, 'Guessed', '', FALSE, FALSE);

INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (7, 15, 1, FALSE);

INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 15, 'gold', '3');

INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (5, 'it''s "so"; -- \n \ 	' || '
 é 漢 😀 \.
COMMIT;', TRUE, NULL);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (8, NULL, TRUE, 7);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (9, NULL, TRUE, NULL);

INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 1, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 1, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 4, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 15, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (9, 10, 9);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (9, 11, 9);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (9, 12, 9);

INSERT INTO k_every (knowledge_id, int, long, float, double, bool, text, enum, entity, json) VALUES (5, -2147483648, -9223372036854775808, 1.4E-45, 4.9E-324, FALSE, '', 'SOLID', NULL, NULL);
INSERT INTO k_every (knowledge_id, int, long, float, double, bool, text, enum, entity, json) VALUES (8, 5, 6, 'NaN', 0.30000000000000004, TRUE, 'o''clock', 'smoke', NULL, '[1]');

INSERT INTO k_tag (knowledge_id) VALUES (8);

INSERT INTO k_bag (knowledge_id, items, count, serial, wear, weight, open, note, lock, style) VALUES (9, '[8,5]', NULL, NULL, NULL, 0.5, FALSE, '', 'BLUE', '{"a":1}');

INSERT INTO k_purse (knowledge_id, gold) VALUES (9, 100);

INSERT INTO k_vip (knowledge_id) VALUES (9);

INSERT INTO k_loot (knowledge_id, gold) VALUES (8, 3);

COMMIT;
