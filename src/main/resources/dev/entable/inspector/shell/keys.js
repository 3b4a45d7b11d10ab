// Single-key shortcuts. An element claims one with data-key, and is clicked or, if it takes text, focused.

import { modal } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { button } from '../ui/parts.js';

// The speed keeps the focus once it is chosen, and a view's digit must not choose another.
const TAKES_TEXT = 'textarea, select:not(.speed), input:not([type=range], [type=checkbox])';
const TAKES_SPACE = 'button, summary, [type=checkbox]';
const KEYS = [
  [['1', '…', '9'], 'Switch view'],
  [['G'], 'Go to an entity, a component, an assemblage or a world'],
  [['W'], 'All worlds'],
  [['/'], 'Filter this view'],
  [['Space'], 'Run or pause'],
  [['.'], 'Run one tick'],
  [['[', ']'], 'View the tick before, or after'],
  [['L'], 'Back to live'],
  [['↑', '↓', 'Enter'], 'Move in the table, and inspect'],
  [['N', 'P'], 'On the map: inspect the next, or previous, dot'],
  [['+', '-', '0'], 'On the map: zoom and fit; arrows pan'],
  [['Enter'], 'Save a field; with Shift, start a new line'],
  [['Esc'], 'Undo the typing, leave the field, close the entity'],
];

export function listenToKeys() {
  addEventListener('keydown', (event) => {
    const { target, key } = event;
    // Some layouts need AltGr, which counts as Ctrl and Alt, for the brackets.
    const isChord = event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && /^\w/.test(key));
    if (event.defaultPrevented || isChord || document.querySelector('dialog[open]')) return;
    if (target.matches('.toast')) return;
    if (target.matches(TAKES_TEXT)) {
      if (key === 'Escape') target.blur();
    } else if (key === '?') {
      showKeys();
    } else if (key !== ' ' || !target.matches(TAKES_SPACE)) {
      trigger(event);
    }
  });
}

export function showKeys() {
  const rows = KEYS.map(([keys, text]) => [
    h(
      'dt',
      keys.map((key) => (key === '…' ? key : h('kbd', key))),
    ),
    h('dd', text),
  ]);
  const dialog = modal(
    'dialog',
    'Keys',
    h(
      '.stack',
      h('h2', 'Keys'),
      h('dl.keys', rows),
      h(
        '.row.end',
        button('Close', () => dialog.close()),
      ),
    ),
  );
}

function trigger(event) {
  const owner = [...document.querySelectorAll('[data-key]')].find(
    ({ dataset }) => dataset.key === event.key.toLowerCase(),
  );
  if (!owner || owner.closest('[inert]')) return;
  event.preventDefault();
  if (owner.matches(TAKES_TEXT)) owner.focus();
  else owner.click();
}
