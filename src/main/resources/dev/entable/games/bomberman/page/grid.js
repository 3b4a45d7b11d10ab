// Draws the grid. Each shape is drawn around the centre of its cell.

const CELL = 48;
const COLUMNS = 15;
const ROWS = 11;
const GLIDE_PIXELS_PER_SECOND = 290;
const INK = '#0d1526';

/** From the bottom layer to the top. */
const LAYERS = [
  ['WALL', wall],
  ['TELEPORTER', teleporter],
  ['CRATE', crate],
  ['POWERUP', powerup],
  ['BOMB', bomb],
  ['FLAME', flame(14)],
  ['FLAME', flame(9.5, '#fde68a')],
  ['FLAME', flame(5, '#fffbeb')],
  ['BOMBER', bomber],
];
const FLAME_COLORS = { FLOW_AROUND_OBSTACLES: '#22c55e', FLOW_IGNORE_OBSTACLES: '#a855f7' };

/** Where each entity was last drawn. */
const drawn = new WeakMap();

export function drawGrid(pen, seconds, play) {
  for (let i = 0; i < COLUMNS * ROWS; i++) {
    pen.box((i % COLUMNS) * CELL, Math.floor(i / COLUMNS) * CELL, CELL, CELL, i % 2 ? '#131d33' : '#16223b');
  }
  const pieces = play.having('CellPosition', 'ScreenPosition', 'Sprite');
  for (const [shape, draw] of LAYERS) {
    const layer = pieces.filter(({ components }) => components.Sprite.shape === shape);
    for (const entity of layer) {
      const { x, y } = glide(entity, shape === 'BOMBER' ? elbowRoom(entity, layer) : 0, seconds);
      pen.at(x + CELL / 2, y + CELL / 2, {}, () => draw(pen, entity.components, seconds));
    }
  }
}

/** Bombers that share a cell stand side by side, so that none is hidden. */
function elbowRoom(entity, bombers) {
  const { x, y } = entity.components.CellPosition;
  const crowd = bombers.filter(({ components: { CellPosition } }) => CellPosition.x === x && CellPosition.y === y);
  return ((2 * crowd.indexOf(entity) + 1) / crowd.length - 1) * (CELL / 3);
}

/** A step takes a moment on the screen; a teleport takes none. */
function glide(entity, shift, seconds) {
  const { x, y } = entity.components.ScreenPosition;
  const goal = { x: x + shift, y };
  const last = drawn.get(entity) ?? { ...goal, seconds };
  const distance = Math.hypot(goal.x - last.x, goal.y - last.y);
  const reach = GLIDE_PIXELS_PER_SECOND * (seconds - last.seconds);
  const share = distance > 2 * CELL || distance <= reach ? 1 : reach / distance;
  const place = { x: last.x + (goal.x - last.x) * share, y: last.y + (goal.y - last.y) * share, seconds };
  drawn.set(entity, place);
  return place;
}

function wall(pen, { Sprite }) {
  pen.box(-23, -23, 46, 46, '#273449', 6);
  pen.box(-23, -23, 46, 39, Sprite.color, 6);
  pen.box(-18, -19, 36, 3, '#ffffff1a', 2);
}

function crate(pen, { Sprite }) {
  pen.box(-20, -20, 40, 41, '#6b4420', 5);
  pen.box(-20, -20, 40, 36, Sprite.color, 5);
  pen.box(-15, -15, 30, 26, '#00000038', 2);
  pen.line([[-13, -13], [13, 9]], Sprite.color, 5);
  pen.line([[13, -13], [-13, 9]], Sprite.color, 5);
}

function teleporter(pen, { Sprite }, seconds) {
  pen.at(0, 0, { shadowColor: Sprite.color, shadowBlur: 16 }, () => pen.disc(0, 0, 19, '#2e1065'));
  pen.at(0, 0, { lineDashOffset: 24 * seconds }, () => pen.ring(0, 0, 18, Sprite.color, 3, [11, 7.85]));
  pen.ring(0, 0, 14 * (1 - (seconds % 1)), Sprite.color, 1.5);
}

