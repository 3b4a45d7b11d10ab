// Draws the field. How an entity looks follows from the components that it has.

export const WIDTH = 900;
export const HEIGHT = 560;

const INK = '#0d1526';
const GRID = 40;

export function drawField(pen, seconds, play, selected) {
  for (let x = GRID / 4; x < WIDTH; x += GRID) pen.box(x, 0, 1, HEIGHT, '#141f38');
  for (let y = GRID; y < HEIGHT; y += GRID) pen.box(0, y, WIDTH, 1, '#141f38');
  for (const { components } of play.having('Position', 'Heal')) drawAura(pen, seconds, components);

  const playersLast = (a, b) => ('PlayerInput' in a.components) - ('PlayerInput' in b.components);
  for (const { id, components } of play.having('Position', 'Sprite').sort(playersLast)) {
    const { Position, Sprite, Lifetime, Health } = components;
    const globalAlpha = Math.min(1, Math.max(0, (Lifetime?.seconds ?? 1) / 0.4));
    pen.at(Position.x, Position.y, { globalAlpha }, () => {
      drawBody(pen, seconds, components);
      drawStatuses(pen, seconds, components);
      if (Health) drawHealth(pen, Health, Position.y < Sprite.radius + 14 ? Sprite.radius + 8 : -Sprite.radius - 12);
      if (id === selected) pen.ring(0, 0, Sprite.radius + 16, '#f8fafc', 1.5, [3, 6]);
    });
  }
  if (play.having('Waves').length && !play.having('PlayerInput').length) {
    pen.text(WIDTH / 2, HEIGHT / 2, 'You died. Back in a moment…', '#e2e8f0', 22);
  }
}

function drawAura(pen, seconds, { Position, Heal }) {
  const pulse = (seconds / 2) % 1;
  pen.at(Position.x, Position.y, {}, () => {
    pen.disc(0, 0, Heal.radius, '#4ade8014');
    pen.ring(0, 0, Heal.radius, '#4ade8055', 1);
    pen.ring(0, 0, Heal.radius * pulse, `rgb(74 222 128 / ${0.4 * (1 - pulse)})`);
  });
}

function drawBody(pen, seconds, components) {
  const { Sprite: { radius, color }, Velocity, Physics, Health, Heal, PowerUp, AI, PlayerInput } = components;
  if (components.Tracked) return drawTank(pen, radius, color, Physics?.rotation ?? 0);
  const glow = Health || Heal || PowerUp ? { shadowColor: color, shadowBlur: 18 } : {};
  pen.at(0, 0, glow, () => pen.disc(0, 0, radius, color));
  if (Heal) {
    pen.line([[-6, 0], [6, 0]], INK, 3.5);
    pen.line([[0, -6], [0, 6]], INK, 3.5);
  } else if (PowerUp) {
    pen.ring(0, 0, radius + 5 + 2 * Math.sin(5 * seconds), color, 1.5);
    pen.line(PowerUp.effect === 'FLY' ? [[-5, 3], [0, -3], [5, 3]] : [[2, -6], [-3, 0], [3, 0], [-2, 6]], INK, 2.2);
    pen.text(0, radius + 17, PowerUp.effect === 'FLY' ? 'fly' : 'stun', color, 11);
  } else if (AI || PlayerInput) {
    drawEyes(pen, radius, Velocity ?? { dx: 0, dy: 0 });
    if (AI?.state === 'GUARD') pen.ring(0, 0, radius + 3.5, color, 2);
  }
}

function drawEyes(pen, radius, { dx, dy }) {
  const look = (0.3 * radius) / (Math.hypot(dx, dy) || 1);
  for (const side of [-1, 1]) pen.disc(0.33 * radius * side + dx * look, dy * look - 1, 0.19 * radius, INK);
}

function drawTank(pen, radius, color, rotation) {
  for (const y of [-0.95, 0.5]) pen.box(-1.15 * radius, y * radius, 2.3 * radius, 0.45 * radius, '#334155', 4);
  pen.box(-radius, -0.65 * radius, 2 * radius, 1.3 * radius, '#64748b', 5);
  pen.line([[0, 0], [1.5 * radius * Math.cos(rotation), 1.5 * radius * Math.sin(rotation)]], color, 5);
  pen.disc(0, 0, 0.48 * radius, color);
}

function drawStatuses(pen, seconds, { Sprite: { radius }, Flying, Stunned }) {
  if (Flying) pen.ring(0, 0, radius + 6 + Math.sin(8 * seconds), '#a5f3fc', 2.5);
  for (const turn of Stunned ? [0, 2.1, 4.2] : []) {
    pen.disc((radius + 5) * Math.cos(5 * seconds + turn), (radius + 5) * Math.sin(5 * seconds + turn), 2.2, '#fde047');
  }
}

function drawHealth(pen, { hp, max }, y) {
  const share = Math.min(1, Math.max(0, hp / max));
  pen.box(-16, y, 32, 4, '#334155', 2);
  pen.box(-16, y, 32 * share, 4, share > 0.5 ? '#4ade80' : share > 0.25 ? '#fbbf24' : '#f87171', 2);
}
