// A table of any length that holds only the rows on screen. It stays put while a spacer below it scrolls.

import { entries } from '../json.js';
import { adjust, onRoute, route } from '../route.js';
import { h, keyedList, onResize, setText, slot } from '../ui/dom.js';
import { brief, NUMERIC_TYPES } from '../ui/format.js';
import { transientMark } from '../ui/marks.js';
import { chip, entityLink, tinted } from '../ui/parts.js';
import { directionOf, sortBy } from './order.js';
import { widenColumns } from './widths.js';

// The heights are those of .grid in views.css. Browsers cannot scroll an element much taller than TALLEST.
const ROW_HEIGHT = 28;
const HEAD_HEIGHT = 44;
const TALLEST = 8_000_000;
const MOST_CHIPS = 12;

export function entityTable(signal, { scrolled }) {
  const [head, body, spacer] = [
    h('thead'),
    h('tbody', { onpointerdown, onpointerup, onclick: selectPressed }),
    h('div'),
  ];
  const frame = h('.grid-frame', h('table', { role: 'presentation' }, head, body));
  const element = h(
    '.grid',
    { role: 'grid', 'aria-label': 'Entities', tabIndex: 0, 'data-home': '', onscroll, onkeydown },
    frame,
    spacer,
  );
  const showHead = slot(head);
  const showRows = keyedList(
    body,
    ({ index, entity }) => entity?.id ?? `row ${index}`,
    ({ entity }) => tableRow(entity?.id, columns),
  );
  let loaded = { total: 0, start: 0, items: [] };
  let columns = [];
  let cursor = 0;
  let pressed;

  const fitting = () => Math.max(1, Math.floor((element.clientHeight - HEAD_HEIGHT) / ROW_HEIGHT));
  const hidden = () => Math.max(0, loaded.total - fitting());
  const pixelsPerRow = () => Math.min(ROW_HEIGHT, TALLEST / hidden());
  const first = () => Math.min(hidden(), Math.round(element.scrollTop / pixelsPerRow()));
  const entityAt = (index) => loaded.items[index - loaded.start];

  function render() {
    frame.style.height = `${element.clientHeight}px`;
    spacer.style.height = `${hidden() * pixelsPerRow()}px`;
    element.ariaRowCount = loaded.total;
    const top = first();
    const count = Math.min(fitting() + 1, loaded.total - top);
    showRows(
      Array.from({ length: count }, (_, offset) => ({ index: top + offset, entity: entityAt(top + offset), cursor })),
    );
    element.setAttribute('aria-activedescendant', `row-${cursor}`);
    for (const cell of head.querySelectorAll('[data-order]')) cell.ariaSort = directionOf(cell.dataset.order);
    widenColumns(frame.firstChild);
  }

  function select(id) {
    if (id === undefined) return;
    moveCursorTo(id);
    adjust({ id });
  }

  function moveCursorTo(id) {
    const offset = loaded.items.findIndex((entity) => entity.id === id);
    if (offset >= 0) cursor = loaded.start + offset;
  }

  // The entity is chosen on the press, since another row may have taken its place by the release.
  function onpointerdown({ target, button }) {
    const id = button === 0 && !target.closest('a') && target.closest('tr')?.dataset.id;
    pressed = id ? Number(id) : undefined;
  }

  // A row that is moved while it is pressed gets no click. A touch waits for its click, which would hit the opened panel.
  function onpointerup({ pointerType }) {
    if (pointerType !== 'touch') selectPressed();
  }

  function selectPressed() {
    select(pressed);
    pressed = undefined;
  }

  function onscroll() {
    render();
    scrolled();
  }

  function onkeydown(event) {
    const moves = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -fitting(),
      PageDown: fitting(),
      Home: -Infinity,
      End: Infinity,
    };
    if (event.target !== element || !(event.key in moves || event.key === 'Enter')) return;
    event.preventDefault();
    const top = first();
    const visible = Math.max(top, Math.min(cursor, top + fitting() - 1));
    cursor = Math.max(0, Math.min(visible + (moves[event.key] ?? 0), loaded.total - 1));
    element.scrollTop = Math.max(cursor - fitting() + 1, Math.min(top, cursor)) * pixelsPerRow();
    if (event.key === 'Enter' || route.params.id) select(entityAt(cursor)?.id);
    render();
  }

  onResize(element, signal, onscroll);
  onRoute(signal, render);
  return {
    element,
    range: () => ({ first: first(), count: fitting() + 1 }),
    scrollToTop() {
      element.scrollTop = cursor = 0;
    },
    /** Puts the cursor on a row, and scrolls that to the middle unless it is in sight. */
    reveal(index) {
      if (index >= loaded.total) return;
      cursor = index;
      const isInSight = index >= first() && index < first() + fitting();
      if (!isInSight) element.scrollTop = (index - Math.floor(fitting() / 2)) * pixelsPerRow();
      render();
    },
    setColumns(chosen) {
      showHead(JSON.stringify(chosen), () => {
        columns = chosen;
        showRows([]);
        return headRow(chosen);
      });
    },
    show(answer) {
      const underCursor = cursor > 0 || route.params.id ? entityAt(cursor)?.id : undefined;
      loaded = answer;
      moveCursorTo(underCursor);
      render();
    },
  };
}

