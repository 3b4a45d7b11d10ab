// A console for one SELECT, UPDATE or DELETE on the world's tables.

import { adjust, onRoute, route } from '../route.js';
import { askToDiscard } from '../ui/dialog.js';
import { fill, h, setText, slot } from '../ui/dom.js';
import { counted, grouped } from '../ui/format.js';
import { button, notice, problem } from '../ui/parts.js';
import { guard } from '../unsaved.js';
import { resultTable } from './result.js';
import { isWrite } from './statement.js';
import { tableList } from './tables.js';
import { confirmWrite, tryWrite } from './write.js';

const DRAFT = 'the statement that you have not run';
const EXAMPLE = `SELECT c.debug_label AS component, COUNT(*) AS entities
FROM entity_component_knowledge k
JOIN component c ON c.component_id = k.component_id
GROUP BY c.debug_label
ORDER BY entities DESC`;

export function sqlView(session, signal) {
  const element = h('.contents');
  const show = slot(element, signal);
  session.on('status', signal, () =>
    show(session.readOnly, (life) =>
      session.readOnly
        ? notice('SQL needs the full token', 'This token may only look. The filters of Entities work with it.')
        : sqlConsole(session, life),
    ),
  );
  return element;
}

function sqlConsole(session, signal) {
  const editor = h('textarea.mono.sql', {
    'aria-label': 'SQL',
    'data-key': '/',
    value: EXAMPLE,
    spellcheck: false,
    onkeydown,
    oninput: nameButton,
  });
  const runner = button('Run query', () => submit(editor.value), { kind: 'primary', symbol: 'run' });
  const [output, summary] = [h('.scroll'), h('span.muted', { role: 'status' })];
  let asked;
  let runs = 0;

  const hasDraft = () => ![asked, EXAMPLE, ''].includes(editor.value);

  async function browse(table) {
    if (!hasDraft() || (await askToDiscard(DRAFT))) submit(`SELECT * FROM ${table} LIMIT 100`);
  }

  function nameButton() {
    setText(runner.lastChild, isWrite(editor.value) ? 'Dry run' : 'Run query');
  }

  function onkeydown(event) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    submit(editor.value);
  }

  function submit(q) {
    run(q, isWrite(q) ? write : query);
    adjust({ q });
  }

  async function run(q, action) {
    const mine = ++runs;
    const isLatest = () => mine === runs && !signal.aborted;
    editor.value = asked = q;
    nameButton();
    setText(summary, 'Running…');
    const [text, content] = await action(q, isLatest).catch((error) => ['', refused(error, q)]);
    if (!isLatest()) return;
    setText(summary, text);
    fill(output, content);
  }

  function query(q) {
    return session.select(q).then(describe);
  }

  async function write(q, isLatest) {
    const trial = await tryWrite(session, q);
    if (!isLatest()) return [];
    if (!trial.count) return ['Dry run', notice('No row matches', 'This statement would change nothing.')];
    setText(summary, 'Dry run');
    fill(output);
    const { title, text } = await confirmWrite(session, trial);
    return ['', notice(title, text)];
  }

  // Anyone can make a link, so a write in one waits for the user.
  async function holdBack() {
    return [
      '',
      notice('This statement changes the world', 'It has not run. A dry run shows what it would change, and asks.'),
    ];
  }

  fill(
    output,
    notice(
      'Ask the tables',
      'Write one SELECT and run it, or choose a table from the list. An UPDATE or a DELETE gets a dry run first.',
    ),
  );
  guard(signal, {
    what: DRAFT,
    changed: hasDraft,
    stays: ({ world, view, params }) => world === session.name && view === 'sql' && (params.q ?? asked) === asked,
  });
  onRoute(signal, () => {
    const { q } = route.params;
    if (q && q !== asked) run(q, isWrite(q) ? holdBack : query);
  });
  return h(
    '.split.sql-console',
    tableList(session, signal, browse),
    h(
      '.view',
      h(
        '.toolbar.lines',
        editor,
        h('.row.wrap', runner, h('span.muted.hint', h('kbd', 'Ctrl'), ' ', h('kbd', 'Enter')), h('.spacer'), summary),
      ),
      output,
    ),
  );
}

function refused(error, q) {
  error.message = error.message.replace(/ Only a SELECT can run here;.*/, ' Write one SELECT, UPDATE or DELETE.');
  return h('.page', problem(error, { lines: q.trim().includes('\n') }));
}

function describe(result) {
  const rows = counted(result.rows.length, 'row');
  return [
    `${result.truncated ? `Only the first ${rows}` : rows}, at tick ${grouped(result.tick)}`,
    resultTable(result),
  ];
}
