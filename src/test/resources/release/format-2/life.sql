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

CREATE TABLE k_cell (
  knowledge_id BIGINT NOT NULL,
  x INTEGER DEFAULT 0 NOT NULL,
  y INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

BEGIN;

INSERT INTO world (format_version, tick, next_entity_id, seed, tick_rate, game, game_version, partial) VALUES (2, 20, 134, 7, 60.0, 'life', 1, FALSE);

INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (1, 'Cell', 'A live cell.', 'k_cell', FALSE, TRUE, FALSE, FALSE);

INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 1, 'x', 'x', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 2, 'y', 'y', 'int', '0', NULL, '', FALSE, FALSE, FALSE);

INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (1, 'LiveCell', '', TRUE, FALSE);

INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 1, 1, FALSE);

INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (47, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (55, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (87, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (88, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (91, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (92, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (94, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (96, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (104, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (105, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (106, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (108, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (110, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (113, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (115, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (116, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (117, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (119, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (120, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (121, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (122, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (123, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (124, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (125, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (126, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (127, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (128, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (129, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (130, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (131, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (132, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (133, NULL, TRUE, 1);

INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (47, 1, 47);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (55, 1, 55);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (87, 1, 87);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (88, 1, 88);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (91, 1, 91);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (92, 1, 92);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (94, 1, 94);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (96, 1, 96);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (104, 1, 104);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (105, 1, 105);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (106, 1, 106);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (108, 1, 108);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (110, 1, 110);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (113, 1, 113);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (115, 1, 115);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (116, 1, 116);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (117, 1, 117);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (119, 1, 119);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (120, 1, 120);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (121, 1, 121);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (122, 1, 122);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (123, 1, 123);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (124, 1, 124);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (125, 1, 125);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (126, 1, 126);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (127, 1, 127);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (128, 1, 128);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (129, 1, 129);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (130, 1, 130);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (131, 1, 131);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (132, 1, 132);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (133, 1, 133);

INSERT INTO k_cell (knowledge_id, x, y) VALUES (47, 2, 3);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (55, 1, 4);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (87, -1, 3);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (88, -6, -1);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (91, 0, -1);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (92, 3, 2);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (94, -1, 4);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (96, -5, 2);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (104, -7, 0);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (105, 3, 3);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (106, 0, 5);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (108, 0, 2);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (110, -6, 2);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (113, 0, -2);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (115, 1, -1);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (116, -7, -1);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (117, -7, 1);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (119, 1, 2);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (120, 2, 2);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (121, 2, 4);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (122, 1, 5);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (123, -1, 5);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (124, -6, -2);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (125, -1, -2);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (126, 1, -2);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (127, -1, 0);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (128, 0, 0);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (129, 1, 1);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (130, -5, 1);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (131, -5, 3);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (132, -8, 0);
INSERT INTO k_cell (knowledge_id, x, y) VALUES (133, -1, 1);

COMMIT;