function powerup(pen, { Sprite, PowerupPlayer }, seconds) {
  pen.at(0, 2 * Math.sin(4 * seconds), {}, () => {
    pen.at(0, 0, { shadowColor: Sprite.color, shadowBlur: 12 }, () => pen.box(-15, -15, 30, 30, Sprite.color, 8));
    if (PowerupPlayer?.addsFeature === 'BOMB_AMOUNT') {
      pen.disc(-1, 2, 8, INK);
      pen.line([[3, -4], [7, -9]], INK, 3);
    } else {
      pen.box(-13, -13, 26, 26, INK, 6);
      pen.line([[-8, 0], [8, 0]], '#fb923c', 5);
      pen.line([[0, -8], [0, 8]], '#fb923c', 5);
      pen.disc(0, 0, 3.5, '#fef08a');
    }
    if (PowerupPlayer?.amount > 1) {
      pen.disc(14, -14, 8, '#f8fafc');
      pen.text(14, -13.5, PowerupPlayer.amount, INK, 11);
    }
  });
}

function bomb(pen, { Sprite, TimedEffect, Spreadable }, seconds) {
  const soon = TimedEffect?.timeRemaining < 0.7;
  const radius = 15 + Math.sin(seconds * (soon ? 30 : 9));
  pen.disc(0, 3, radius, soon ? '#7f1d1d' : Sprite.color);
  pen.ring(0, 3, radius, FLAME_COLORS[Spreadable?.spreadPattern] ?? '#f97316', 2);
  pen.disc(-5, -2, 3.5, '#ffffff55');
  pen.line([[6, -11], [9, -16], [14, -17]], '#cbd5e1', 2.5);
  pen.disc(15, -17, 3.5 + Math.sin(40 * seconds), '#fde047');
}

/** One layer of a flame: puffs that flicker. Each layer is drawn for all flames before the next, so that they merge. */
function flame(radius, fill) {
  return (pen, { Sprite, Spreadable, TimedEffect, CellPosition }, seconds) => {
    const life = TimedEffect?.effectType === 'VANISH' ? Math.min(1, Math.max(0.3, TimedEffect.timeRemaining / 0.15)) : 1;
    const color = fill ?? FLAME_COLORS[Spreadable?.spreadPattern] ?? Sprite.color;
    if (!fill) pen.at(0, 0, { globalAlpha: 0.16 }, () => pen.disc(0, 0, 36 * life, color));
    pen.disc(0, 0, 1.3 * radius * life, color);
    for (let puff = 0; puff < 6; puff++) {
      const angle = puff * Math.PI / 3 + CellPosition.x + 2 * CellPosition.y;
      const size = radius * life * (0.85 + 0.2 * Math.sin(22 * seconds + 5 * angle));
      pen.disc(radius * Math.cos(angle), radius * Math.sin(angle), size, color);
    }
  };
}

function bomber(pen, { Sprite, Shield, Jumping, PlayerInput, BombermanSeat }, seconds) {
  pen.box(-13, 15, 26, 7, '#00000066', 4);
  pen.at(0, Jumping ? -8 : Math.sin(6 * seconds) - 1, {}, () => {
    pen.line([[0, -14], [0, -20]], Sprite.color, 2);
    pen.disc(0, -21, 3.2, PlayerInput ? '#fde047' : Sprite.color);
    for (const x of [-11, 3]) pen.box(x, 12, 8, 8, Sprite.color, 3);
    pen.box(-16, -15, 32, 30, Sprite.color, 11);
    pen.box(-11, -8, 22, 14, PlayerInput ? '#f8fafc' : INK, 6);
    for (const x of [-6, 3]) pen.box(x, -5, 3, 8, PlayerInput ? INK : Sprite.color, 1.5);
    if (Shield) pen.ring(0, 0, 24, '#e0f2fe99', 2);
  });
  if (BombermanSeat) pen.text(0, -33, BombermanSeat.name.slice(0, 12), '#f8fafc', 13);
}
