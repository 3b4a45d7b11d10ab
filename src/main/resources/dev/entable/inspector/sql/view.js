// A console for one SELECT on the world's tables.

import { adjust, onRoute, route } from '../route.js';
import { fill, h, setText } from '../ui/dom.js';
import { counted, grouped } from '../ui/format.js';
import { button, notice, problem } from '../ui/parts.js';
import { resultTable } from './result.js';
import { tableList } from './tables.js';

const EXAMPLE = `SELECT c.debug_label AS component, COUNT(*) AS entities
FROM entity_component_knowledge k
JOIN component c ON c.component_id = k.component_id
GROUP BY c.debug_label
ORDER BY entities DESC`;

export function sqlView(session, signal) {
  const editor = h('textarea.mono.sql', {
    'aria-label': 'SQL',
    'data-key': '/',
    value: EXAMPLE,
    spellcheck: false,
    onkeydown,
  });
  const [output, summary] = [h('.scroll'), h('span.muted', { role: 'status' })];
  let asked;
  let runs = 0;

  function onkeydown(event) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    submit(editor.value);
  }

  function submit(q) {
    run(q);
    adjust({ q });
  }

  async function run(q) {
    const mine = ++runs;
    editor.value = asked = q;
    setText(summary, 'Running…');
    const [text, content] = await session.select(q).then(describe, (error) => ['', h('.page', problem(error))]);
    if (mine !== runs) return;
    setText(summary, text);
    fill(output, content);
  }

  fill(
    output,
    notice('Ask the tables', 'Write one SELECT and run it, or choose a table on the left. It reads the latest commit.'),
  );
  onRoute(signal, () => route.params.q && route.params.q !== asked && run(route.params.q));
  return h(
    '.split',
    tableList(session, signal, (table) => submit(`SELECT * FROM ${table} LIMIT 100`)),
    h(
      '.view',
      h(
        '.toolbar.lines',
        editor,
        h(
          '.row',
          button('Run query', () => submit(editor.value), { kind: 'primary', symbol: 'run' }),
          h('span.muted.hint', h('kbd', 'Ctrl'), ' ', h('kbd', 'Enter')),
          h('.spacer'),
          summary,
        ),
      ),
      output,
    ),
  );
}

function describe(result) {
  const rows = counted(result.rows.length, 'row');
  return [
    `${result.truncated ? `Only the first ${rows}` : rows}, at tick ${grouped(result.tick)}`,
    resultTable(result),
  ];
}
