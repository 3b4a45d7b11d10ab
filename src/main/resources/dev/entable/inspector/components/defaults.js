// @ts-check
// A field's default across a change of its type.

import { TYPES } from '../fields/field-types.js';
import { Numeral } from '../json.js';

const NUMBER = /^(-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?|NaN|-?Infinity)$/;
const BITS = { int: 32, long: 64 };

/**
 * The value in another type, or undefined if that type has none like it.
 * @param {unknown} value
 * @param {string} type
 * @param {string[]} choices an enum's values
 * @returns {unknown}
 */
export function convert(value, type, choices) {
  if (type === 'json') return value;
  if (value === undefined || (typeof value === 'object' && !(value instanceof Numeral))) return undefined;
  const text = String(value);
  switch (type) {
    case 'int':
    case 'long':
      return wholeNumber(text, BITS[type]);
    case 'float':
    case 'double':
      return NUMBER.test(text) ? TYPES[type].read(text) : undefined;
    case 'bool':
      return text === 'true' || text === 'false' ? text === 'true' : undefined;
    case 'enum':
      return choices.includes(text) ? text : undefined;
    case 'text':
      return text;
    default:
      return undefined;
  }
}

/**
 * What a field holds when it is given no default, in words.
 * @param {string} type
 * @param {boolean} optional
 * @param {string[]} choices
 */
export function implied(type, optional, choices) {
  /** @type {Record<string, string>} */
  const words = {
    bool: 'false',
    text: 'empty',
    enum: choices[0] ?? '',
    entity: 'none',
    entities: 'none',
    json: 'null',
  };
  return optional ? 'null' : (words[type] ?? '0');
}

/**
 * @param {string} text
 * @param {number} bits
 */
function wholeNumber(text, bits) {
  if (!NUMBER.test(text)) return undefined;
  const digits = /^(-?\d+)(\.0+)?$/.exec(text)?.[1] ?? (Number.isSafeInteger(Number(text)) ? Number(text) : undefined);
  if (digits === undefined) return undefined;
  const number = BigInt(digits);
  return BigInt.asIntN(bits, number) === number ? new Numeral(String(number)) : undefined;
}
