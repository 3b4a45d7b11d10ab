// The filterable list of names beside a component or an assemblage.

import { hereHref, onRoute, route } from '../route.js';
import { h, keyedList, moveByArrows, onResize, setText, slot } from '../ui/dom.js';
import { transientMark } from '../ui/marks.js';
import { button, iconButton, link, splitName } from '../ui/parts.js';
import { applyDefinitions } from './apply.js';

const INDENT_PIXELS = 14;

/** Gives `{element, show(items)}`, for items `{name, note?, depth?, transient?}`. `tools` go in its footer. */
export function definitionIndex(session, signal, { kind, create, tools }) {
  const filter = h('input', {
    type: 'search',
    'aria-label': `Filter ${kind}s`,
    placeholder: 'Filter',
    'data-key': '/',
    oninput: render,
  });
  const [list, nothing] = [h('ul.scroll'), h('p.muted', 'Nothing matches.')];
  const showItems = keyedList(list, ({ name }) => name, entry);
  const adder = iconButton('add', `New ${kind}`, create);
  const applier = button('Apply a file…', () => applyDefinitions(session), { kind: 'quiet', symbol: 'upload' });
  let items = [];

  function render() {
    const wanted = filter.value.toLowerCase();
    const shown = items.filter(({ name }) => name.toLowerCase().includes(wanted));
    const reachable = shown.find(({ name }) => name === route.params.name) ?? shown[0];
    showItems(shown.map((item) => ({ ...item, depth: wanted ? 0 : item.depth, reachable: item === reachable })));
    nothing.hidden = shown.length > 0 || !wanted;
  }

  onRoute(signal, render);
  onResize(list, signal, () => list.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }));
  session.on('status', signal, () => (adder.hidden = applier.hidden = session.readOnly));
  return {
    element: h(
      'nav.index',
      { 'aria-label': `${kind}s`, onkeydown: moveByArrows },
      h('.row', filter, adder),
      nothing,
      list,
      h('footer.statusbar', applier, tools),
    ),
    show(all) {
      items = all;
      render();
    },
  };
}

function entry({ name }) {
  const note = h('small');
  const marks = h('.contents');
  const showMarks = slot(marks);
  const [namespace, rest] = splitName(name);
  const anchor = link(
    'a',
    () => hereHref({ name, new: null }),
    h('span', rest),
    marks,
    h('small.namespace', namespace.slice(0, -1)),
    note,
  );
  anchor.title = name;
  return {
    element: h('li', anchor),
    update(item) {
      const current = name === route.params.name;
      if (current && !anchor.ariaCurrent) requestAnimationFrame(() => reveal(anchor));
      Object.assign(anchor, { ariaCurrent: current ? 'true' : null, tabIndex: item.reachable ? 0 : -1 });
      anchor.style.marginLeft = `${INDENT_PIXELS * (item.depth ?? 0)}px`;
      anchor.classList.toggle('nested', item.depth > 0);
      showMarks(item.transient, () => item.transient && transientMark());
      setText(note, item.note ?? '');
    },
  };
}

function reveal(anchor) {
  if (anchor !== document.activeElement) anchor.scrollIntoView({ block: 'center' });
}
