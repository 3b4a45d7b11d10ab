// @ts-check
// Tells a write from a query, and turns a write into the SELECT of what it changes. Only the server judges either.

const TOKEN = /--[^\r\n]*|\/\*.*?\*\/|'(?:[^']|'')*'|"(?:[^"]|"")*"|[\p{L}\p{N}_]+|\S/gsu;
const WRITING = ['update', 'delete', 'insert', 'merge', 'copy', 'create', 'alter', 'drop', 'truncate'];
/** @type {Record<string, string>} the types of field that keep something else than the value that they are given */
const CASTS = { float: 'real', bool: 'boolean' };

/**
 * @typedef {object} Write
 * @property {string} prefix its WITH, or nothing
 * @property {string} table
 * @property {string} target the table with its alias
 * @property {{ column: string, value: string }[]} assignments none in a DELETE
 * @property {string} condition its WHERE, or nothing
 */

/**
 * Whether a statement means to change something, also in a way that the server refuses.
 * @param {string} sql
 */
export function isWrite(sql) {
  const tokens = outerTokens(sql);
  return WRITING.includes(tokens[verbOf(tokens)]?.word);
}

/**
 * The parts of a write that has passed its dry run.
 * @param {string} sql
 * @returns {Write}
 */
export function parseWrite(sql) {
  const tokens = outerTokens(sql);
  /** @type {(from: number, ...words: string[]) => number} */
  const next = (from, ...words) => {
    const found = tokens.findIndex(({ word }, at) => at >= from && words.includes(word));
    return found < 0 ? tokens.length : found;
  };
  /** @type {(from: number, to: number) => string} */
  const text = (from, to) => (from < to ? sql.slice(tokens[from].start, tokens[to - 1].end) : '');
  const verb = verbOf(tokens);
  const isDelete = tokens[verb].word === 'delete';
  const named = verb + (isDelete ? 2 : 1);
  const table = tokens[named + 1]?.word === '.' ? named + 2 : named;
  const [where, end] = [next(table, 'where', ';'), next(table, ';')];
  // SET is no reserved word, so it may also be an alias after AS.
  const set = isDelete ? where : next(table + (tokens[table + 1].word === 'as' ? 3 : 1), 'set');
  const assignments = [];
  for (let start = set + 1, at = start; at <= where; at++) {
    if (at < where && tokens[at].word !== ',') continue;
    assignments.push({ column: nameOf(tokens[start]), value: text(start + 2, at) });
    start = at + 1;
  }
  return {
    prefix: text(0, verb),
    table: nameOf(tokens[table]),
    target: text(table, set),
    assignments,
    condition: text(where, end),
  };
}

/**
 * The SELECT of the first rows that a write matches: each one's entity, and then the old and the new value of each
 * assignment, or the given columns.
 * @param {string} world
 * @param {Write} write
 * @param {{ column: string, type: string }[]} columns
 * @param {number} limit
 */
export function previewOf(world, { prefix, table, target, assignments, condition }, columns, limit) {
  const key = table === 'entity' ? 'entity_id' : 'knowledge_id';
  const changes = assignments.flatMap(({ column, value }) => {
    const cast = CASTS[columns.find((other) => other.column === column)?.type ?? ''];
    return [column, cast ? `CAST(${value} AS ${cast})` : value];
  });
  const values = changes.length ? changes : columns.map(({ column }) => column);
  // With its schema, as in the write, so that a WITH of the same name cannot stand in for the table.
  return `${prefix} SELECT ${[key, ...values].join(', ')} FROM world_${world}.${target} ${condition} ORDER BY 1 LIMIT ${limit}`;
}

/** @param {{ word: string }} token */
function nameOf({ word }) {
  return word.replaceAll('"', '');
}

/**
 * Where the statement starts after its WITH, whose queries may have names such as `drop` or `update`.
 * @param {{ word: string }[]} tokens
 */
function verbOf(tokens) {
  if (tokens[0]?.word !== 'with') return 0;
  return tokens.findIndex(({ word }, at) => tokens[at - 1]?.word === ')' && word !== ',' && word !== 'as');
}

/**
 * The tokens that are in no parentheses, and the outermost parentheses themselves, without comments.
 * @param {string} sql
 */
function outerTokens(sql) {
  let depth = 0;
  return [...sql.matchAll(TOKEN)]
    .filter(([token]) => !token.startsWith('--') && !token.startsWith('/*'))
    .filter(([token]) => (token === '(' ? depth++ : token === ')' ? --depth : depth) === 0)
    .map(({ 0: token, index }) => ({ word: token.toLowerCase(), start: index, end: index + token.length }));
}
