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

CREATE TABLE k_position (
  knowledge_id BIGINT NOT NULL,
  x DOUBLE PRECISION DEFAULT 0.0 NOT NULL,
  y DOUBLE PRECISION DEFAULT 0.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_velocity (
  knowledge_id BIGINT NOT NULL,
  dx DOUBLE PRECISION DEFAULT 0.0 NOT NULL,
  dy DOUBLE PRECISION DEFAULT 0.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_sprite (
  knowledge_id BIGINT NOT NULL,
  radius DOUBLE PRECISION DEFAULT 8.0 NOT NULL,
  color VARCHAR DEFAULT '#ffffff' NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_bouncy (
  knowledge_id BIGINT NOT NULL,
  PRIMARY KEY (knowledge_id)
);

BEGIN;

INSERT INTO world (format_version, tick, next_entity_id, seed, tick_rate, game, game_version, partial) VALUES (2, 20, 54, 7, 60.0, 'bounce', 1, FALSE);

INSERT INTO disabled_system (debug_label) VALUES ('bounce');

INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (1, 'Position', 'A place in the field, in pixels from its top left corner.', 'k_position', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (2, 'Velocity', 'Pixels a second.', 'k_velocity', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (3, 'Sprite', 'A coloured circle.', 'k_sprite', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (4, 'Bouncy', 'Turns at the walls.', 'k_bouncy', FALSE, TRUE, FALSE, FALSE);

INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 1, 'x', 'x', 'double', '0.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 2, 'y', 'y', 'double', '0.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (2, 1, 'dx', 'dx', 'double', '0.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (2, 2, 'dy', 'dy', 'double', '0.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (3, 1, 'radius', 'radius', 'double', '8.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (3, 2, 'color', 'color', 'text', '#ffffff', NULL, '', FALSE, FALSE, FALSE);

INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (1, 'Ball', 'Changed by a designer.', FALSE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (2, 'Star', '', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (3, 'Comet', '', TRUE, FALSE);

INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 1, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 2, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 3, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 4, 4, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (2, 1, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (2, 3, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (3, 1, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (3, 2, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (3, 3, 3, FALSE);

INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (1, 3, 'color', '#38bdf8');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (1, 3, 'radius', '8.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 3, 'color', '#e2e8f0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 3, 'radius', '1.5');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (3, 2, 'dx', '140.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (3, 2, 'dy', '45.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (3, 3, 'color', '#fbbf24');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (3, 3, 'radius', '5.0');

INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (1, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (2, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (3, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (4, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (5, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (6, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (7, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (8, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (9, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (10, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (11, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (12, NULL, TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (13, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (14, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (15, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (16, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (17, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (18, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (19, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (20, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (21, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (22, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (23, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (24, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (25, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (26, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (27, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (28, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (29, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (30, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (31, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (32, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (33, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (34, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (35, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (36, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (37, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (38, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (39, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (40, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (41, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (42, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (43, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (44, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (45, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (46, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (47, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (48, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (49, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (50, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (51, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (52, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (53, 'comet', TRUE, 3);

INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (1, 1, 1);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (1, 2, 1);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (1, 3, 1);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (1, 4, 1);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (2, 1, 2);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (2, 2, 2);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (2, 3, 2);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (2, 4, 2);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (3, 1, 3);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (3, 2, 3);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (3, 3, 3);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (3, 4, 3);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (4, 1, 4);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (4, 2, 4);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (4, 3, 4);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (4, 4, 4);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 1, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 2, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 3, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 4, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 1, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 2, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 3, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 4, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 1, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 2, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 3, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 4, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 1, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 2, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 3, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 4, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (9, 1, 9);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (9, 2, 9);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (9, 3, 9);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (9, 4, 9);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (10, 1, 10);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (10, 2, 10);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (10, 3, 10);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (10, 4, 10);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (11, 1, 11);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (11, 2, 11);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (11, 3, 11);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (11, 4, 11);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (12, 1, 12);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (12, 2, 12);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (12, 3, 12);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (12, 4, 12);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (13, 1, 13);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (13, 3, 13);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (14, 1, 14);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (14, 3, 14);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (15, 1, 15);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (15, 3, 15);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (16, 1, 16);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (16, 3, 16);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (17, 1, 17);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (17, 3, 17);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (18, 1, 18);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (18, 3, 18);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (19, 1, 19);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (19, 3, 19);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (20, 1, 20);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (20, 3, 20);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (21, 1, 21);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (21, 3, 21);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (22, 1, 22);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (22, 3, 22);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (23, 1, 23);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (23, 3, 23);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (24, 1, 24);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (24, 3, 24);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (25, 1, 25);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (25, 3, 25);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (26, 1, 26);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (26, 3, 26);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (27, 1, 27);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (27, 3, 27);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (28, 1, 28);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (28, 3, 28);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (29, 1, 29);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (29, 3, 29);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (30, 1, 30);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (30, 3, 30);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (31, 1, 31);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (31, 3, 31);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (32, 1, 32);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (32, 3, 32);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (33, 1, 33);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (33, 3, 33);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (34, 1, 34);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (34, 3, 34);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (35, 1, 35);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (35, 3, 35);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (36, 1, 36);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (36, 3, 36);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (37, 1, 37);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (37, 3, 37);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (38, 1, 38);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (38, 3, 38);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (39, 1, 39);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (39, 3, 39);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (40, 1, 40);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (40, 3, 40);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (41, 1, 41);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (41, 3, 41);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (42, 1, 42);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (42, 3, 42);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (43, 1, 43);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (43, 3, 43);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (44, 1, 44);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (44, 3, 44);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (45, 1, 45);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (45, 3, 45);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (46, 1, 46);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (46, 3, 46);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (47, 1, 47);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (47, 3, 47);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (48, 1, 48);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (48, 3, 48);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (49, 1, 49);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (49, 3, 49);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (50, 1, 50);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (50, 3, 50);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (51, 1, 51);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (51, 3, 51);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (52, 1, 52);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (52, 3, 52);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (53, 1, 53);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (53, 2, 53);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (53, 3, 53);

INSERT INTO k_position (knowledge_id, x, y) VALUES (1, 287.66532145811095, 44.32146780228806);
INSERT INTO k_position (knowledge_id, x, y) VALUES (2, 184.18915245132547, 323.254350040536);
INSERT INTO k_position (knowledge_id, x, y) VALUES (3, 715.2081745634699, 294.95008113456583);
INSERT INTO k_position (knowledge_id, x, y) VALUES (4, 165.4691257240037, 429.47069464677827);
INSERT INTO k_position (knowledge_id, x, y) VALUES (5, 222.13054781685565, 311.1550697108055);
INSERT INTO k_position (knowledge_id, x, y) VALUES (6, 602.2312592372544, 141.26005507532537);
INSERT INTO k_position (knowledge_id, x, y) VALUES (7, 241.04047294214575, 55.14993453466256);
INSERT INTO k_position (knowledge_id, x, y) VALUES (8, 134.2335076946766, 78.2750853395277);
INSERT INTO k_position (knowledge_id, x, y) VALUES (9, 180.4745060890502, 310.48912281415215);
INSERT INTO k_position (knowledge_id, x, y) VALUES (10, 416.5236995138137, 387.8521811218802);
INSERT INTO k_position (knowledge_id, x, y) VALUES (11, 543.2578244124463, 173.81799993915172);
INSERT INTO k_position (knowledge_id, x, y) VALUES (12, 28.346466558658356, 96.56591877936656);
INSERT INTO k_position (knowledge_id, x, y) VALUES (13, 100.01144742220846, 75.46489346712217);
INSERT INTO k_position (knowledge_id, x, y) VALUES (14, 707.4993737988899, 307.38861815570823);
INSERT INTO k_position (knowledge_id, x, y) VALUES (15, 727.9247918309037, 427.8772219480084);
INSERT INTO k_position (knowledge_id, x, y) VALUES (16, 104.38744744054232, 244.63780464609155);
INSERT INTO k_position (knowledge_id, x, y) VALUES (17, 22.659884346175385, 107.19961712927203);
INSERT INTO k_position (knowledge_id, x, y) VALUES (18, 286.8260412340048, 198.28210947053705);
INSERT INTO k_position (knowledge_id, x, y) VALUES (19, 781.3389775450993, 69.33213523023782);
INSERT INTO k_position (knowledge_id, x, y) VALUES (20, 720.3465945283302, 22.289865907519722);
INSERT INTO k_position (knowledge_id, x, y) VALUES (21, 582.6254724571232, 366.29263253723906);
INSERT INTO k_position (knowledge_id, x, y) VALUES (22, 625.3600419850624, 199.14197590694027);
INSERT INTO k_position (knowledge_id, x, y) VALUES (23, 779.1763719646024, 71.28873777920198);
INSERT INTO k_position (knowledge_id, x, y) VALUES (24, 166.40089740821873, 259.45492643791255);
INSERT INTO k_position (knowledge_id, x, y) VALUES (25, 398.27467364268483, 170.85422431990838);
INSERT INTO k_position (knowledge_id, x, y) VALUES (26, 150.83333131372524, 216.59632399386274);
INSERT INTO k_position (knowledge_id, x, y) VALUES (27, 192.1168720235742, 201.90502680328765);
INSERT INTO k_position (knowledge_id, x, y) VALUES (28, 627.8397751938227, 39.61798972384892);
INSERT INTO k_position (knowledge_id, x, y) VALUES (29, 299.78655960003044, 35.04390998603353);
INSERT INTO k_position (knowledge_id, x, y) VALUES (30, 684.7798304461295, 17.89945780817902);
INSERT INTO k_position (knowledge_id, x, y) VALUES (31, 514.495380985287, 394.793612055617);
INSERT INTO k_position (knowledge_id, x, y) VALUES (32, 604.4665412996467, 41.48152207273406);
INSERT INTO k_position (knowledge_id, x, y) VALUES (33, 659.3867743431829, 260.25708532316725);
INSERT INTO k_position (knowledge_id, x, y) VALUES (34, 761.8174823879808, 405.7399952944064);
INSERT INTO k_position (knowledge_id, x, y) VALUES (35, 383.52501499989813, 296.65564728948414);
INSERT INTO k_position (knowledge_id, x, y) VALUES (36, 497.459312215686, 18.62509859011059);
INSERT INTO k_position (knowledge_id, x, y) VALUES (37, 738.7073412254091, 48.61208854936491);
INSERT INTO k_position (knowledge_id, x, y) VALUES (38, 510.3045608826288, 78.80153991284999);
INSERT INTO k_position (knowledge_id, x, y) VALUES (39, 788.4967167790204, 154.78534672765807);
INSERT INTO k_position (knowledge_id, x, y) VALUES (40, 17.65717400813349, 382.356769171986);
INSERT INTO k_position (knowledge_id, x, y) VALUES (41, 6.385928551022602, 345.05228157958254);
INSERT INTO k_position (knowledge_id, x, y) VALUES (42, 588.754368642673, 252.29910889034153);
INSERT INTO k_position (knowledge_id, x, y) VALUES (43, 127.12041762710165, 19.438524501640064);
INSERT INTO k_position (knowledge_id, x, y) VALUES (44, 697.4420917737556, 404.033316837112);
INSERT INTO k_position (knowledge_id, x, y) VALUES (45, 651.5938453883452, 172.43910459132448);
INSERT INTO k_position (knowledge_id, x, y) VALUES (46, 71.758668857981, 431.04517564259044);
INSERT INTO k_position (knowledge_id, x, y) VALUES (47, 166.28082915337998, 196.88685866303314);
INSERT INTO k_position (knowledge_id, x, y) VALUES (48, 230.85683806914554, 159.36698927275515);
INSERT INTO k_position (knowledge_id, x, y) VALUES (49, 512.9459053839789, 117.67499584993908);
INSERT INTO k_position (knowledge_id, x, y) VALUES (50, 654.5602151470699, 438.3833131959858);
INSERT INTO k_position (knowledge_id, x, y) VALUES (51, 660.7199231452988, 127.50765540960494);
INSERT INTO k_position (knowledge_id, x, y) VALUES (52, 351.30076664585533, 409.104614670882);
INSERT INTO k_position (knowledge_id, x, y) VALUES (53, 46.66666666666668, 75.0);

INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (1, -164.90606843042104, -14.350166324117248);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (2, -185.11325724387908, -15.45494941333514);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (3, -172.7773640774558, 122.1794386403536);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (4, -62.84794205326688, 68.0656736420448);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (5, 69.79529432420489, -59.012123953565144);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (6, 123.38911213846315, 58.02228395043739);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (7, 79.00536498976771, -141.25223979149072);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (8, 57.84009759843747, 183.3183492376468);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (9, 155.9824811335909, 46.70527086516872);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (10, -167.5748805980018, -119.66540967245567);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (11, -154.5251459606064, 124.20659624518814);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (12, 8.378016577759633, 132.0121746409522);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (53, 140.0, 45.0);

INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (1, 8.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (2, 8.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (3, 8.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (4, 8.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (5, 8.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (6, 8.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (7, 8.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (8, 8.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (9, 8.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (10, 8.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (11, 8.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (12, 8.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (13, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (14, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (15, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (16, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (17, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (18, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (19, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (20, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (21, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (22, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (23, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (24, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (25, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (26, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (27, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (28, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (29, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (30, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (31, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (32, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (33, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (34, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (35, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (36, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (37, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (38, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (39, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (40, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (41, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (42, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (43, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (44, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (45, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (46, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (47, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (48, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (49, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (50, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (51, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (52, 1.5, '#e2e8f0');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (53, 5.0, '#fbbf24');

INSERT INTO k_bouncy (knowledge_id) VALUES (1);
INSERT INTO k_bouncy (knowledge_id) VALUES (2);
INSERT INTO k_bouncy (knowledge_id) VALUES (3);
INSERT INTO k_bouncy (knowledge_id) VALUES (4);
INSERT INTO k_bouncy (knowledge_id) VALUES (5);
INSERT INTO k_bouncy (knowledge_id) VALUES (6);
INSERT INTO k_bouncy (knowledge_id) VALUES (7);
INSERT INTO k_bouncy (knowledge_id) VALUES (8);
INSERT INTO k_bouncy (knowledge_id) VALUES (9);
INSERT INTO k_bouncy (knowledge_id) VALUES (10);
INSERT INTO k_bouncy (knowledge_id) VALUES (11);
INSERT INTO k_bouncy (knowledge_id) VALUES (12);

COMMIT;