function headRow(columns) {
  return h(
    'tr',
    { role: 'row' },
    heading('th.id', 'id', 'Id'),
    heading('th', 'label', 'Label'),
    heading('th', 'assemblage', 'Assemblage'),
    columns.map(({ component, field, type, transient, key }) => {
      const above = h('small', component, transient && transientMark());
      const cell = heading(NUMERIC_TYPES.includes(type) ? 'th.number' : 'th', key, field, above);
      cell.title = `${component}.${field}`;
      return tinted(cell, component);
    }),
    heading('th.rest', null, columns.length ? 'Other components' : 'Components'),
  );
}

function heading(selector, key, text, above) {
  const content = [above, h('span', text)];
  if (!key) return h(selector, { role: 'columnheader' }, content);
  const sorter = h('button', { type: 'button', 'data-repeats': '', onclick: () => sortBy(key) }, content);
  return h(selector, { role: 'columnheader', 'data-order': key }, sorter);
}

function tableRow(entityId, columns) {
  const cell = (selector) => h(selector, { role: 'gridcell' });
  const [id, label, assemblage, rest] = ['td.id', 'td', 'td.muted', 'td.chips'].map(cell);
  const values = columns.map(({ type }) => cell(NUMERIC_TYPES.includes(type) ? 'td.number' : 'td'));
  const showValues = values.map((value) => slot(value));
  const showChips = slot(rest);
  const element = h('tr', { role: 'row', 'data-id': entityId }, id, label, assemblage, values, rest);

  function update({ index, entity, cursor }) {
    Object.assign(element, { id: `row-${index}`, ariaRowIndex: index + 1 });
    element.ariaSelected = entity !== undefined && String(entity.id) === route.params.id;
    element.classList.toggle('cursor', cursor === index);
    element.classList.toggle('inactive', entity?.active === false);
    element.classList.toggle('transient', entity?.transient === true);
    id.title = entity?.transient ? 'A transient entity' : '';
    setText(id, entity?.id ?? '…');
    setText(label, entity?.label ?? '');
    setText(assemblage, entity?.assemblage ?? '');
    columns.forEach(({ component, field, type }, column) => {
      const value = entity?.components[component]?.[field];
      if (type === 'entity') showValues[column](value, () => value && entityLink(value));
      else setText(values[column], brief(value, type));
    });
    const others = entries(entity?.components)
      .map(([name]) => name)
      .filter((name) => !columns.some(({ component }) => component === name));
    showChips(others.join(), () => [
      others.slice(0, MOST_CHIPS).map((name) => chip(name)),
      others.length > MOST_CHIPS && '…',
    ]);
  }

  return { element, update };
}
