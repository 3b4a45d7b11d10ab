// A table of any length that holds only the rows on screen. It stays put while a spacer below it scrolls.

import { entries } from '../json.js';
import { onRoute, route } from '../route.js';
import { h, keyedList, onResize, setText, slot } from '../ui/dom.js';
import { brief, NUMERIC_TYPES } from '../ui/format.js';
import { chip, entityLink, tinted } from '../ui/parts.js';
import { widenColumns } from './widths.js';

// The heights are those of .grid in views.css. Browsers cannot scroll an element much taller than TALLEST.
const ROW_HEIGHT = 28;
const HEAD_HEIGHT = 44;
const TALLEST = 8_000_000;
const MOST_CHIPS = 12;

export function entityTable(signal, { scrolled, inspect }) {
  const [head, body, spacer] = [h('thead'), h('tbody'), h('div')];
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
    ({ index }) => index,
    ({ index }) => tableRow(index, columns, select),
  );
  let loaded = { total: 0, start: 0, items: [] };
  let columns = [];
  let cursor = 0;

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
    widenColumns(frame.firstChild);
  }

  function select(index) {
    cursor = index;
    if (entityAt(index)) inspect(entityAt(index).id);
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
    if (event.key === 'Enter' || route.params.id) select(cursor);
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
    setColumns(chosen) {
      showHead(JSON.stringify(chosen), () => {
        columns = chosen;
        showRows([]);
        return headRow(chosen);
      });
    },
    show(answer) {
      loaded = answer;
      render();
    },
  };
}

function headRow(columns) {
  const heading = (selector, ...content) => h(selector, { role: 'columnheader' }, content);
  return h(
    'tr',
    { role: 'row' },
    heading('th.id', 'Id'),
    heading('th', 'Label'),
    heading('th', 'Assemblage'),
    columns.map(({ component, field, type }) => {
      const cell = heading(NUMERIC_TYPES.includes(type) ? 'th.number' : 'th', h('small', component), field);
      cell.title = `${component}.${field}`;
      return tinted(cell, component);
    }),
    heading('th.rest', columns.length ? 'Other components' : 'Components'),
  );
}

function tableRow(index, columns, select) {
  const cell = (selector) => h(selector, { role: 'gridcell' });
  const [id, label, assemblage, rest] = ['td.id', 'td', 'td.muted', 'td.chips'].map(cell);
  const values = columns.map(({ type }) => cell(NUMERIC_TYPES.includes(type) ? 'td.number' : 'td'));
  const showValues = values.map((value) => slot(value));
  const showChips = slot(rest);
  const onclick = (event) => event.target.closest('a') || select(index);
  const props = { id: `row-${index}`, role: 'row', ariaRowIndex: index + 1, onclick };
  const element = h('tr', props, id, label, assemblage, values, rest);

  function update({ entity, cursor }) {
    element.ariaSelected = entity !== undefined && String(entity.id) === route.params.id;
    element.classList.toggle('cursor', cursor === index);
    element.classList.toggle('inactive', entity?.active === false);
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
