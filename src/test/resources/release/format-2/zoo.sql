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

CREATE TABLE k_owned (
  knowledge_id BIGINT NOT NULL,
  by BIGINT,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_tag_2 (
  knowledge_id BIGINT NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_tag (
  knowledge_id BIGINT NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_weather (
  knowledge_id BIGINT NOT NULL,
  wind INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_minecraft_health_max (
  knowledge_id BIGINT NOT NULL,
  order_ INTEGER DEFAULT 0 NOT NULL,
  id INTEGER DEFAULT 0 NOT NULL,
  value_ INTEGER DEFAULT 0 NOT NULL,
  value_2 INTEGER DEFAULT 0 NOT NULL,
  knowledge_id_ INTEGER DEFAULT 0 NOT NULL,
  xmin_ INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_beginner_s_magic (
  knowledge_id BIGINT NOT NULL,
  grosse INTEGER DEFAULT 0 NOT NULL,
  field INTEGER DEFAULT 0 NOT NULL,
  _1st INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_a_very_long_name_a_very_long_name_a_very_long_name_a_very_lon (
  knowledge_id BIGINT NOT NULL,
  a_very_long_name_a_very_long_name_a_very_long_name_a_very_long_ INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_unused (
  knowledge_id BIGINT NOT NULL,
  index_ INTEGER DEFAULT 0 NOT NULL,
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

CREATE TABLE k_glow (
  knowledge_id BIGINT NOT NULL,
  size INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_child_of (
  knowledge_id BIGINT NOT NULL,
  parent BIGINT,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_loot (
  knowledge_id BIGINT NOT NULL,
  gold INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

BEGIN;

INSERT INTO world (format_version, tick, next_entity_id, seed, tick_rate, game, game_version, partial) VALUES (2, 3, 11, -42, 12.5, NULL, NULL, FALSE);

INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (1, 'Every', 'it''s "so"; -- \n \ 	' || '
 é 漢 😀 \.
COMMIT;', 'k_every', FALSE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (2, 'Owned', '', 'k_owned', FALSE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (3, 'Tag', '', 'k_tag_2', FALSE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (4, 'tag', '', 'k_tag', FALSE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (5, 'Weather', '', 'k_weather', TRUE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (6, 'minecraft:health.max', '', 'k_minecraft_health_max', FALSE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (7, 'Beginner''s Magic', '', 'k_beginner_s_magic', FALSE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (8, 'AVeryLongNameAVeryLongNameAVeryLongNameAVeryLongNameAVeryLongNameAVeryLongNameAVeryLongNameAVeryLongNameAVeryLongName', '', 'k_a_very_long_name_a_very_long_name_a_very_long_name_a_very_lon', FALSE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (9, 'Unused', '', 'k_unused', FALSE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (10, 'Bag', '', 'k_bag', FALSE, FALSE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (11, 'Purse', '', 'k_purse', FALSE, FALSE, FALSE, TRUE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (12, 'Vip', '', 'k_vip', FALSE, FALSE, FALSE, TRUE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (13, 'Glow', '', 'k_glow', FALSE, FALSE, TRUE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (14, 'ChildOf', 'Ties a child to the entity that it is destroyed with.', 'k_child_of', FALSE, FALSE, FALSE, FALSE);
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
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (2, 1, 'by', 'by', 'entity', NULL, 'destroy', '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (5, 1, 'wind', 'wind', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (6, 1, 'order', 'order_', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (6, 2, 'id', 'id', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (6, 3, 'value', 'value_', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (6, 4, 'Value', 'value_2', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (6, 5, 'knowledge_id', 'knowledge_id_', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (6, 6, 'xmin', 'xmin_', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (7, 1, 'größe', 'grosse', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (7, 2, '魔法', 'field', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (7, 3, '1st', '_1st', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (8, 1, 'AVeryLongNameAVeryLongNameAVeryLongNameAVeryLongNameAVeryLongNameAVeryLongNameAVeryLongNameAVeryLongNameAVeryLongName', 'a_very_long_name_a_very_long_name_a_very_long_name_a_very_long_', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (9, 1, 'index', 'index_', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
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
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (13, 1, 'size', 'size', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (14, 1, 'parent', 'parent', 'entity', NULL, 'destroy', '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (15, 1, 'gold', 'gold', 'int', '0', NULL, '', TRUE, FALSE, FALSE);

INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (1, 'enum', 1, 'SOLID');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (1, 'enum', 2, 'smoke');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (1, 'enum', 3, 'it''s');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (10, 'lock', 1, 'RED');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (10, 'lock', 2, 'BLUE');

INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (1, 'Base', '', FALSE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (2, 'Mage''s Kit', 'A second parent.', FALSE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (3, 'Spark', '', FALSE, TRUE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (4, 'Chest', '', FALSE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (5, 'Turret', '', FALSE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (6, 'Tank', '', FALSE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (7, 'Guessed', '', FALSE, FALSE);

INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (6, 1, 1);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (6, 2, 2);

INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 1, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 3, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (2, 1, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (2, 7, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (3, 13, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (4, 10, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (5, 2, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (5, 4, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (6, 1, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (6, 3, 2, TRUE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (7, 15, 1, FALSE);

INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (1, 1, 'int', '1');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (1, 1, 'text', 'it''s "so"; -- \n \ 	' || '
 é 漢 😀 \.
COMMIT;');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 1, 'int', '2');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 1, 'json', '{"z":[1.10,9007199254740993,null],"a":{"''":"\\"}}');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 7, '魔法', '9');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (3, 13, 'size', '2');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (4, 10, 'count', NULL);
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (4, 10, 'items', '["@lid"]');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (6, 1, 'entity', '@turret');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 15, 'gold', '3');

INSERT INTO assemblage_child (assemblage_id, child_id, parent_child_id, debug_label, child_assemblage_id, removed, transient) VALUES (1, 1, NULL, 'spare', NULL, FALSE, FALSE);
INSERT INTO assemblage_child (assemblage_id, child_id, parent_child_id, debug_label, child_assemblage_id, removed, transient) VALUES (4, 1, NULL, 'lid', NULL, FALSE, FALSE);
INSERT INTO assemblage_child (assemblage_id, child_id, parent_child_id, debug_label, child_assemblage_id, removed, transient) VALUES (4, 2, NULL, 'shine', NULL, FALSE, TRUE);
INSERT INTO assemblage_child (assemblage_id, child_id, parent_child_id, debug_label, child_assemblage_id, removed, transient) VALUES (6, 1, NULL, 'spare', NULL, TRUE, FALSE);
INSERT INTO assemblage_child (assemblage_id, child_id, parent_child_id, debug_label, child_assemblage_id, removed, transient) VALUES (6, 2, NULL, 'turret', 5, FALSE, FALSE);
INSERT INTO assemblage_child (assemblage_id, child_id, parent_child_id, debug_label, child_assemblage_id, removed, transient) VALUES (6, 3, 2, 'barrel', NULL, FALSE, FALSE);

INSERT INTO assemblage_child_component (assemblage_id, child_id, component_id, position, removed) VALUES (6, 2, 2, 2, FALSE);
INSERT INTO assemblage_child_component (assemblage_id, child_id, component_id, position, removed) VALUES (6, 2, 4, 1, TRUE);
INSERT INTO assemblage_child_component (assemblage_id, child_id, component_id, position, removed) VALUES (6, 3, 1, 1, FALSE);

INSERT INTO assemblage_child_value (assemblage_id, child_id, component_id, field_name, field_value) VALUES (6, 2, 2, 'by', '@parent');
INSERT INTO assemblage_child_value (assemblage_id, child_id, component_id, field_name, field_value) VALUES (6, 3, 1, 'enum', 'it''s');

INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (1, 'tank', TRUE, 6);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (2, 'turret', TRUE, 5);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (3, 'barrel', TRUE, NULL);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (5, 'it''s "so"; -- \n \ 	' || '
 é 漢 😀 \.
COMMIT;', TRUE, NULL);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (6, '', FALSE, NULL);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (7, NULL, TRUE, NULL);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (8, NULL, TRUE, 7);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (9, NULL, TRUE, NULL);

INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (1, 1, 1);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (1, 7, 1);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (2, 2, 2);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (2, 14, 2);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (3, 1, 3);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (3, 14, 3);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 1, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 1, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 2, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 1, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 3, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 5, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 6, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 8, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 1, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 4, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 15, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (9, 10, 9);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (9, 11, 9);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (9, 12, 9);

INSERT INTO k_every (knowledge_id, int, long, float, double, bool, text, enum, entity, json) VALUES (1, 2, 9007199254740993, 0.1, 'NaN', TRUE, 'it''s "so"; -- \n \ 	' || '
 é 漢 😀 \.
COMMIT;', 'smoke', 2, '{"z":[1.10,9007199254740993,null],"a":{"''":"\\"}}');
INSERT INTO k_every (knowledge_id, int, long, float, double, bool, text, enum, entity, json) VALUES (3, -7, 9007199254740993, 0.1, 'NaN', TRUE, 'o''clock', 'it''s', NULL, '[1]');
INSERT INTO k_every (knowledge_id, int, long, float, double, bool, text, enum, entity, json) VALUES (5, -2147483648, -9223372036854775808, 1.4E-45, 4.9E-324, FALSE, '', 'SOLID', 1, NULL);
INSERT INTO k_every (knowledge_id, int, long, float, double, bool, text, enum, entity, json) VALUES (6, 2147483647, 9223372036854775807, 3.4028235E38, 1.7976931348623157E308, TRUE, 'o''clock', 'smoke', NULL, '[1]');
INSERT INTO k_every (knowledge_id, int, long, float, double, bool, text, enum, entity, json) VALUES (7, 0, 0, '-Infinity', 'Infinity', TRUE, 'o''clock', 'smoke', NULL, '[1]');
INSERT INTO k_every (knowledge_id, int, long, float, double, bool, text, enum, entity, json) VALUES (8, 5, 6, 'NaN', 0.30000000000000004, TRUE, 'o''clock', 'smoke', NULL, '[1]');

INSERT INTO k_owned (knowledge_id, by) VALUES (2, 1);
INSERT INTO k_owned (knowledge_id, by) VALUES (6, 1);

INSERT INTO k_tag_2 (knowledge_id) VALUES (7);

INSERT INTO k_tag (knowledge_id) VALUES (8);

INSERT INTO k_weather (knowledge_id, wind) VALUES (7, 3);

INSERT INTO k_minecraft_health_max (knowledge_id, order_, id, value_, value_2, knowledge_id_, xmin_) VALUES (7, 0, 0, 1, 2, 3, 0);

INSERT INTO k_beginner_s_magic (knowledge_id, grosse, field, _1st) VALUES (1, 0, 9, 0);

INSERT INTO k_a_very_long_name_a_very_long_name_a_very_long_name_a_very_lon (knowledge_id, a_very_long_name_a_very_long_name_a_very_long_name_a_very_long_) VALUES (7, 4);

INSERT INTO k_bag (knowledge_id, items, count, serial, wear, weight, open, note, lock, style) VALUES (9, '[8,5]', NULL, NULL, NULL, 0.5, FALSE, '', 'BLUE', '{"a":1}');

INSERT INTO k_purse (knowledge_id, gold) VALUES (9, 100);

INSERT INTO k_vip (knowledge_id) VALUES (9);

INSERT INTO k_child_of (knowledge_id, parent) VALUES (2, 1);
INSERT INTO k_child_of (knowledge_id, parent) VALUES (3, 2);

INSERT INTO k_loot (knowledge_id, gold) VALUES (8, 3);

COMMIT;
