// The rows that a SELECT gave.

import { h } from '../ui/dom.js';
import { isNumber } from '../ui/format.js';
import { button, entityLink } from '../ui/parts.js';

const ROWS_AT_A_TIME = 500;
const ENTITY_COLUMN = /^(entity|knowledge)_id$/i;

export function resultTable({ columns, rows }) {
  const numeric = columns.map((_, index) => rows.some((row) => isNumber(row[index])));
  const cell = (tag, index, content) => h(numeric[index] ? `${tag}.number` : tag, content);
  const body = h('tbody');
  const more = button('Show more rows', showMore, { kind: 'quiet' });

  function show(value, index) {
    if (value === null) return h('i.muted', 'NULL');
    return numeric[index] && ENTITY_COLUMN.test(columns[index]) ? entityLink(value) : String(value);
  }

  function showMore() {
    const next = rows.slice(body.rows.length, body.rows.length + ROWS_AT_A_TIME);
    body.append(
      ...next.map((row) =>
        h(
          'tr',
          row.map((value, index) => cell('td', index, show(value, index))),
          h('td'),
        ),
      ),
    );
    more.hidden = body.rows.length === rows.length;
  }

  showMore();
  const head = h(
    'thead',
    h(
      'tr',
      columns.map((name, index) => cell('th', index, name)),
      h('th.filler'),
    ),
  );
  return [h('table.table.sheet.result', head, body), more];
}
