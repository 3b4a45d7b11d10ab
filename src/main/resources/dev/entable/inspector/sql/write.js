// @ts-check
// An UPDATE or a DELETE: its dry run, the question with what would change, and the write itself.

import { dependants, MOST_FOLLOWED } from '../entity/dependants.js';
import { atMostOnce, isUnanswered } from '../retry.js';
import { ask } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { counted, grouped } from '../ui/format.js';
import { problem, tableHead } from '../ui/parts.js';
import { parseWrite, previewOf } from './statement.js';

/** @import { Session } from '../types.js' */
/** @import { Write } from './statement.js' */

/**
 * @typedef {object} Trial
 * @property {string} sql
 * @property {number} count the rows that it matched
 * @property {{ action: string, done: string, what: (count: number) => string }} wording
 * @property {unknown} details the elements that show what would change
 */

const UNKNOWN = {
  title: 'It may have been written',
  text: 'The server’s answer was lost. Look at the rows before you run the statement again.',
};

let questions = 0;

/**
 * Checks and counts a write, and changes nothing.
 * @param {Session} session
 * @param {string} sql
 * @returns {Promise<Trial>}
 */
export async function tryWrite(session, sql) {
  const { count } = await session.write('POST', ['sql'], sql, { write: true, dryRun: true });
  const write = parseWrite(sql);
  const details =
    count > 0 &&
    (await preview(session, write, count).catch((error) => [h('p', 'Its rows could not be listed.'), problem(error)]));
  return { sql, count, wording: wordingOf(session, write), details };
}

/**
 * Asks, and writes. Gives what came of it.
 * @param {Session} session
 * @param {Trial} trial
 */
export async function confirmWrite(session, { sql, count, wording, details }) {
  let outcome = { title: 'Nothing was changed', text: 'The statement had only its dry run.' };
  // A retry within this dialog writes once. After another dry run, the user has agreed to another write.
  const identity = [session.name, 'sql', ++questions];

  async function submit() {
    try {
      const answer = await atMostOnce(identity, (headers) =>
        session.write('POST', ['sql'], sql, { write: true }, headers),
      );
      const surprise = answer.count === count ? '' : ` The dry run had matched ${grouped(count)}.`;
      const text = `${wording.done} ${wording.what(answer.count)}.${surprise}`;
      outcome = { title: `Written at tick ${grouped(answer.tick)}`, text };
    } catch (error) {
      if (isUnanswered(error)) outcome = UNKNOWN;
      throw error;
    }
  }

  await ask({
    title: `${wording.action} ${wording.what(count)}?`,
    body: [
      h('pre.statement.mono', sql),
      details,
      h('p.muted', 'This was a dry run. The statement runs anew when you confirm, on the world as it is then.'),
    ],
    action: wording.action,
    danger: true,
    wide: true,
    submit,
  });
  return outcome;
}

/**
 * @param {Session} session
 * @param {Write} write
 * @returns {Trial['wording']}
 */
function wordingOf(session, { table, assignments }) {
  const component = componentOf(session, table)?.name ?? table;
  /** @param {number} count */
  const entities = (count) => counted(count, 'entity', 'entities');
  if (table === 'entity') return { action: 'Destroy', done: 'Destroyed', what: entities };
  return assignments.length
    ? { action: 'Update', done: 'Updated', what: (count) => `${component} of ${entities(count)}` }
    : { action: 'Remove', done: 'Removed', what: (count) => `${component} from ${entities(count)}` };
}

/**
 * @param {Session} session
 * @param {Write} write
 * @param {number} count
 */
async function preview(session, write, count) {
  const { table, assignments } = write;
  const fields = Object.values(componentOf(session, table)?.fields ?? {});
  const columns = table === 'entity' ? [{ column: 'debug_label', type: 'text' }] : fields;
  /** @type {{ rows: [number, ...unknown[]][] }} */
  const { rows } = await session.select(previewOf(session.name, write, columns, MOST_FOLLOWED));
  /** @param {unknown[]} values */
  const cells = (values) =>
    assignments.length
      ? assignments.map((_, at) => [h('span.muted', spell(values[2 * at]), ' → '), spell(values[2 * at + 1])])
      : values.map(spell);
  const body = rows.map(([id, ...values]) =>
    h(
      'tr',
      h('td', `#${id}`),
      cells(values).map((cell) => h('td', cell)),
    ),
  );
  const head = tableHead('entity', ...(assignments.length ? assignments : columns).map(({ column }) => column));
  const ids = rows.map(([id]) => id);
  return [
    h('.preview', { tabIndex: 0 }, h('table.table.sheet.result', head, h('tbody', body))),
    count > rows.length && h('small', `The first ${grouped(rows.length)} of ${grouped(count)}.`),
    table === 'entity' && (await dependants(session, ids, count <= ids.length)).content,
  ];
}

/**
 * @param {Session} session
 * @param {string} table
 */
function componentOf(session, table) {
  return [...session.components.values()].find((component) => component.table === table);
}

/** @param {unknown} value */
function spell(value) {
  return value === null ? 'NULL' : String(value) || '""';
}
