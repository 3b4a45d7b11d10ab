import { setToken } from '/inspector/api.js';
import { animate } from '/inspector/play/canvas.js';
import { listen } from '/inspector/play/keys.js';
import { Play, element } from '/inspector/play/play.js';
import { drawGrid } from './grid.js';
import { Guest } from './guest.js';

const LATEST_LINES = 5;
const REFRESH_MS = 200;

// A browser sends no part of the address after the #.
const token = new URLSearchParams(location.hash.slice(1)).get('token');
addEventListener('hashchange', () => location.reload());
// The host may have used this tab before handing it over.
if (token) setToken('');

const play = token ? new Guest(token, showDeath) : new Play('bomberman', { onEvent: showDeath });
let latest = [];

listen(
  (held) => play.send('Move', { direction: held.at(-1) ?? 'NONE' }),
  { ' ': () => play.send('LayBomb'), j: () => play.send('Jump') },
);
animate(document.querySelector('canvas'), (pen, seconds) => drawGrid(pen, seconds, play));
setInterval(showScores, REFRESH_MS);

function showScores() {
  const ranked = play.having('Score').sort((a, b) => b.components.Score.kills - a.components.Score.kills);
  document.querySelector('#scores').replaceChildren(...ranked.map(({ id, components }) => {
    const { Score, Sprite, BombLayer, BombSupply, Fallen } = components;
    const dot = element('span', { className: 'dot' });
    dot.style.color = Sprite?.color;
    const numbers = [BombLayer?.depth, BombSupply?.amount, Score.kills, Score.deaths];
    return element('tr', {},
      element('td', { className: Fallen ? 'off' : '' }, dot, nameOf(id), token && components.BombermanSeat?.name === play.name ? ' (you)' : ''),
      ...numbers.map((number) => element('td', {}, number ?? '')));
  }));
}

function showDeath({ type, data }) {
  if (type !== 'Killed' || !data) return;
  const { victim, killer } = data;
  const cause = killer === victim ? 'their own bomb' : killer ? nameOf(killer) : 'a stray flame';
  latest = [element('p', {}, `${nameOf(victim)} fell to ${cause}`), ...latest].slice(0, LATEST_LINES);
  document.querySelector('#latest').replaceChildren(...latest);
}

function nameOf(id) {
  const { label, components } = play.entities.get(id) ?? {};
  // A player's view has no labels.
  const role = token && components && (components.PlayerInput ? 'the host' : `bot #${id}`);
  return components?.BombermanSeat?.name ?? label ?? (role || `#${id}`);
}
