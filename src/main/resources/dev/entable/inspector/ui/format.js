// Values as short text, for reading. Editors show every digit instead.

import { Numeral, stringify } from '../json.js';

const LONGEST = 160;

export const NUMERIC_TYPES = ['int', 'long', 'float', 'double'];

/** Whether a value that was parsed exactly is a number. */
export function isNumber(value) {
  return typeof value === 'number' || value instanceof Numeral;
}

/** 12345 as "12,345". */
export function grouped(number) {
  return Number(number).toLocaleString('en-US');
}

/** "1 entity", "2 entities". */
export function counted(number, one, many = `${one}s`) {
  return `${grouped(number)} ${Number(number) === 1 ? one : many}`;
}

/** "a, b and 3 more", with at most so many names. `total` counts also those that are not given. */
export function firstOf(names, most, total = names.length) {
  const named = names.slice(0, most);
  return named.join(', ') + (total > named.length ? ` and ${grouped(total - named.length)} more` : '');
}

/** "#7 tank", by its label or else its assemblage. */
export function entityName({ id, label, assemblage }) {
  return `#${id} ${label ?? assemblage ?? ''}`.trim();
}

/** A real number with two decimals, or with an exponent if it is very large or very small. */
export function rounded(value) {
  const number = Number(value);
  const size = Math.abs(number);
  if (size >= 1e9 || (size > 0 && size < 1e-4)) return number.toExponential(2);
  return size > 0 && size < 0.01 ? number.toPrecision(1) : number.toFixed(2);
}

/** A field's value on one line. One from the history may be of a type that the field had earlier. */
export function brief(value, type) {
  if (value === undefined) return '';
  if (value === null) return 'null';
  if (isNumber(value) && (type === 'float' || type === 'double')) return rounded(value);
  if (isNumber(value) && type === 'entity') return `#${value}`;
  const isPlain = typeof value === 'string' && ['text', 'enum', 'float', 'double'].includes(type);
  const text = (isPlain && value) || stringify(value);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

/** Microseconds as "85 µs" or "1.20 ms". */
export function duration(micros) {
  return micros < 1000 ? `${Math.round(micros)} µs` : `${(micros / 1000).toFixed(2)} ms`;
}
