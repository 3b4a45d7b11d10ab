// @ts-check
// For each type of field: its control, the text for a value, and the value for a text.

import { Numeral, parseExact, stringify } from '../json.js';
import { h } from '../ui/dom.js';
import { select } from '../ui/parts.js';
import { formatList, readList } from './entity-list.js';

/**
 * @typedef {{ type: keyof typeof TYPES, optional?: boolean, values?: string[] }} Field
 * @typedef {object} FieldType
 * @property {(field: Field) => HTMLElement} control
 * @property {(value: any) => string} format
 * @property {(text: string) => any} read
 * @property {(text: string) => string} [abridge] what the control shows while it does not have the focus
 */

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
const JSON_WIDTH = 44;
const LONG_WITH_EXPONENT = /^-?\d\.\d{6,}e/i;

/** @type {FieldType} */
const NUMBER = { control: () => h('input.mono'), format: String, read: (text) => toNumber(text.trim()) };

/** @type {FieldType} */
const REAL = {
  ...NUMBER,
  // A narrow control would cut off the exponent, which matters most.
  abridge: (text) => (LONG_WITH_EXPONENT.test(text) ? `≈${Number(text).toExponential(4)}` : text),
};

/** @type {Record<'int' | 'long' | 'float' | 'double' | 'bool' | 'text' | 'enum' | 'entity' | 'json' | 'entities', FieldType>} */
export const TYPES = {
  int: NUMBER,
  long: NUMBER,
  float: REAL,
  double: REAL,
  bool: {
    control: () => h('input.switch', { type: 'checkbox' }),
    format: String,
    read: (text) => (text === 'true' || text === 'false' ? text === 'true' : text),
  },
  text: { control: () => h('textarea', { rows: 1, placeholder: 'empty' }), format: String, read: String },
  enum: { control: (field) => select({}, field.values), format: String, read: String },
  entity: {
    control: () => h('input.mono', { placeholder: 'none' }),
    format: (id) => String(id ?? ''),
    read: (text) => (['', 'null'].includes(text.trim()) ? null : toNumber(text.trim().replace(/^#/, ''))),
  },
  json: {
    control: () => h('textarea.mono', { rows: 1 }),
    format: (value) => stringify(value, JSON_WIDTH),
    read: parseExact,
  },
  entities: { control: () => h('textarea.mono', { rows: 1, placeholder: 'none' }), format: formatList, read: readList },
};

/**
 * In an optional field, the empty text stands for null. A text can also be empty, so its editor has a button for null.
 * @param {Field} field
 * @returns {FieldType}
 */
export function typeOf(field) {
  const type = TYPES[field.type];
  if (!field.optional) return type;
  const choices = field.type === 'bool' ? ['true', 'false'] : field.values;
  return {
    ...type,
    control: () => (choices ? select({}, [['', '(null)'], ...choices]) : type.control(field)),
    format: (value) => (value === null ? '' : type.format(value)),
    read: (text) => (text === '' && field.type !== 'text' ? null : type.read(text)),
  };
}

/**
 * What is not plainly a number goes as a string: the server reads "NaN" and "+5", and explains the rest.
 * @param {string} text
 */
function toNumber(text) {
  return JSON_NUMBER.test(text) ? new Numeral(text) : text;
}
