// JSON without the losses of JSON.parse, which rounds integers above 2^53, respells numbers and sorts numeric keys.

const TOKEN = /\s*("[^"\\]*(?:\\.[^"\\]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|[{}[\]:,]|$)/y;
const LONG_INTEGER = /(?:^|[:,[])\s*-?\d{16}/;
const keyOrder = new WeakMap();

/** A number that JavaScript would spell differently, such as 1.50 or 9007199254740993. */
export class Numeral {
  constructor(digits) {
    this.digits = digits;
  }

  valueOf() {
    return Number(this.digits);
  }

  toString() {
    return this.digits;
  }
}

/** Parses JSON for calculating: numbers are plain, and an integer too large for one is a BigInt. */
export function parse(text) {
  if (!LONG_INTEGER.test(text)) return JSON.parse(text);
  return read(text, (digits) =>
    /^-?\d+$/.test(digits) && !Number.isSafeInteger(Number(digits)) ? BigInt(digits) : Number(digits),
  );
}

/** Parses JSON for editing: `stringify` gives back the same digits and the same order of keys. */
export function parseExact(text) {
  return read(text, (digits) => (String(Number(digits)) === digits ? Number(digits) : new Numeral(digits)));
}

/** The entries of an object, in the order in which they were written. */
export function entries(object) {
  return (keyOrder.get(object) ?? Object.keys(object ?? {})).map((key) => [key, object[key]]);
}

/** An object that keeps the order of its entries and inherits no keys. Copy it to add or remove one. */
export function objectOf(pairs) {
  const byKey = new Map(pairs);
  const object = Object.create(null);
  byKey.forEach((value, key) => (object[key] = value));
  keyOrder.set(object, [...byKey.keys()]);
  return object;
}

/** The merge patch (RFC 7396) that turns `from` into `to`, laid over the `earlier` patch that led to `from`. */
export function mergePatch(from, to, earlier) {
  const isObject = (value) => keyOrder.has(value) || value?.constructor === Object;
  if (!isObject(from) || !isObject(to)) return to;
  const [before, kept] = [objectOf(entries(from)), objectOf(isObject(earlier) ? entries(earlier) : [])];
  const removed = entries(from).filter(([key]) => !Object.hasOwn(to, key));
  const changed = entries(to).filter(([key, value]) => stringify(value) !== stringify(before[key]));
  return objectOf([
    ...entries(kept),
    ...removed.map(([key]) => [key, null]),
    ...changed.map(([key, value]) => [key, mergePatch(before[key], value, kept[key])]),
  ]);
}

/** Writes JSON on one line or, given a `width`, breaks the lists and objects that are longer than that. */
export function stringify(value, width = 0, indent = '') {
  if (value instanceof Numeral || typeof value === 'bigint') return String(value);
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const inner = `${indent}  `;
  const parts = Array.isArray(value)
    ? value.map((item) => stringify(item, width, inner))
    : entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => `${JSON.stringify(key)}:${width ? ' ' : ''}${stringify(item, width, inner)}`);
  const line = open + parts.join(width ? ', ' : ',') + close;
  if (!width || !parts.length || indent.length + line.length <= width) return line;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

function read(text, toNumber) {
  let position = 0;
  let token;

  function fail(expected) {
    const line = text.slice(0, position).split('\n').length;
    throw new SyntaxError(`This is not JSON: line ${line} needs ${expected}.`);
  }

  function advance() {
    const taken = token;
    TOKEN.lastIndex = position;
    token = TOKEN.exec(text)?.[1] ?? '?';
    position = Math.max(position, TOKEN.lastIndex);
    return taken;
  }

  function expect(wanted, description) {
    if (token !== wanted) fail(description);
    advance();
  }

  function sequence(close, item) {
    const items = [];
    advance();
    while (token !== close) {
      if (items.length) expect(',', `a comma or ${close}`);
      items.push(item());
    }
    advance();
    return items;
  }

  function entry() {
    if (token[0] !== '"') fail('a key in double quotes');
    const key = JSON.parse(advance());
    expect(':', 'a colon');
    return [key, value()];
  }

  function value() {
    if (token === '{') return objectOf(sequence('}', entry));
    if (token === '[') return sequence(']', value);
    if (/^[-\d]/.test(token)) return toNumber(advance());
    return /^["tfn]/.test(token) ? JSON.parse(advance()) : fail('a value, such as 1, "text", [] or {}');
  }

  advance();
  const result = value();
  expect('', 'to end after one value');
  return result;
}
