// @ts-check
// One field of a component, as a row of its form.

import { nameInput } from '../definitions/name-input.js';
import { TYPES } from '../fields/field-types.js';
import { stringify } from '../json.js';
import { h, setText } from '../ui/dom.js';
import { checkbox, iconButton, select } from '../ui/parts.js';
import { convert, implied } from './defaults.js';

/**
 * @typedef {object} Field as the server gives it, perhaps with keys that the form does not show
 * @property {string} type
 * @property {unknown} [default]
 * @property {string[]} [values]
 * @property {boolean} [optional]
 * @property {boolean} [merge]
 * @property {string} [onDestroy]
 * @property {string} [description]
 * @property {boolean} [inferred]
 * @property {string} [column]
 */

const NEVER_OPTIONAL = ['entity', 'entities', 'json'];
const ON_DESTROY = [
  ['clear', 'cleared if its target goes'],
  ['destroy', 'holder goes with its target'],
];

/**
 * @param {string} storedName '' for a new field
 * @param {Field} stored
 * @param {() => void} remove
 */
export function fieldRow(storedName, stored, remove) {
  const name = nameInput(storedName, { 'aria-label': 'Field name' });
  const type = select({ 'aria-label': 'Type', onchange: render }, Object.keys(TYPES), stored.type);
  const values = input('Values', listed(stored.values ?? []), { placeholder: 'A, B, C', oninput: render });
  const onDestroy = select({ 'aria-label': 'On destroy' }, ON_DESTROY, stored.onDestroy);
  const optional = checkbox('Optional', { 'aria-label': 'Optional', checked: stored.optional, onchange: render });
  const merge = checkbox('Merge objects', { 'aria-label': 'Merge objects', checked: stored.merge });
  const note = input('Field description', stored.description ?? '', { placeholder: 'description' });
  const fallback = input('Default', '', { oninput: retain });
  const remark = h('small');
  const shown = { values: values.value, note: note.value };
  /** @type {{type: string, value?: unknown, text?: string}} The default as stored or last typed, and its type then. */
  let given = { type: stored.type, value: stored.default ?? undefined };

  // An input cannot hold every text, so what the user left alone is sent as it was stored.
  const choices = () => (values.value === shown.values ? (stored.values ?? []) : unlisted(values.value));
  const isOptional = () => !optional.hidden && optional.control.checked;

  function retain() {
    given = { type: type.value, text: fallback.value };
    render();
  }

  function readDefault() {
    const { type: from, text } = given;
    try {
      const value = text ? typeNamed(from).read(text) : given.value;
      return type.value === from ? value : convert(value, type.value, choices());
    } catch (cause) {
      // Half-typed JSON converts to nothing.
      if (type.value !== from) return undefined;
      throw new Error(`The default of '${name.value}' is refused. ${/** @type {Error} */ (cause).message}`, { cause });
    }
  }

  function render() {
    values.hidden = type.value !== 'enum';
    onDestroy.hidden = type.value !== 'entity';
    merge.hidden = type.value !== 'json';
    optional.hidden = NEVER_OPTIONAL.includes(type.value);
    fallback.disabled = type.value === 'entity' || type.value === 'entities';
    const before = given.text ?? spelled(given.value, given.type);
    fallback.value = type.value === given.type ? before : spelled(readDefault(), type.value);
    const isEmptyText = type.value === 'text' && readDefault() === '';
    fallback.placeholder = implied(type.value, isOptional() && !isEmptyText, choices());
    const abridged = typeNamed(type.value).abridge?.(fallback.value) ?? fallback.value;
    if (abridged !== fallback.value) setText(remark, abridged);
    else setText(remark, before && !fallback.value ? `was ${before}` : '');
  }

  render();
  return {
    storedName,
    element: h(
      'tr',
      cell('Name', name),
      cell('Type', type),
      cell('Default', fallback, remark),
      h('td', h('.stack.tight', values, onDestroy, h('.row', note, optional, merge))),
      h('td.mono.muted', { title: stored.column }, stored.column),
      h('td', iconButton('close', `Remove the field ${storedName}`, remove)),
    ),
    /** @returns {[string, object]} */
    read: () => [
      name.value,
      {
        ...stored,
        column: undefined,
        type: type.value,
        default: fallback.disabled ? undefined : readDefault(),
        values: type.value === 'enum' ? choices() : undefined,
        optional: isOptional() || undefined,
        merge: (type.value === 'json' && merge.control.checked) || undefined,
        onDestroy: type.value === 'entity' ? onDestroy.value : undefined,
        description: (note.value === shown.note ? stored.description : note.value) || undefined,
        renamedFrom: storedName && storedName !== name.value ? storedName : undefined,
        inferred: type.value === stored.type ? stored.inferred : undefined,
      },
    ],
  };
}

/**
 * @param {string} label
 * @param {string} value
 * @param {object} props
 */
function input(label, value, props) {
  return h('input', { 'aria-label': label, value, autocomplete: 'off', ...props });
}

/**
 * @param {string} caption shown where the table is too narrow for a head
 * @param {unknown[]} controls
 */
function cell(caption, ...controls) {
  return h('td', { 'data-caption': caption }, h('.stack.tight', controls));
}

/** @param {string} type */
function typeNamed(type) {
  return TYPES[/** @type {keyof typeof TYPES} */ (type)];
}

/**
 * @param {unknown} value
 * @param {string} type
 */
function spelled(value, type) {
  if (value === undefined || type === 'entities') return '';
  return type === 'json' ? stringify(value) : String(value).replace(/[\r\n]+/g, ' ');
}

/**
 * An enum's values between commas or, where that would change one, as JSON.
 * @param {string[]} values
 */
function listed(values) {
  const text = values.join(', ');
  return stringify(unlisted(text)) === stringify(values) ? text : stringify(values);
}

/**
 * @param {string} text
 * @returns {string[]}
 */
function unlisted(text) {
  try {
    if (text.startsWith('["')) return JSON.parse(text);
  } catch {
    // Then the brackets are part of the values.
  }
  return text
    .split(',')
    .map((value) => value.trim())
    .filter(Boolean);
}
