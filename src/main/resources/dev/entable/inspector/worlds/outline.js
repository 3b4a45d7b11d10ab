// @ts-check
// A world's definitions at a tick. The API has those of the past only in a save, so this reads a save's first tables.

import { authorized } from '../access.js';
import { send, worldPath } from '../api.js';

const INSERT = /^\s*INSERT INTO (\w+) /;
const TUPLE = /\((?:'[^']*'|[^'()])*\)/g;
const VALUE = /(?:'[^']*'|[^',])+/g;
const OUTLINE_TABLE = /^(world|component|assemblage)(_|$)/;

/** @typedef {{ table: string, values: Record<string, string> }} Row */

/**
 * Each definition is given by its name, as a text that differs if the definition does.
 *
 * @typedef {object} Outline
 * @property {string} nextId the id of the next entity to be spawned
 * @property {Map<string, string>} components
 * @property {Map<string, string>} assemblages
 * @property {Map<string, string[]>} fields the names of each component's fields
 */

/**
 * @param {string} world
 * @param {string} [at] a past tick
 * @returns {Promise<Outline>}
 */
export async function readOutline(world, at) {
  const response = await authorized(() => send('GET', worldPath(world, 'save'), { query: { at } }));
  /** @type {Row[]} */
  const rows = [];
  for await (const statement of statements(response)) {
    const table = INSERT.exec(statement)?.[1];
    if (table === 'entity') break;
    if (table && OUTLINE_TABLE.test(table)) rowsOf(statement).forEach((values) => rows.push({ table, values }));
  }
  const [components, assemblages] = [definitions(rows, 'component'), definitions(rows, 'assemblage')];
  return {
    nextId: rows.filter(({ table }) => table === 'world')[0].values.next_entity_id,
    components: mapValues(components, (own) => JSON.stringify(own)),
    assemblages: mapValues(assemblages, (own) => JSON.stringify(own)),
    fields: mapValues(components, (own) => own.filter(({ table }) => table === 'component_field').map(nameOf)),
  };
}

/**
 * The rows of each definition of a kind, by its name.
 *
 * @param {Row[]} rows
 * @param {'component' | 'assemblage'} kind
 */
function definitions(rows, kind) {
  /** @type {Map<string, Row[]>} */
  const byId = new Map();
  for (const row of rows) {
    const id = row.values[`${kind}_id`];
    if (row.table === kind) byId.set(id, [row]);
    else if (row.table.startsWith(kind)) byId.get(id)?.push(row);
  }
  return new Map([...byId.values()].map((own) => [nameOf(own[0]), own]));
}

/** @param {Row} row */
function nameOf({ values }) {
  return values.debug_label.slice(1, -1).replaceAll("''", "'");
}

/**
 * The rows of an INSERT, with their values as SQL spells them.
 *
 * @param {string} statement
 */
function rowsOf(statement) {
  const [columns, ...rows] = [...statement.matchAll(TUPLE)].map(([tuple]) =>
    [...tuple.slice(1, -1).matchAll(VALUE)].map(([value]) => value.trim()),
  );
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}

/**
 * A save's statements as they arrive. The download ends when the caller stops.
 *
 * @param {Response} response
 */
async function* statements({ body }) {
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let statement = '';
  let quoted = false;
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      for (const part of chunk.value.split(/([';])/)) {
        statement += part;
        if (part === "'") quoted = !quoted;
        if (part !== ';' || quoted) continue;
        yield statement;
        statement = '';
      }
    }
  } finally {
    await reader.cancel();
  }
}

/**
 * @template T
 * @param {Map<string, Row[]>} map
 * @param {(rows: Row[]) => T} convert
 */
function mapValues(map, convert) {
  return new Map([...map].map(([name, rows]) => [name, convert(rows)]));
}
