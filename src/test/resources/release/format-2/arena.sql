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
  radius DOUBLE PRECISION DEFAULT 10.0 NOT NULL,
  color VARCHAR DEFAULT '#e2e8f0' NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_physics (
  knowledge_id BIGINT NOT NULL,
  rotation DOUBLE PRECISION DEFAULT 0.0 NOT NULL,
  angular_velocity DOUBLE PRECISION DEFAULT 0.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_health (
  knowledge_id BIGINT NOT NULL,
  hp DOUBLE PRECISION DEFAULT 100.0 NOT NULL,
  max DOUBLE PRECISION DEFAULT 100.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_damage (
  knowledge_id BIGINT NOT NULL,
  amount DOUBLE PRECISION DEFAULT 0.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_contact_damage (
  knowledge_id BIGINT NOT NULL,
  per_second DOUBLE PRECISION DEFAULT 15.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_heal (
  knowledge_id BIGINT NOT NULL,
  radius DOUBLE PRECISION DEFAULT 80.0 NOT NULL,
  per_second DOUBLE PRECISION DEFAULT 12.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_player_input (
  knowledge_id BIGINT NOT NULL,
  speed DOUBLE PRECISION DEFAULT 240.0 NOT NULL,
  dx INTEGER DEFAULT 0 NOT NULL,
  dy INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_ai (
  knowledge_id BIGINT NOT NULL,
  state VARCHAR DEFAULT 'PATROL' NOT NULL,
  target BIGINT,
  speed DOUBLE PRECISION DEFAULT 90.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_aimed (
  knowledge_id BIGINT NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_stunned (
  knowledge_id BIGINT NOT NULL,
  seconds DOUBLE PRECISION DEFAULT 2.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_flying (
  knowledge_id BIGINT NOT NULL,
  seconds DOUBLE PRECISION DEFAULT 5.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_power_up (
  knowledge_id BIGINT NOT NULL,
  effect VARCHAR DEFAULT 'FLY' NOT NULL,
  seconds DOUBLE PRECISION DEFAULT 5.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_lifetime (
  knowledge_id BIGINT NOT NULL,
  seconds DOUBLE PRECISION DEFAULT 1.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_tracked (
  knowledge_id BIGINT NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_gun (
  knowledge_id BIGINT NOT NULL,
  size INTEGER DEFAULT 100 NOT NULL,
  damage INTEGER DEFAULT 10 NOT NULL,
  fire_rate DOUBLE PRECISION DEFAULT 1.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_waves (
  knowledge_id BIGINT NOT NULL,
  enemies_per_second DOUBLE PRECISION DEFAULT 0.6 NOT NULL,
  max_enemies INTEGER DEFAULT 16 NOT NULL,
  power_ups_per_second DOUBLE PRECISION DEFAULT 0.15 NOT NULL,
  seconds_vacant DOUBLE PRECISION DEFAULT 0.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

BEGIN;

INSERT INTO world (format_version, tick, next_entity_id, seed, tick_rate, game, game_version, partial) VALUES (2, 20, 9, 7, 60.0, 'arena', 1, FALSE);

INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (1, 'Position', 'A place in the field, from its top left corner.', 'k_position', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (2, 'Velocity', 'Pixels a second.', 'k_velocity', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (3, 'Sprite', 'A coloured circle, which is also what touches others.', 'k_sprite', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (4, 'Physics', 'A rotation in radians, and its change in a second.', 'k_physics', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (5, 'Health', 'Hit points. At 0 the entity dies.', 'k_health', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (6, 'Damage', 'Damage that waits for the combat system.', 'k_damage', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (7, 'ContactDamage', 'Makes an enemy: it hurts a player that it overlaps.', 'k_contact_damage', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (8, 'Heal', 'Heals everything within a radius.', 'k_heal', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (9, 'PlayerInput', 'Makes a player: its speed, and the direction held, each axis -1, 0 or 1.', 'k_player_input', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (10, 'AI', 'Sets the velocity. Until it is given a target, it takes the player for one.', 'k_ai', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (11, 'Aimed', 'Its AI has been given a target, so it stops when that is gone.', 'k_aimed', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (12, 'Stunned', 'Cannot move until the time runs out.', 'k_stunned', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (13, 'Flying', 'Takes no contact damage until the time runs out.', 'k_flying', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (14, 'PowerUp', 'Lets the player that touches it fly, or stuns every enemy.', 'k_power_up', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (15, 'Lifetime', 'The time until the entity is destroyed.', 'k_lifetime', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (16, 'Tracked', 'Runs on tracks.', 'k_tracked', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (17, 'Gun', 'A tank''s gun.', 'k_gun', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (18, 'Waves', 'Keeps the arena busy. Without it, nothing enters by itself.', 'k_waves', TRUE, TRUE, FALSE, FALSE);

INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 1, 'x', 'x', 'double', '0.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 2, 'y', 'y', 'double', '0.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (2, 1, 'dx', 'dx', 'double', '0.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (2, 2, 'dy', 'dy', 'double', '0.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (3, 1, 'radius', 'radius', 'double', '10.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (3, 2, 'color', 'color', 'text', '#e2e8f0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (4, 1, 'rotation', 'rotation', 'double', '0.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (4, 2, 'angularVelocity', 'angular_velocity', 'double', '0.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (5, 1, 'hp', 'hp', 'double', '100.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (5, 2, 'max', 'max', 'double', '100.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (6, 1, 'amount', 'amount', 'double', '0.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (7, 1, 'perSecond', 'per_second', 'double', '15.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (8, 1, 'radius', 'radius', 'double', '80.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (8, 2, 'perSecond', 'per_second', 'double', '12.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (9, 1, 'speed', 'speed', 'double', '240.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (9, 2, 'dx', 'dx', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (9, 3, 'dy', 'dy', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 1, 'state', 'state', 'enum', 'PATROL', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 2, 'target', 'target', 'entity', NULL, 'clear', '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 3, 'speed', 'speed', 'double', '90.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (12, 1, 'seconds', 'seconds', 'double', '2.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (13, 1, 'seconds', 'seconds', 'double', '5.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (14, 1, 'effect', 'effect', 'enum', 'FLY', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (14, 2, 'seconds', 'seconds', 'double', '5.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (15, 1, 'seconds', 'seconds', 'double', '1.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (17, 1, 'size', 'size', 'int', '100', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (17, 2, 'damage', 'damage', 'int', '10', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (17, 3, 'fireRate', 'fire_rate', 'double', '1.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (18, 1, 'enemiesPerSecond', 'enemies_per_second', 'double', '0.6', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (18, 2, 'maxEnemies', 'max_enemies', 'int', '16', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (18, 3, 'powerUpsPerSecond', 'power_ups_per_second', 'double', '0.15', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (18, 4, 'secondsVacant', 'seconds_vacant', 'double', '0.0', NULL, 'How long there has been no player.', FALSE, FALSE, FALSE);

INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (10, 'state', 1, 'PATROL');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (10, 'state', 2, 'GUARD');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (10, 'state', 3, 'CHASE');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (14, 'effect', 1, 'FLY');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (14, 'effect', 2, 'STUN');

INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (1, 'Player', '', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (2, 'Enemy', 'Patrols the field.', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (3, 'TankEnemy', 'Waits until its target comes near.', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (4, 'FastEnemy', 'Chases its target.', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (5, 'Particle', 'A burst gives each its own velocity and lifetime.', TRUE, TRUE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (6, 'HealingTotem', '', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (7, 'Tank', '', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (8, 'Wings', 'Lets the player fly.', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (9, 'StunCharge', 'Stuns every enemy.', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (10, 'Waves', '', TRUE, FALSE);

INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (3, 1, 2);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (4, 1, 2);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (9, 1, 8);

INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 1, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 2, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 3, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 5, 4, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 9, 5, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (2, 1, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (2, 2, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (2, 3, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (2, 5, 4, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (2, 7, 6, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (2, 10, 5, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (3, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (3, 5, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (3, 10, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (4, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (4, 5, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (4, 10, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (5, 1, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (5, 2, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (5, 3, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (5, 15, 4, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (6, 1, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (6, 3, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (6, 8, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (7, 1, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (7, 3, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (7, 4, 4, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (7, 16, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (7, 17, 5, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (8, 1, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (8, 3, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (8, 14, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (8, 15, 4, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (9, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (9, 14, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (10, 18, 1, FALSE);

INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (1, 1, 'x', '450.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (1, 1, 'y', '280.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (1, 3, 'color', '#38bdf8');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (1, 3, 'radius', '14.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (1, 5, 'hp', '100.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (1, 5, 'max', '100.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (1, 9, 'speed', '240.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 3, 'color', '#fb7185');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 3, 'radius', '11.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 5, 'hp', '40.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 5, 'max', '40.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 7, 'perSecond', '15.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 10, 'speed', '90.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 10, 'state', 'PATROL');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (3, 3, 'color', '#c084fc');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (3, 5, 'hp', '200.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (3, 5, 'max', '200.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (3, 10, 'state', 'GUARD');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (4, 3, 'color', '#fb923c');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (4, 5, 'hp', '30.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (4, 5, 'max', '30.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (4, 10, 'speed', '200.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (4, 10, 'state', 'CHASE');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (5, 2, 'dy', '-120.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (5, 3, 'color', '#fde047');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (5, 3, 'radius', '3.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (5, 15, 'seconds', '0.65');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (6, 3, 'color', '#4ade80');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (6, 3, 'radius', '12.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (6, 8, 'perSecond', '12.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (6, 8, 'radius', '80.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 3, 'color', '#94a3b8');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 3, 'radius', '20.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 4, 'angularVelocity', '0.5');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 4, 'rotation', '0.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 17, 'damage', '10000');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 17, 'fireRate', '0.001');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 17, 'size', '500');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (8, 3, 'color', '#a5f3fc');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (8, 3, 'radius', '10.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (8, 14, 'effect', 'FLY');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (8, 14, 'seconds', '5.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (8, 15, 'seconds', '12.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (9, 3, 'color', '#fde047');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (9, 14, 'effect', 'STUN');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (9, 14, 'seconds', '3.0');

INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (1, 'player', TRUE, 1);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (2, 'totem', TRUE, 6);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (3, 'tank', TRUE, 7);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (4, 'waves', TRUE, 10);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (5, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (6, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (7, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (8, NULL, TRUE, 4);

INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (1, 1, 1);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (1, 2, 1);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (1, 3, 1);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (1, 5, 1);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (1, 9, 1);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (2, 1, 2);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (2, 3, 2);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (2, 8, 2);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (3, 1, 3);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (3, 3, 3);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (3, 4, 3);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (3, 16, 3);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (3, 17, 3);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (4, 18, 4);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 1, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 2, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 3, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 5, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 7, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 10, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 11, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (5, 15, 5);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 1, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 2, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 3, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 5, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 7, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 10, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 11, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (6, 15, 6);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 1, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 2, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 3, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 5, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 7, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 10, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 11, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (7, 15, 7);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 1, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 2, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 3, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 5, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 7, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 10, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 11, 8);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 15, 8);

INSERT INTO k_position (knowledge_id, x, y) VALUES (1, 450.0, 280.0);
INSERT INTO k_position (knowledge_id, x, y) VALUES (2, 170.0, 390.0);
INSERT INTO k_position (knowledge_id, x, y) VALUES (3, 750.0, 130.0);
INSERT INTO k_position (knowledge_id, x, y) VALUES (5, 446.3122713028987, 524.3270290936423);
INSERT INTO k_position (knowledge_id, x, y) VALUES (6, 149.35201158250152, 32.35074224853367);
INSERT INTO k_position (knowledge_id, x, y) VALUES (7, 292.04091082093396, 549.0);
INSERT INTO k_position (knowledge_id, x, y) VALUES (8, 757.5944869068747, 510.9710125859379);

INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (1, 0.0, 0.0);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (5, -45.04784234118935, -77.91464496744722);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (6, 59.616152126604085, 67.42339657431684);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (7, 0.0, 0.0);
INSERT INTO k_velocity (knowledge_id, dx, dy) VALUES (8, -159.93130466553882, -120.09153920230433);

INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (1, 14.0, '#38bdf8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (2, 12.0, '#4ade80');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (3, 20.0, '#94a3b8');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (5, 11.0, '#fb7185');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (6, 11.0, '#fb7185');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (7, 11.0, '#c084fc');
INSERT INTO k_sprite (knowledge_id, radius, color) VALUES (8, 11.0, '#fb923c');

INSERT INTO k_physics (knowledge_id, rotation, angular_velocity) VALUES (3, 0.16666666666666666, 0.5);

INSERT INTO k_health (knowledge_id, hp, max) VALUES (1, 100.0, 100.0);
INSERT INTO k_health (knowledge_id, hp, max) VALUES (5, 40.0, 40.0);
INSERT INTO k_health (knowledge_id, hp, max) VALUES (6, 40.0, 40.0);
INSERT INTO k_health (knowledge_id, hp, max) VALUES (7, 200.0, 200.0);
INSERT INTO k_health (knowledge_id, hp, max) VALUES (8, 30.0, 30.0);

INSERT INTO k_contact_damage (knowledge_id, per_second) VALUES (5, 15.0);
INSERT INTO k_contact_damage (knowledge_id, per_second) VALUES (6, 15.0);
INSERT INTO k_contact_damage (knowledge_id, per_second) VALUES (7, 15.0);
INSERT INTO k_contact_damage (knowledge_id, per_second) VALUES (8, 15.0);

INSERT INTO k_heal (knowledge_id, radius, per_second) VALUES (2, 80.0, 12.0);

INSERT INTO k_player_input (knowledge_id, speed, dx, dy) VALUES (1, 240.0, 0, 0);

INSERT INTO k_ai (knowledge_id, state, target, speed) VALUES (5, 'PATROL', 1, 90.0);
INSERT INTO k_ai (knowledge_id, state, target, speed) VALUES (6, 'PATROL', 1, 90.0);
INSERT INTO k_ai (knowledge_id, state, target, speed) VALUES (7, 'GUARD', 1, 90.0);
INSERT INTO k_ai (knowledge_id, state, target, speed) VALUES (8, 'CHASE', 1, 200.0);

INSERT INTO k_aimed (knowledge_id) VALUES (5);
INSERT INTO k_aimed (knowledge_id) VALUES (6);
INSERT INTO k_aimed (knowledge_id) VALUES (7);
INSERT INTO k_aimed (knowledge_id) VALUES (8);

INSERT INTO k_lifetime (knowledge_id, seconds) VALUES (5, 24.666666666666686);
INSERT INTO k_lifetime (knowledge_id, seconds) VALUES (6, 24.666666666666686);
INSERT INTO k_lifetime (knowledge_id, seconds) VALUES (7, 24.666666666666686);
INSERT INTO k_lifetime (knowledge_id, seconds) VALUES (8, 24.666666666666686);

INSERT INTO k_tracked (knowledge_id) VALUES (3);

INSERT INTO k_gun (knowledge_id, size, damage, fire_rate) VALUES (3, 500, 10000, 0.001);

INSERT INTO k_waves (knowledge_id, enemies_per_second, max_enemies, power_ups_per_second, seconds_vacant) VALUES (4, 0.6, 16, 0.15, 0.0);

COMMIT;
