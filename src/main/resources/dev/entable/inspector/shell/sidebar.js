// The way to every view, to the other worlds, and to the pages beside the inspector.

import { askForToken, call, READ_ONLY } from '../access.js';
import { hasToken } from '../api.js';
import { onRoute, route, viewHref } from '../route.js';
import { h, setText, slot } from '../ui/dom.js';
import { grouped } from '../ui/format.js';
import { icon } from '../ui/icons.js';
import { iconButton } from '../ui/parts.js';
import { PLAY_TAB, playHref } from '../worlds/actions.js';
import { showKeys } from './keys.js';
import { showPalette } from './palette.js';
import { toggleTheme } from './theme.js';
import { VIEWS } from './views.js';

export function sidebar(session, signal) {
  const [game, play] = [h('small'), h('.contents')];
  const showPlay = slot(play);
  const counts = { entities: h('small'), components: h('small') };
  const links = VIEWS.map(({ name, title }, index) =>
    h('a.nav', { 'data-key': index + 1, title: `${title} (${index + 1})` }, icon(name), h('span', title), counts[name]),
  );
  const lastParams = new Map();
  const mark = readOnlyMark();

  onRoute(signal, () => {
    const { id, at, ...own } = route.params;
    lastParams.set(route.view, own);
    VIEWS.forEach(({ name }, index) => {
      links[index].href = viewHref(name, { ...lastParams.get(name), id, at });
      links[index].ariaCurrent = name === route.view ? 'page' : null;
    });
  });
  session.on('status', signal, () => {
    mark.hidden = !session.readOnly;
    if (!session.status) return;
    setText(game, session.status.game ? `runs ${session.status.game}` : 'no game');
    setText(counts.entities, grouped(session.status.entityCount));
    setText(counts.components, session.components ? grouped(session.components.size) : '');
    showPlay(session.status.game, () => playLink(session.status));
  });

  return h(
    'nav.sidebar',
    { 'aria-label': 'Views' },
    brand(),
    h(
      'a.world',
      { href: '#/', title: 'All worlds (W)', 'data-key': 'w' },
      h('div', h('strong', session.name), game),
      icon('switch'),
    ),
    mark,
    h('.views', links),
    h('.spacer'),
    h(
      'button.nav.tool',
      { 'data-key': 'g', title: 'Go to (G)', onclick: () => showPalette(session, signal) },
      icon('search'),
      h('span', 'Go to…'),
      h('kbd', 'G'),
    ),
    play,
    h('a.nav.tool', { href: '/docs', target: '_blank', title: 'API browser' }, icon('docs'), h('span', 'API browser')),
    preferences(signal),
  );
}

export function brand() {
  return h('a.brand', { href: '#/' }, h('img', { src: '/inspector/icon.svg', alt: '' }), h('span', 'Entable'));
}

export function readOnlyMark() {
  return h('button.badge.read-only', { title: READ_ONLY, hidden: true, onclick: askForToken }, 'Read-only');
}

/** The buttons for the theme, the keys and, where one is in use, the token. */
export function preferences(signal) {
  const token = iconButton('token', 'Use another token', askForToken);
  const showToken = () => (token.hidden = !hasToken());
  document.addEventListener('close', showToken, { capture: true, signal });
  showToken();
  return h(
    '.row.preferences',
    iconButton('theme', 'Switch between light and dark', toggleTheme),
    iconButton('keys', 'Keys (?)', showKeys),
    token,
  );
}

function playLink(world) {
  const element = h('a.nav.tool', { title: 'Play', hidden: true, ...PLAY_TAB }, icon('game'), h('span', 'Play'));
  call('GET', '/games')
    .then(
      ({ items }) => playHref(world, items),
      () => null,
    )
    .then((href) => href && Object.assign(element, { href, hidden: false }));
  return element;
}
