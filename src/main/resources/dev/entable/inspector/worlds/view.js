// The list of worlds.

import { call } from '../access.js';
import { poll } from '../poll.js';
import { worldHref } from '../route.js';
import { unreachable } from '../shell/banner.js';
import { brand, preferences } from '../shell/sidebar.js';
import { h, keyedList, setText, slot } from '../ui/dom.js';
import { grouped } from '../ui/format.js';
import { icon } from '../ui/icons.js';
import { button, iconButton, notice } from '../ui/parts.js';
import { createWorld, deleteWorld, downloadSave, forkWorld, playHref, uploadSave } from './actions.js';

const REFRESH_MS = 500;

export function worldsView(signal) {
  const [cards, message] = [h('.worlds'), h('div', { role: 'status' })];
  const showMessage = slot(message);
  const showCards = keyedList(
    cards,
    ({ name, game }) => `${name} ${game}`,
    (world) => worldCard(world, games),
  );
  let games = null;

  poll(
    signal,
    () => REFRESH_MS,
    async () => {
      try {
        games ??= (await call('GET', '/games')).items;
        const { items } = await call('GET', '/worlds');
        showCards(items);
        showMessage(
          items.length > 0,
          () => !items.length && notice('There are no worlds yet', 'Create one, or upload a save.'),
        );
      } catch (error) {
        showMessage(error.message, () => unreachable(error));
      }
    },
  );

  return h(
    '.home',
    h(
      'header.row',
      brand(),
      h('.spacer'),
      h('a.button.quiet', { href: '/docs', target: '_blank' }, icon('docs'), 'API browser'),
      preferences(signal),
    ),
    h(
      'main.stack',
      h(
        '.row',
        h('h1', 'Worlds'),
        h('.spacer'),
        button('Upload a save', () => uploadSave(), { symbol: 'upload' }),
        button('New world', () => createWorld(games ?? []), { symbol: 'add', kind: 'primary' }),
      ),
      message,
      cards,
    ),
  );
}

function worldCard(world, games) {
  const { name, game } = world;
  const play = playHref(world, games);
  const [state, entities, tick, rate] = [h('span.state'), h('dd'), h('dd'), h('dd')];
  const element = h(
    'article.world-card',
    { 'aria-label': name },
    h('.row', h('h2', h('a', { href: worldHref(name) }, name)), h('.spacer'), state),
    h('p.muted', game ? `Runs the game ${game}` : 'No game'),
    h(
      'dl.figures',
      [
        ['Entities', entities],
        ['Tick', tick],
        ['Ticks a second', rate],
      ].map(([caption, value]) => h('div', h('dt', caption), value)),
    ),
    h(
      'footer.row',
      h('a.button', { href: worldHref(name) }, icon('entities'), 'Inspect'),
      play && h('a.button', { href: play, target: '_blank' }, icon('game'), 'Play'),
      h('.spacer'),
      iconButton('fork', `Fork ${name}`, () => forkWorld(name)),
      iconButton('download', `Download a save of ${name}`, () => downloadSave(name)),
      iconButton('upload', `Replace ${name} by a save`, () => uploadSave(name)),
      iconButton('trash', `Delete ${name}`, () => deleteWorld(name)),
    ),
  );
  return {
    element,
    update(now) {
      state.dataset.state = now.closed ? 'closed' : now.running ? 'running' : now.lastError ? 'failed' : 'paused';
      setText(state, state.dataset.state);
      setText(entities, grouped(now.entityCount));
      setText(tick, grouped(now.tick));
      setText(rate, now.tickRate);
    },
  };
}
