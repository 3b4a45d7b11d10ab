import { request, worldPath } from '/inspector/api.js';
import { stringify } from '/inspector/json.js';
import { animate } from '/inspector/play/canvas.js';
import { listen } from '/inspector/play/keys.js';
import { Play, element } from '/inspector/play/play.js';
import { HEIGHT, WIDTH, drawField } from './field.js';

const CLICK_SLACK = 12;
const REFRESH_MS = 100;

const canvas = document.querySelector('canvas');
const play = new Play('arena', { onPoll: showSystems });
let selected = null;
let held = [];
let playerId;

const command = (action) => () => play.send('Command', { action });
listen(
  move,
  { 1: command('SPAWN_ENEMY'), 2: command('SPAWN_PARTICLES'), h: command('DAMAGE_ALL'), a: command('TOGGLE_AI') },
);

canvas.addEventListener('pointerdown', ({ offsetX, offsetY }) => {
  // The field keeps its shape, centred in the canvas.
  const scale = Math.min(canvas.clientWidth / WIDTH, canvas.clientHeight / HEIGHT);
  const x = WIDTH / 2 + (offsetX - canvas.clientWidth / 2) / scale;
  const y = HEIGHT / 2 + (offsetY - canvas.clientHeight / 2) / scale;
  const gap = ({ components: { Position, Sprite } }) => Math.hypot(Position.x - x, Position.y - y) - Sprite.radius;
  const near = play.having('Position', 'Sprite').filter((entity) => gap(entity) < CLICK_SLACK);
  selected = near.sort((a, b) => gap(a) - gap(b))[0]?.id ?? null;
});

animate(canvas, (pen, seconds) => drawField(pen, seconds, play, selected));
setInterval(showSelected, REFRESH_MS);
setInterval(steerNewPlayer, REFRESH_MS);

function move(directions) {
  held = directions;
  const axis = (less, more) => held.includes(more) - held.includes(less);
  play.send('Move', { dx: axis('LEFT', 'RIGHT'), dy: axis('UP', 'DOWN') });
}

/** A player that comes back after a death is a new entity, which has not heard of the keys that are still held. */
function steerNewPlayer() {
  const id = play.having('PlayerInput').at(-1)?.id;
  if (id !== playerId && held.length) move(held);
  playerId = id;
}

async function showSystems() {
  const { items } = await request('GET', worldPath(play.world, 'systems'));
  document.querySelector('#systems').replaceChildren(...items.map(({ name, enabled, matches }) =>
    element('tr', { className: enabled ? '' : 'off' }, element('td', {}, name), element('td', {}, matches))));
}

function showSelected() {
  const entity = play.entities.get(selected);
  const name = document.querySelector('#name');
  const title = entity ? `${entity.label ?? entity.assemblage ?? 'Entity'} #${entity.id}` : 'Entity';
  if (name.textContent !== title) name.textContent = title;
  name.href = play.inspectorLink(entity?.id);
  document.querySelector('#hint').hidden = Boolean(entity);
  document.querySelector('#components').replaceChildren(...Object.entries(entity?.components ?? {}).flatMap(
    ([component, values]) => [element('dt', {}, component), element('dd', {}, describe(values))]));
}

function describe(values) {
  const shown = (value) => {
    if (typeof value === 'number') return Number(Math.abs(value) < 1 ? value.toPrecision(2) : value.toFixed(1));
    return typeof value === 'object' ? stringify(value) : value;
  };
  return Object.entries(values).map(([field, value]) => `${field}\u00a0${shown(value)}`).join(' · ');
}
