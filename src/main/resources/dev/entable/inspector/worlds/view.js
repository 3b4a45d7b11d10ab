// The list of worlds.

import { call, mayWrite, onToken } from '../access.js';
import { poll } from '../poll.js';
import { worldHref } from '../route.js';
import { unreachable } from '../shell/banner.js';
import { brand, preferences, readOnlyMark } from '../shell/sidebar.js';
import { lagOf, problemOf, stateOf } from '../shell/status.js';
import { h, keyedList, setText, slot } from '../ui/dom.js';
import { grouped } from '../ui/format.js';
import { icon } from '../ui/icons.js';
import { button, iconButton, notice, problem } from '../ui/parts.js';
import {
  PLAY_TAB,
  closeWorld,
  createWorld,
  deleteWorld,
  downloadSave,
  forkWorld,
  openWorld,
  playHref,
  uploadSave,
} from './actions.js';

const REFRESH_MS = 500;

export function worldsView(signal) {
  const [cards, message] = [h('.worlds'), h('div', { role: 'status' })];
  const showMessage = slot(message);
  const showCards = keyedList(
    cards,
    ({ name, game }) => `${name} ${game}`,
    (world) => worldCard(world, games),
  );
  const mark = readOnlyMark();
  const upload = button('Upload a save', () => uploadSave(), { symbol: 'upload' });
  const create = button('New world', () => createWorld(games ?? []), { symbol: 'add', kind: 'primary' });
  let games = null;
  let worlds = [];
  let readOnly = false;

  function render() {
    mark.hidden = !readOnly;
    upload.disabled = create.disabled = readOnly;
    showCards(worlds.map((world) => ({ ...world, readOnly })));
  }

  onToken(signal, async () => {
    readOnly = !(await mayWrite());
    render();
  });
  poll(
    signal,
    () => REFRESH_MS,
    async () => {
      try {
        games ??= (await call('GET', '/games')).items;
        const { items } = await call('GET', '/worlds');
        worlds = items;
        render();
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
      mark,
      h('.spacer'),
      h('a.button.quiet', { href: '/docs', target: '_blank' }, icon('docs'), 'API browser'),
      preferences(signal),
    ),
    h(
      'main.stack',
      h('.row.wrap', h('h1', 'Worlds'), h('.spacer'), upload, create),
      message,
      cards,
    ),
  );
}

function worldCard(world, games) {
  const { name, game } = world;
  const play = playHref(world, games);
  const [state, entities, tick, rate] = [h('span.state'), h('dd'), h('dd'), h('dd')];
  const [lag, trouble] = [h('span'), h('div')];
  const showTrouble = slot(trouble);
  const playLink = play && h('a.button', { href: play, ...PLAY_TAB }, icon('game'), 'Play');
  const inspect = h('a.button', { href: worldHref(name) }, icon('entities'), 'Inspect');
  const open = button('Open', () => openWorld(name), { symbol: 'token', 'aria-label': `Open ${name}` });
  const fork = iconButton('fork', `Fork ${name}`, () => forkWorld(name));
  const download = iconButton('download', `Download a save of ${name}`, () => downloadSave(name));
  const replace = iconButton('upload', `Replace ${name} by a save`, () => uploadSave(name));
  const close = iconButton('token', `Close ${name}`, () => closeWorld(name));
  const remove = iconButton('trash', `Delete ${name}`, () => deleteWorld(name));
  const element = h(
    'article.world-card',
    { 'aria-label': name },
    h('.row', h('h2', h('a', { href: worldHref(name) }, name)), h('.spacer'), state),
    h('p.muted', game ? `Runs the game ${game}` : 'No game', lag),
    h(
      'dl.figures',
      [
        ['Entities', entities],
        ['Tick', tick],
        ['Ticks a second', rate],
      ].map(([caption, value]) => h('div', h('dt', caption), value)),
    ),
    trouble,
    h('footer.row', inspect, playLink, open, h('.spacer'), fork, download, replace, close, remove),
  );
  return {
    element,
    update(now) {
      state.dataset.state = stateOf(now);
      setText(state, state.dataset.state);
      setText(entities, grouped(now.entityCount));
      setText(tick, grouped(now.tick));
      setText(rate, now.speed === 1 ? now.tickRate : `${now.tickRate} × ${now.speed}`);
      setText(lag, lagOf(now) && ` · ${lagOf(now)}`);
      showTrouble(problemOf(now), () => now.problem && problem({ message: problemOf(now) }));
      open.hidden = !now.closed;
      for (const control of [inspect, playLink, fork, download, replace, close]) {
        if (control) control.hidden = Boolean(now.closed);
      }
      for (const control of [open, fork, replace, close, remove]) control.disabled = now.readOnly;
    },
  };
}
