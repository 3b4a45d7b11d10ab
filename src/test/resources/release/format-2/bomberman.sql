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

CREATE TABLE k_cell_position (
  knowledge_id BIGINT NOT NULL,
  x INTEGER DEFAULT 0 NOT NULL,
  y INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_screen_position (
  knowledge_id BIGINT NOT NULL,
  x INTEGER DEFAULT 0 NOT NULL,
  y INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_sprite (
  knowledge_id BIGINT NOT NULL,
  shape VARCHAR DEFAULT 'WALL' NOT NULL,
  color VARCHAR DEFAULT '#e2e8f0' NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_collideable (
  knowledge_id BIGINT NOT NULL,
  height INTEGER DEFAULT 1 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_teleporter (
  knowledge_id BIGINT NOT NULL,
  cells_delta_x INTEGER DEFAULT 0 NOT NULL,
  cells_delta_y INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_powerup_player (
  knowledge_id BIGINT NOT NULL,
  adds_feature VARCHAR DEFAULT 'FLAME_LENGTH' NOT NULL,
  amount INTEGER DEFAULT 1 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_bomb_layer (
  knowledge_id BIGINT NOT NULL,
  spread INTEGER DEFAULT 1 NOT NULL,
  depth INTEGER DEFAULT 2 NOT NULL,
  damage INTEGER DEFAULT 1 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_bomb_supply (
  knowledge_id BIGINT NOT NULL,
  amount INTEGER DEFAULT 1 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_bomb (
  knowledge_id BIGINT NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_owner (
  knowledge_id BIGINT NOT NULL,
  bomber BIGINT,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_timed_effect (
  knowledge_id BIGINT NOT NULL,
  time_remaining REAL DEFAULT 0.0 NOT NULL,
  effect_type VARCHAR DEFAULT 'SPREAD' NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_spreadable (
  knowledge_id BIGINT NOT NULL,
  depth INTEGER DEFAULT 0 NOT NULL,
  spread_pattern VARCHAR DEFAULT 'FLOW_AROUND_OBSTACLES' NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_heading (
  knowledge_id BIGINT NOT NULL,
  direction VARCHAR DEFAULT 'NONE' NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_damager (
  knowledge_id BIGINT NOT NULL,
  inflict_damage INTEGER DEFAULT 1 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_walker (
  knowledge_id BIGINT NOT NULL,
  seconds_per_step DOUBLE PRECISION DEFAULT 0.16 NOT NULL,
  rest DOUBLE PRECISION DEFAULT 0.0 NOT NULL,
  next VARCHAR DEFAULT 'NONE' NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_jumping (
  knowledge_id BIGINT NOT NULL,
  height INTEGER DEFAULT 3 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_player_input (
  knowledge_id BIGINT NOT NULL,
  held VARCHAR DEFAULT 'NONE' NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_bot (
  knowledge_id BIGINT NOT NULL,
  clumsiness DOUBLE PRECISION DEFAULT 0.3 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_destroyable (
  knowledge_id BIGINT NOT NULL,
  hit_points INTEGER DEFAULT 1 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_shield (
  knowledge_id BIGINT NOT NULL,
  seconds DOUBLE PRECISION DEFAULT 1.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_score (
  knowledge_id BIGINT NOT NULL,
  kills INTEGER DEFAULT 0 NOT NULL,
  deaths INTEGER DEFAULT 0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_home (
  knowledge_id BIGINT NOT NULL,
  x INTEGER DEFAULT 1 NOT NULL,
  y INTEGER DEFAULT 1 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_fallen (
  knowledge_id BIGINT NOT NULL,
  seconds DOUBLE PRECISION DEFAULT 2.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_regrowth (
  knowledge_id BIGINT NOT NULL,
  crates_per_second DOUBLE PRECISION DEFAULT 1.2 NOT NULL,
  max_crates INTEGER DEFAULT 45 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

CREATE TABLE k_bomberman_seat (
  knowledge_id BIGINT NOT NULL,
  name VARCHAR DEFAULT '' NOT NULL,
  idle_seconds DOUBLE PRECISION DEFAULT 0.0 NOT NULL,
  PRIMARY KEY (knowledge_id)
);

BEGIN;

INSERT INTO world (format_version, tick, next_entity_id, seed, tick_rate, game, game_version, partial) VALUES (2, 20, 124, 7, 60.0, 'bomberman', 1, FALSE);

INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (1, 'CellPosition', 'A place on the grid.', 'k_cell_position', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (2, 'ScreenPosition', 'The top left corner of the cell, in pixels.', 'k_screen_position', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (3, 'Sprite', 'What the page draws.', 'k_sprite', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (4, 'Collideable', 'In the way of walkers, and of flames whose depth is less than its height.', 'k_collideable', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (5, 'Teleporter', 'Moves a walker that stands on it; +1 is right, and down.', 'k_teleporter', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (6, 'PowerupPlayer', 'Improves the bomb layer that steps on it.', 'k_powerup_player', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (7, 'BombLayer', 'The bombs that its holder lays.', 'k_bomb_layer', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (8, 'BombSupply', 'How many of its holder''s bombs may lie at once.', 'k_bomb_supply', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (9, 'Bomb', 'Harmless until it turns into a flame.', 'k_bomb', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (10, 'Owner', 'Who laid a bomb, and scores with its flames.', 'k_owner', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (11, 'TimedEffect', 'What happens when the time is up.', 'k_timed_effect', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (12, 'Spreadable', 'How a flame spreads. Its depth falls by 1 a square, and it ends at 0.', 'k_spreadable', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (13, 'Heading', 'The way a flame travels. Without one, it spreads all four ways.', 'k_heading', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (14, 'Damager', 'Hurts what can be destroyed in its cell.', 'k_damager', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (15, 'Walker', 'Moves from cell to cell.', 'k_walker', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (16, 'Jumping', 'The height that the next step can cross.', 'k_jumping', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (17, 'PlayerInput', 'Makes a player: the direction held.', 'k_player_input', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (18, 'Bot', 'Plays by itself.', 'k_bot', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (19, 'Destroyable', 'Destroyed when its hit points reach 0.', 'k_destroyable', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (20, 'Shield', 'Cannot be hurt until the time runs out.', 'k_shield', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (21, 'Score', 'Counts the rivals that it has killed, and its own deaths.', 'k_score', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (22, 'Home', 'The cell in which it comes back after a death.', 'k_home', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (23, 'Fallen', 'Dead, and off the grid until the time runs out.', 'k_fallen', FALSE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (24, 'Regrowth', 'Grows new crates. Without it, none come back.', 'k_regrowth', TRUE, TRUE, FALSE, FALSE);
INSERT INTO component (component_id, debug_label, description, knowledge_table_name, singleton, owned_by_game, transient, audited) VALUES (25, 'BombermanSeat', 'Gives a bomber to the player whose token has this subject. The host steers those without one.', 'k_bomberman_seat', FALSE, TRUE, FALSE, FALSE);

INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 1, 'x', 'x', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (1, 2, 'y', 'y', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (2, 1, 'x', 'x', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (2, 2, 'y', 'y', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (3, 1, 'shape', 'shape', 'enum', 'WALL', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (3, 2, 'color', 'color', 'text', '#e2e8f0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (4, 1, 'height', 'height', 'int', '1', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (5, 1, 'cellsDeltaX', 'cells_delta_x', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (5, 2, 'cellsDeltaY', 'cells_delta_y', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (6, 1, 'addsFeature', 'adds_feature', 'enum', 'FLAME_LENGTH', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (6, 2, 'amount', 'amount', 'int', '1', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (7, 1, 'spread', 'spread', 'int', '1', NULL, 'Their pattern: 0 flows around obstacles, 1 stops at them, 2 ignores them.', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (7, 2, 'depth', 'depth', 'int', '2', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (7, 3, 'damage', 'damage', 'int', '1', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (8, 1, 'amount', 'amount', 'int', '1', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (10, 1, 'bomber', 'bomber', 'entity', NULL, 'clear', '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (11, 1, 'timeRemaining', 'time_remaining', 'float', '0.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (11, 2, 'effectType', 'effect_type', 'enum', 'SPREAD', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (12, 1, 'depth', 'depth', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (12, 2, 'spreadPattern', 'spread_pattern', 'enum', 'FLOW_AROUND_OBSTACLES', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (13, 1, 'direction', 'direction', 'enum', 'NONE', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (14, 1, 'inflictDamage', 'inflict_damage', 'int', '1', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (15, 1, 'secondsPerStep', 'seconds_per_step', 'double', '0.16', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (15, 2, 'rest', 'rest', 'double', '0.0', NULL, 'The time until it can take a step.', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (15, 3, 'next', 'next', 'enum', 'NONE', NULL, 'The step that it will take.', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (16, 1, 'height', 'height', 'int', '3', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (17, 1, 'held', 'held', 'enum', 'NONE', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (18, 1, 'clumsiness', 'clumsiness', 'double', '0.3', NULL, 'The chance that it wastes a step.', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (19, 1, 'hitPoints', 'hit_points', 'int', '1', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (20, 1, 'seconds', 'seconds', 'double', '1.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (21, 1, 'kills', 'kills', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (21, 2, 'deaths', 'deaths', 'int', '0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (22, 1, 'x', 'x', 'int', '1', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (22, 2, 'y', 'y', 'int', '1', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (23, 1, 'seconds', 'seconds', 'double', '2.0', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (24, 1, 'cratesPerSecond', 'crates_per_second', 'double', '1.2', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (24, 2, 'maxCrates', 'max_crates', 'int', '45', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (25, 1, 'name', 'name', 'text', '', NULL, '', FALSE, FALSE, FALSE);
INSERT INTO component_field (component_id, position, debug_label, column_name, field_type, default_value, on_destroy, description, inferred, optional, merge) VALUES (25, 2, 'idleSeconds', 'idle_seconds', 'double', '0.0', NULL, 'The time since that player''s last key.', FALSE, FALSE, FALSE);

INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (3, 'shape', 1, 'WALL');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (3, 'shape', 2, 'CRATE');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (3, 'shape', 3, 'TELEPORTER');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (3, 'shape', 4, 'POWERUP');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (3, 'shape', 5, 'BOMB');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (3, 'shape', 6, 'FLAME');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (3, 'shape', 7, 'BOMBER');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (6, 'addsFeature', 1, 'FLAME_LENGTH');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (6, 'addsFeature', 2, 'BOMB_AMOUNT');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (11, 'effectType', 1, 'SPREAD');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (11, 'effectType', 2, 'VANISH');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (12, 'spreadPattern', 1, 'FLOW_AROUND_OBSTACLES');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (12, 'spreadPattern', 2, 'FLOW_CARTESIAN');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (12, 'spreadPattern', 3, 'FLOW_IGNORE_OBSTACLES');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (13, 'direction', 1, 'NONE');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (13, 'direction', 2, 'UP');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (13, 'direction', 3, 'RIGHT');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (13, 'direction', 4, 'DOWN');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (13, 'direction', 5, 'LEFT');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (15, 'next', 1, 'NONE');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (15, 'next', 2, 'UP');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (15, 'next', 3, 'RIGHT');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (15, 'next', 4, 'DOWN');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (15, 'next', 5, 'LEFT');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (17, 'held', 1, 'NONE');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (17, 'held', 2, 'UP');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (17, 'held', 3, 'RIGHT');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (17, 'held', 4, 'DOWN');
INSERT INTO component_enum_value (component_id, field_name, position, debug_label) VALUES (17, 'held', 5, 'LEFT');

INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (1, 'Piece', 'Anything on the grid.', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (2, 'Wall', '', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (3, 'Crate', '', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (4, 'Portal', '', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (5, 'Powerup', '', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (6, 'Bomb', '', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (7, 'Flame', '', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (8, 'Bomber', 'What players and bots share.', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (9, 'Player', '', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (10, 'Bot', '', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (11, 'FloodBot', 'Its flames flow around obstacles.', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (12, 'GhostBot', 'Its flames go through obstacles.', TRUE, FALSE);
INSERT INTO assemblage (assemblage_id, debug_label, description, follows_game, transient) VALUES (13, 'Regrowth', '', TRUE, FALSE);

INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (2, 1, 1);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (3, 1, 1);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (4, 1, 1);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (5, 1, 1);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (6, 1, 1);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (7, 1, 1);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (8, 1, 1);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (9, 1, 8);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (10, 1, 8);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (11, 1, 10);
INSERT INTO assemblage_parent (assemblage_id, position, parent_id) VALUES (12, 1, 10);

INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 1, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (1, 2, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (2, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (2, 4, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (3, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (3, 4, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (3, 19, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (4, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (4, 5, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (5, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (5, 6, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (5, 11, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (6, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (6, 4, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (6, 9, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (6, 11, 4, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (6, 12, 5, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (6, 14, 6, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (7, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (7, 11, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (7, 12, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (7, 14, 4, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (8, 1, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (8, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (8, 7, 5, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (8, 8, 6, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (8, 15, 4, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (8, 19, 7, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (8, 21, 8, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (8, 22, 3, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (9, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (9, 17, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (10, 15, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (10, 18, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (11, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (11, 7, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (12, 3, 1, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (12, 7, 2, FALSE);
INSERT INTO assemblage_component (assemblage_id, component_id, position, removed) VALUES (13, 24, 1, FALSE);

INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 3, 'color', '#475569');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 3, 'shape', 'WALL');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (2, 4, 'height', '1000');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (3, 3, 'color', '#c2853f');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (3, 3, 'shape', 'CRATE');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (3, 4, 'height', '3');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (4, 3, 'color', '#a78bfa');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (4, 3, 'shape', 'TELEPORTER');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (5, 3, 'color', '#22d3ee');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (5, 3, 'shape', 'POWERUP');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (5, 11, 'effectType', 'VANISH');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (5, 11, 'timeRemaining', '15.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (6, 3, 'color', '#111827');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (6, 3, 'shape', 'BOMB');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (6, 4, 'height', '1');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (6, 11, 'effectType', 'SPREAD');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (6, 11, 'timeRemaining', '2.0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (6, 12, 'depth', '2');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (6, 12, 'spreadPattern', 'FLOW_CARTESIAN');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 3, 'color', '#f97316');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 3, 'shape', 'FLAME');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 11, 'effectType', 'SPREAD');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (7, 11, 'timeRemaining', '0.04');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (8, 1, 'x', '1');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (8, 1, 'y', '1');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (8, 3, 'color', '#fb7185');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (8, 3, 'shape', 'BOMBER');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (9, 3, 'color', '#38bdf8');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (10, 15, 'secondsPerStep', '0.22');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (11, 3, 'color', '#4ade80');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (11, 7, 'spread', '0');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (12, 3, 'color', '#e9d5ff');
INSERT INTO assemblage_value (assemblage_id, component_id, field_name, field_value) VALUES (12, 7, 'spread', '2');

INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (1, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (2, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (3, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (4, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (5, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (6, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (7, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (8, NULL, TRUE, 4);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (9, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (10, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (11, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (12, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (13, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (14, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (15, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (16, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (17, 'player', TRUE, 9);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (18, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (19, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (20, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (21, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (22, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (23, 'blaze', TRUE, 10);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (24, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (25, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (26, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (27, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (28, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (29, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (30, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (31, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (32, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (33, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (34, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (35, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (36, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (37, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (38, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (39, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (40, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (41, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (42, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (43, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (44, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (45, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (46, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (47, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (48, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (49, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (50, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (51, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (52, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (53, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (54, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (55, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (56, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (57, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (58, NULL, TRUE, 4);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (59, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (60, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (61, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (62, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (63, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (64, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (65, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (66, NULL, TRUE, 4);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (67, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (68, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (69, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (70, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (71, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (72, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (73, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (74, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (75, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (76, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (77, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (78, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (79, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (80, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (81, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (82, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (83, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (84, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (85, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (86, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (87, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (88, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (89, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (90, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (91, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (92, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (93, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (94, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (95, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (96, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (97, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (98, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (99, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (100, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (101, 'flood', TRUE, 11);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (102, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (103, NULL, TRUE, 3);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (104, 'ghost', TRUE, 12);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (105, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (106, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (107, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (108, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (109, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (110, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (111, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (112, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (113, NULL, TRUE, 4);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (114, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (115, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (116, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (117, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (118, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (119, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (120, NULL, TRUE, 2);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (121, 'regrowth', TRUE, 13);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (122, NULL, TRUE, 6);
INSERT INTO entity (entity_id, debug_label, active, assemblage_id) VALUES (123, NULL, TRUE, 6);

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
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (8, 5, 8);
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
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (13, 2, 13);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (13, 3, 13);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (13, 4, 13);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (14, 1, 14);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (14, 2, 14);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (14, 3, 14);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (14, 4, 14);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (15, 1, 15);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (15, 2, 15);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (15, 3, 15);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (15, 4, 15);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (16, 1, 16);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (16, 2, 16);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (16, 3, 16);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (16, 4, 16);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (17, 1, 17);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (17, 2, 17);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (17, 3, 17);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (17, 7, 17);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (17, 8, 17);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (17, 15, 17);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (17, 17, 17);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (17, 19, 17);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (17, 21, 17);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (17, 22, 17);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (18, 1, 18);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (18, 2, 18);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (18, 3, 18);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (18, 4, 18);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (18, 19, 18);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (19, 1, 19);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (19, 2, 19);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (19, 3, 19);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (19, 4, 19);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (19, 19, 19);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (20, 1, 20);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (20, 2, 20);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (20, 3, 20);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (20, 4, 20);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (20, 19, 20);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (21, 1, 21);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (21, 2, 21);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (21, 3, 21);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (21, 4, 21);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (21, 19, 21);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (22, 1, 22);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (22, 2, 22);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (22, 3, 22);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (22, 4, 22);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (22, 19, 22);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (23, 1, 23);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (23, 2, 23);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (23, 3, 23);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (23, 7, 23);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (23, 8, 23);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (23, 15, 23);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (23, 18, 23);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (23, 19, 23);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (23, 21, 23);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (23, 22, 23);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (24, 1, 24);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (24, 2, 24);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (24, 3, 24);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (24, 4, 24);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (25, 1, 25);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (25, 2, 25);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (25, 3, 25);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (25, 4, 25);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (26, 1, 26);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (26, 2, 26);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (26, 3, 26);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (26, 4, 26);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (27, 1, 27);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (27, 2, 27);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (27, 3, 27);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (27, 4, 27);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (27, 19, 27);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (28, 1, 28);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (28, 2, 28);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (28, 3, 28);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (28, 4, 28);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (29, 1, 29);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (29, 2, 29);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (29, 3, 29);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (29, 4, 29);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (30, 1, 30);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (30, 2, 30);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (30, 3, 30);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (30, 4, 30);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (30, 19, 30);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (31, 1, 31);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (31, 2, 31);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (31, 3, 31);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (31, 4, 31);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (32, 1, 32);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (32, 2, 32);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (32, 3, 32);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (32, 4, 32);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (33, 1, 33);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (33, 2, 33);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (33, 3, 33);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (33, 4, 33);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (34, 1, 34);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (34, 2, 34);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (34, 3, 34);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (34, 4, 34);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (35, 1, 35);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (35, 2, 35);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (35, 3, 35);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (35, 4, 35);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (36, 1, 36);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (36, 2, 36);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (36, 3, 36);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (36, 4, 36);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (36, 19, 36);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (37, 1, 37);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (37, 2, 37);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (37, 3, 37);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (37, 4, 37);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (37, 19, 37);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (38, 1, 38);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (38, 2, 38);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (38, 3, 38);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (38, 4, 38);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (38, 19, 38);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (39, 1, 39);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (39, 2, 39);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (39, 3, 39);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (39, 4, 39);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (39, 19, 39);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (40, 1, 40);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (40, 2, 40);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (40, 3, 40);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (40, 4, 40);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (40, 19, 40);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (41, 1, 41);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (41, 2, 41);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (41, 3, 41);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (41, 4, 41);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (41, 19, 41);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (42, 1, 42);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (42, 2, 42);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (42, 3, 42);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (42, 4, 42);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (42, 19, 42);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (43, 1, 43);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (43, 2, 43);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (43, 3, 43);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (43, 4, 43);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (43, 19, 43);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (44, 1, 44);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (44, 2, 44);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (44, 3, 44);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (44, 4, 44);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (45, 1, 45);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (45, 2, 45);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (45, 3, 45);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (45, 4, 45);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (46, 1, 46);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (46, 2, 46);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (46, 3, 46);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (46, 4, 46);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (47, 1, 47);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (47, 2, 47);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (47, 3, 47);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (47, 4, 47);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (47, 19, 47);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (48, 1, 48);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (48, 2, 48);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (48, 3, 48);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (48, 4, 48);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (49, 1, 49);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (49, 2, 49);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (49, 3, 49);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (49, 4, 49);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (50, 1, 50);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (50, 2, 50);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (50, 3, 50);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (50, 4, 50);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (50, 19, 50);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (51, 1, 51);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (51, 2, 51);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (51, 3, 51);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (51, 4, 51);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (52, 1, 52);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (52, 2, 52);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (52, 3, 52);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (52, 4, 52);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (52, 19, 52);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (53, 1, 53);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (53, 2, 53);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (53, 3, 53);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (53, 4, 53);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (54, 1, 54);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (54, 2, 54);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (54, 3, 54);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (54, 4, 54);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (54, 19, 54);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (55, 1, 55);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (55, 2, 55);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (55, 3, 55);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (55, 4, 55);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (56, 1, 56);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (56, 2, 56);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (56, 3, 56);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (56, 4, 56);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (56, 19, 56);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (57, 1, 57);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (57, 2, 57);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (57, 3, 57);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (57, 4, 57);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (58, 1, 58);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (58, 2, 58);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (58, 3, 58);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (58, 5, 58);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (59, 1, 59);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (59, 2, 59);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (59, 3, 59);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (59, 4, 59);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (59, 19, 59);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (60, 1, 60);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (60, 2, 60);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (60, 3, 60);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (60, 4, 60);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (60, 19, 60);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (61, 1, 61);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (61, 2, 61);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (61, 3, 61);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (61, 4, 61);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (61, 19, 61);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (62, 1, 62);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (62, 2, 62);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (62, 3, 62);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (62, 4, 62);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (62, 19, 62);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (63, 1, 63);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (63, 2, 63);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (63, 3, 63);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (63, 4, 63);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (63, 19, 63);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (64, 1, 64);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (64, 2, 64);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (64, 3, 64);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (64, 4, 64);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (64, 19, 64);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (65, 1, 65);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (65, 2, 65);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (65, 3, 65);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (65, 4, 65);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (65, 19, 65);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (66, 1, 66);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (66, 2, 66);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (66, 3, 66);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (66, 5, 66);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (67, 1, 67);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (67, 2, 67);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (67, 3, 67);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (67, 4, 67);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (68, 1, 68);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (68, 2, 68);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (68, 3, 68);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (68, 4, 68);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (68, 19, 68);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (69, 1, 69);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (69, 2, 69);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (69, 3, 69);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (69, 4, 69);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (70, 1, 70);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (70, 2, 70);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (70, 3, 70);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (70, 4, 70);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (71, 1, 71);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (71, 2, 71);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (71, 3, 71);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (71, 4, 71);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (72, 1, 72);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (72, 2, 72);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (72, 3, 72);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (72, 4, 72);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (72, 19, 72);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (73, 1, 73);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (73, 2, 73);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (73, 3, 73);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (73, 4, 73);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (74, 1, 74);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (74, 2, 74);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (74, 3, 74);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (74, 4, 74);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (74, 19, 74);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (75, 1, 75);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (75, 2, 75);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (75, 3, 75);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (75, 4, 75);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (76, 1, 76);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (76, 2, 76);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (76, 3, 76);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (76, 4, 76);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (76, 19, 76);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (77, 1, 77);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (77, 2, 77);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (77, 3, 77);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (77, 4, 77);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (78, 1, 78);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (78, 2, 78);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (78, 3, 78);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (78, 4, 78);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (78, 19, 78);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (79, 1, 79);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (79, 2, 79);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (79, 3, 79);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (79, 4, 79);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (80, 1, 80);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (80, 2, 80);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (80, 3, 80);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (80, 4, 80);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (81, 1, 81);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (81, 2, 81);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (81, 3, 81);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (81, 4, 81);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (81, 19, 81);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (82, 1, 82);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (82, 2, 82);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (82, 3, 82);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (82, 4, 82);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (82, 19, 82);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (83, 1, 83);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (83, 2, 83);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (83, 3, 83);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (83, 4, 83);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (83, 19, 83);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (84, 1, 84);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (84, 2, 84);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (84, 3, 84);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (84, 4, 84);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (84, 19, 84);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (85, 1, 85);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (85, 2, 85);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (85, 3, 85);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (85, 4, 85);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (85, 19, 85);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (86, 1, 86);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (86, 2, 86);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (86, 3, 86);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (86, 4, 86);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (86, 19, 86);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (87, 1, 87);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (87, 2, 87);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (87, 3, 87);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (87, 4, 87);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (87, 19, 87);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (88, 1, 88);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (88, 2, 88);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (88, 3, 88);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (88, 4, 88);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (89, 1, 89);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (89, 2, 89);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (89, 3, 89);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (89, 4, 89);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (90, 1, 90);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (90, 2, 90);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (90, 3, 90);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (90, 4, 90);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (91, 1, 91);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (91, 2, 91);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (91, 3, 91);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (91, 4, 91);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (91, 19, 91);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (92, 1, 92);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (92, 2, 92);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (92, 3, 92);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (92, 4, 92);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (93, 1, 93);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (93, 2, 93);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (93, 3, 93);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (93, 4, 93);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (93, 19, 93);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (94, 1, 94);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (94, 2, 94);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (94, 3, 94);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (94, 4, 94);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (95, 1, 95);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (95, 2, 95);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (95, 3, 95);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (95, 4, 95);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (96, 1, 96);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (96, 2, 96);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (96, 3, 96);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (96, 4, 96);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (96, 19, 96);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (97, 1, 97);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (97, 2, 97);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (97, 3, 97);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (97, 4, 97);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (98, 1, 98);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (98, 2, 98);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (98, 3, 98);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (98, 4, 98);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (99, 1, 99);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (99, 2, 99);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (99, 3, 99);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (99, 4, 99);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (100, 1, 100);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (100, 2, 100);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (100, 3, 100);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (100, 4, 100);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (101, 1, 101);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (101, 2, 101);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (101, 3, 101);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (101, 7, 101);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (101, 8, 101);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (101, 15, 101);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (101, 18, 101);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (101, 19, 101);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (101, 21, 101);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (101, 22, 101);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (102, 1, 102);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (102, 2, 102);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (102, 3, 102);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (102, 4, 102);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (102, 19, 102);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (103, 1, 103);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (103, 2, 103);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (103, 3, 103);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (103, 4, 103);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (103, 19, 103);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (104, 1, 104);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (104, 2, 104);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (104, 3, 104);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (104, 7, 104);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (104, 8, 104);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (104, 15, 104);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (104, 18, 104);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (104, 19, 104);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (104, 21, 104);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (104, 22, 104);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (105, 1, 105);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (105, 2, 105);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (105, 3, 105);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (105, 4, 105);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (106, 1, 106);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (106, 2, 106);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (106, 3, 106);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (106, 4, 106);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (107, 1, 107);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (107, 2, 107);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (107, 3, 107);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (107, 4, 107);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (108, 1, 108);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (108, 2, 108);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (108, 3, 108);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (108, 4, 108);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (109, 1, 109);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (109, 2, 109);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (109, 3, 109);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (109, 4, 109);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (110, 1, 110);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (110, 2, 110);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (110, 3, 110);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (110, 4, 110);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (111, 1, 111);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (111, 2, 111);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (111, 3, 111);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (111, 4, 111);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (112, 1, 112);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (112, 2, 112);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (112, 3, 112);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (112, 4, 112);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (113, 1, 113);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (113, 2, 113);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (113, 3, 113);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (113, 5, 113);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (114, 1, 114);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (114, 2, 114);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (114, 3, 114);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (114, 4, 114);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (115, 1, 115);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (115, 2, 115);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (115, 3, 115);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (115, 4, 115);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (116, 1, 116);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (116, 2, 116);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (116, 3, 116);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (116, 4, 116);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (117, 1, 117);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (117, 2, 117);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (117, 3, 117);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (117, 4, 117);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (118, 1, 118);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (118, 2, 118);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (118, 3, 118);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (118, 4, 118);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (119, 1, 119);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (119, 2, 119);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (119, 3, 119);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (119, 4, 119);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (120, 1, 120);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (120, 2, 120);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (120, 3, 120);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (120, 4, 120);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (121, 24, 121);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (122, 1, 122);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (122, 2, 122);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (122, 3, 122);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (122, 4, 122);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (122, 9, 122);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (122, 10, 122);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (122, 11, 122);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (122, 12, 122);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (122, 14, 122);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (123, 1, 123);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (123, 2, 123);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (123, 3, 123);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (123, 4, 123);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (123, 9, 123);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (123, 10, 123);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (123, 11, 123);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (123, 12, 123);
INSERT INTO entity_component_knowledge (entity_id, component_id, knowledge_id) VALUES (123, 14, 123);

INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (1, 0, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (2, 1, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (3, 2, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (4, 3, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (5, 4, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (6, 5, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (7, 6, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (8, 7, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (9, 8, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (10, 9, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (11, 10, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (12, 11, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (13, 12, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (14, 13, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (15, 14, 0);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (16, 0, 1);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (17, 1, 1);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (18, 4, 1);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (19, 5, 1);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (20, 6, 1);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (21, 8, 1);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (22, 9, 1);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (23, 13, 1);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (24, 14, 1);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (25, 0, 2);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (26, 2, 2);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (27, 3, 2);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (28, 4, 2);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (29, 6, 2);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (30, 7, 2);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (31, 8, 2);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (32, 10, 2);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (33, 12, 2);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (34, 14, 2);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (35, 0, 3);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (36, 2, 3);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (37, 3, 3);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (38, 4, 3);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (39, 5, 3);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (40, 8, 3);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (41, 9, 3);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (42, 11, 3);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (43, 12, 3);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (44, 14, 3);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (45, 0, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (46, 2, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (47, 3, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (48, 4, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (49, 6, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (50, 7, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (51, 8, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (52, 9, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (53, 10, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (54, 11, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (55, 12, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (56, 13, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (57, 14, 4);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (58, 0, 5);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (59, 3, 5);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (60, 4, 5);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (61, 5, 5);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (62, 6, 5);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (63, 7, 5);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (64, 9, 5);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (65, 11, 5);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (66, 14, 5);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (67, 0, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (68, 1, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (69, 2, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (70, 4, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (71, 6, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (72, 7, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (73, 8, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (74, 9, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (75, 10, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (76, 11, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (77, 12, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (78, 13, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (79, 14, 6);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (80, 0, 7);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (81, 2, 7);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (82, 3, 7);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (83, 4, 7);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (84, 9, 7);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (85, 10, 7);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (86, 11, 7);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (87, 12, 7);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (88, 14, 7);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (89, 0, 8);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (90, 2, 8);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (91, 3, 8);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (92, 4, 8);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (93, 5, 8);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (94, 6, 8);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (95, 8, 8);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (96, 9, 8);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (97, 10, 8);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (98, 12, 8);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (99, 14, 8);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (100, 0, 9);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (101, 1, 9);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (102, 4, 9);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (103, 9, 9);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (104, 13, 9);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (105, 14, 9);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (106, 0, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (107, 1, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (108, 2, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (109, 3, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (110, 4, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (111, 5, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (112, 6, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (113, 7, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (114, 8, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (115, 9, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (116, 10, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (117, 11, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (118, 12, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (119, 13, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (120, 14, 10);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (122, 1, 8);
INSERT INTO k_cell_position (knowledge_id, x, y) VALUES (123, 13, 8);

INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (1, 0, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (2, 48, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (3, 96, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (4, 144, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (5, 192, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (6, 240, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (7, 288, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (8, 336, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (9, 384, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (10, 432, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (11, 480, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (12, 528, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (13, 576, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (14, 624, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (15, 672, 0);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (16, 0, 48);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (17, 48, 48);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (18, 192, 48);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (19, 240, 48);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (20, 288, 48);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (21, 384, 48);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (22, 432, 48);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (23, 624, 48);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (24, 672, 48);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (25, 0, 96);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (26, 96, 96);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (27, 144, 96);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (28, 192, 96);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (29, 288, 96);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (30, 336, 96);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (31, 384, 96);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (32, 480, 96);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (33, 576, 96);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (34, 672, 96);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (35, 0, 144);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (36, 96, 144);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (37, 144, 144);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (38, 192, 144);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (39, 240, 144);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (40, 384, 144);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (41, 432, 144);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (42, 528, 144);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (43, 576, 144);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (44, 672, 144);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (45, 0, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (46, 96, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (47, 144, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (48, 192, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (49, 288, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (50, 336, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (51, 384, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (52, 432, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (53, 480, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (54, 528, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (55, 576, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (56, 624, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (57, 672, 192);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (58, 0, 240);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (59, 144, 240);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (60, 192, 240);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (61, 240, 240);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (62, 288, 240);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (63, 336, 240);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (64, 432, 240);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (65, 528, 240);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (66, 672, 240);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (67, 0, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (68, 48, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (69, 96, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (70, 192, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (71, 288, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (72, 336, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (73, 384, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (74, 432, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (75, 480, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (76, 528, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (77, 576, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (78, 624, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (79, 672, 288);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (80, 0, 336);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (81, 96, 336);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (82, 144, 336);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (83, 192, 336);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (84, 432, 336);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (85, 480, 336);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (86, 528, 336);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (87, 576, 336);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (88, 672, 336);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (89, 0, 384);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (90, 96, 384);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (91, 144, 384);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (92, 192, 384);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (93, 240, 384);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (94, 288, 384);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (95, 384, 384);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (96, 432, 384);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (97, 480, 384);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (98, 576, 384);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (99, 672, 384);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (100, 0, 432);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (101, 48, 432);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (102, 192, 432);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (103, 432, 432);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (104, 624, 432);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (105, 672, 432);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (106, 0, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (107, 48, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (108, 96, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (109, 144, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (110, 192, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (111, 240, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (112, 288, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (113, 336, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (114, 384, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (115, 432, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (116, 480, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (117, 528, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (118, 576, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (119, 624, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (120, 672, 480);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (122, 48, 384);
INSERT INTO k_screen_position (knowledge_id, x, y) VALUES (123, 624, 384);

INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (1, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (2, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (3, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (4, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (5, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (6, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (7, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (8, 'TELEPORTER', '#a78bfa');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (9, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (10, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (11, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (12, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (13, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (14, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (15, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (16, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (17, 'BOMBER', '#38bdf8');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (18, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (19, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (20, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (21, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (22, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (23, 'BOMBER', '#fb7185');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (24, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (25, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (26, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (27, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (28, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (29, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (30, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (31, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (32, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (33, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (34, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (35, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (36, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (37, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (38, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (39, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (40, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (41, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (42, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (43, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (44, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (45, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (46, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (47, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (48, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (49, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (50, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (51, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (52, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (53, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (54, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (55, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (56, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (57, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (58, 'TELEPORTER', '#a78bfa');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (59, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (60, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (61, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (62, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (63, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (64, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (65, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (66, 'TELEPORTER', '#a78bfa');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (67, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (68, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (69, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (70, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (71, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (72, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (73, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (74, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (75, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (76, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (77, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (78, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (79, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (80, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (81, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (82, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (83, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (84, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (85, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (86, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (87, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (88, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (89, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (90, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (91, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (92, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (93, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (94, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (95, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (96, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (97, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (98, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (99, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (100, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (101, 'BOMBER', '#4ade80');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (102, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (103, 'CRATE', '#c2853f');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (104, 'BOMBER', '#e9d5ff');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (105, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (106, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (107, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (108, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (109, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (110, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (111, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (112, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (113, 'TELEPORTER', '#a78bfa');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (114, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (115, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (116, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (117, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (118, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (119, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (120, 'WALL', '#475569');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (122, 'BOMB', '#111827');
INSERT INTO k_sprite (knowledge_id, shape, color) VALUES (123, 'BOMB', '#111827');

INSERT INTO k_collideable (knowledge_id, height) VALUES (1, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (2, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (3, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (4, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (5, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (6, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (7, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (9, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (10, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (11, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (12, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (13, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (14, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (15, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (16, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (18, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (19, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (20, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (21, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (22, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (24, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (25, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (26, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (27, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (28, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (29, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (30, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (31, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (32, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (33, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (34, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (35, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (36, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (37, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (38, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (39, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (40, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (41, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (42, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (43, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (44, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (45, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (46, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (47, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (48, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (49, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (50, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (51, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (52, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (53, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (54, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (55, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (56, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (57, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (59, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (60, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (61, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (62, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (63, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (64, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (65, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (67, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (68, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (69, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (70, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (71, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (72, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (73, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (74, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (75, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (76, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (77, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (78, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (79, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (80, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (81, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (82, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (83, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (84, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (85, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (86, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (87, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (88, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (89, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (90, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (91, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (92, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (93, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (94, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (95, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (96, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (97, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (98, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (99, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (100, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (102, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (103, 3);
INSERT INTO k_collideable (knowledge_id, height) VALUES (105, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (106, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (107, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (108, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (109, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (110, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (111, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (112, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (114, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (115, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (116, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (117, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (118, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (119, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (120, 1000);
INSERT INTO k_collideable (knowledge_id, height) VALUES (122, 1);
INSERT INTO k_collideable (knowledge_id, height) VALUES (123, 1);

INSERT INTO k_teleporter (knowledge_id, cells_delta_x, cells_delta_y) VALUES (8, 0, 9);
INSERT INTO k_teleporter (knowledge_id, cells_delta_x, cells_delta_y) VALUES (58, 13, 0);
INSERT INTO k_teleporter (knowledge_id, cells_delta_x, cells_delta_y) VALUES (66, -13, 0);
INSERT INTO k_teleporter (knowledge_id, cells_delta_x, cells_delta_y) VALUES (113, 0, -9);

INSERT INTO k_bomb_layer (knowledge_id, spread, depth, damage) VALUES (17, 1, 2, 1);
INSERT INTO k_bomb_layer (knowledge_id, spread, depth, damage) VALUES (23, 1, 2, 1);
INSERT INTO k_bomb_layer (knowledge_id, spread, depth, damage) VALUES (101, 0, 2, 1);
INSERT INTO k_bomb_layer (knowledge_id, spread, depth, damage) VALUES (104, 2, 2, 1);

INSERT INTO k_bomb_supply (knowledge_id, amount) VALUES (17, 1);
INSERT INTO k_bomb_supply (knowledge_id, amount) VALUES (23, 1);
INSERT INTO k_bomb_supply (knowledge_id, amount) VALUES (101, 1);
INSERT INTO k_bomb_supply (knowledge_id, amount) VALUES (104, 1);

INSERT INTO k_bomb (knowledge_id) VALUES (122);
INSERT INTO k_bomb (knowledge_id) VALUES (123);

INSERT INTO k_owner (knowledge_id, bomber) VALUES (122, 101);
INSERT INTO k_owner (knowledge_id, bomber) VALUES (123, 104);

INSERT INTO k_timed_effect (knowledge_id, time_remaining, effect_type) VALUES (122, 1.9166667, 'SPREAD');
INSERT INTO k_timed_effect (knowledge_id, time_remaining, effect_type) VALUES (123, 1.9166667, 'SPREAD');

INSERT INTO k_spreadable (knowledge_id, depth, spread_pattern) VALUES (122, 2, 'FLOW_AROUND_OBSTACLES');
INSERT INTO k_spreadable (knowledge_id, depth, spread_pattern) VALUES (123, 2, 'FLOW_IGNORE_OBSTACLES');

INSERT INTO k_damager (knowledge_id, inflict_damage) VALUES (122, 1);
INSERT INTO k_damager (knowledge_id, inflict_damage) VALUES (123, 1);

INSERT INTO k_walker (knowledge_id, seconds_per_step, rest, next) VALUES (17, 0.16, 0.0, 'NONE');
INSERT INTO k_walker (knowledge_id, seconds_per_step, rest, next) VALUES (23, 0.22, 0.12000000000000002, 'NONE');
INSERT INTO k_walker (knowledge_id, seconds_per_step, rest, next) VALUES (101, 0.22, 0.15333333333333335, 'NONE');
INSERT INTO k_walker (knowledge_id, seconds_per_step, rest, next) VALUES (104, 0.22, 0.15333333333333335, 'NONE');

INSERT INTO k_player_input (knowledge_id, held) VALUES (17, 'NONE');

INSERT INTO k_bot (knowledge_id, clumsiness) VALUES (23, 0.3);
INSERT INTO k_bot (knowledge_id, clumsiness) VALUES (101, 0.3);
INSERT INTO k_bot (knowledge_id, clumsiness) VALUES (104, 0.3);

INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (17, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (18, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (19, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (20, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (21, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (22, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (23, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (27, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (30, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (36, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (37, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (38, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (39, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (40, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (41, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (42, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (43, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (47, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (50, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (52, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (54, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (56, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (59, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (60, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (61, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (62, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (63, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (64, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (65, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (68, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (72, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (74, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (76, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (78, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (81, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (82, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (83, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (84, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (85, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (86, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (87, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (91, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (93, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (96, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (101, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (102, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (103, 1);
INSERT INTO k_destroyable (knowledge_id, hit_points) VALUES (104, 1);

INSERT INTO k_score (knowledge_id, kills, deaths) VALUES (17, 0, 0);
INSERT INTO k_score (knowledge_id, kills, deaths) VALUES (23, 0, 0);
INSERT INTO k_score (knowledge_id, kills, deaths) VALUES (101, 0, 0);
INSERT INTO k_score (knowledge_id, kills, deaths) VALUES (104, 0, 0);

INSERT INTO k_home (knowledge_id, x, y) VALUES (17, 1, 1);
INSERT INTO k_home (knowledge_id, x, y) VALUES (23, 13, 1);
INSERT INTO k_home (knowledge_id, x, y) VALUES (101, 1, 9);
INSERT INTO k_home (knowledge_id, x, y) VALUES (104, 13, 9);

INSERT INTO k_regrowth (knowledge_id, crates_per_second, max_crates) VALUES (121, 1.2, 45);

COMMIT;
