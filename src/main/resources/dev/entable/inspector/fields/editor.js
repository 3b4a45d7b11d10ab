// An editor for one value of any field type. A live value never replaces what the user is working on.

import { Numeral, parseExact, stringify } from '../json.js';
import { fill, h, slot } from '../ui/dom.js';
import { entityLink, problem, select } from '../ui/parts.js';
import { withLineEnds } from './line-ends.js';

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
const JSON_WIDTH = 44;

// What is not plainly a number goes as a string: the server reads "NaN" and "+5", and explains the rest.
const toNumber = (text) => (JSON_NUMBER.test(text) ? new Numeral(text) : text);
const NUMBER = { control: () => h('input.mono'), format: String, read: (text) => toNumber(text.trim()) };

/** For each type: its control, the text for a value, and the value for a text. */
export const TYPES = {
  int: NUMBER,
  long: NUMBER,
  float: NUMBER,
  double: NUMBER,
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
  entities: { control: () => h('textarea.mono', { rows: 1 }), format: (ids) => stringify(ids), read: parseExact },
};

/** The entry of `TYPES` for a field. In an optional one, the empty text stands for null. */
export function typeOf(field) {
  const type = TYPES[field.type];
  if (!field.optional) return type;
  const choices = field.type === 'bool' ? ['true', 'false'] : field.values;
  return {
    control: () => (choices ? select({}, [['', '(null)'], ...choices]) : type.control(field)),
    format: (value) => (value === null ? '' : type.format(value)),
    read: (text) => (text === '' ? null : type.read(text)),
  };
}

/**
 * Enter or leaving the control calls `commit(value)`, which may throw a refusal; Escape goes back to the live value.
 * Gives `{element, show(value, readOnly)}`.
 */
export function fieldEditor(field, label, commit) {
  const type = typeOf(field);
  const control = type.control(field);
  const isSwitch = control.type === 'checkbox';
  const isTyped = !isSwitch && control.tagName !== 'SELECT';
  const [target, refusal] = [h('span'), h('div')];
  const showTarget = slot(target);
  let live = '';
  let shown = '';
  let edited = false;
  let held = false;
  let sending = null;

  const text = () => (isSwitch ? String(control.checked) : withLineEnds(shown, control.value));

  function render() {
    if (edited || held || text() === live) return;
    if (isSwitch) control.checked = live === 'true';
    else control.value = shown = live;
    control.classList.toggle('tall', /[\r\n]/.test(live));
  }

  function refuse(error) {
    fill(refusal, error && problem(error));
    control.setCustomValidity(error?.message ?? '');
    control.ariaInvalid = Boolean(error);
    if (error) refusal.scrollIntoView({ block: 'nearest' });
  }

  function settle() {
    edited = held = false;
    control.classList.remove('edited');
    render();
  }

  async function save() {
    const sent = text();
    if (!edited || sent === sending) return;
    sending = sent;
    try {
      const value = type.read(sent);
      refuse(null);
      await commit(value);
      live = shown = sent;
      if (text() === sent) settle();
    } catch (error) {
      refuse(error);
      if (!isTyped) settle();
    } finally {
      sending = null;
    }
  }

  function onkeydown(event) {
    if (event.key === 'Escape' && edited) {
      event.preventDefault();
      refuse(null);
      settle();
    } else if (event.key === 'Enter' && isTyped && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      save();
    } else {
      hold();
    }
  }

  // Even before the first letter, a new value would take away the caret or the selection.
  function hold() {
    held = !isSwitch && !control.readOnly;
  }

  Object.assign(control, { ariaLabel: label, spellcheck: false, autocomplete: 'off' });
  control.addEventListener('keydown', onkeydown);
  control.addEventListener('focus', hold);
  control.addEventListener('pointerdown', hold);
  control.addEventListener('input', () => {
    edited = true;
    control.classList.add('edited');
  });
  control.addEventListener('change', () => {
    if (isTyped) return;
    edited = true;
    save();
  });
  control.addEventListener('blur', () => {
    if (!edited) settle();
    else if (document.hasFocus()) save();
  });

  return {
    element: h('.editor', h('.row', control, field.type === 'entity' && target), refusal),
    show(value, readOnly = false) {
      live = type.format(value);
      if (field.optional && isTyped) control.placeholder = value === '' ? 'empty' : 'null';
      control[isTyped ? 'readOnly' : 'disabled'] = readOnly;
      if (field.type === 'entity') showTarget(value, () => typeof value === 'number' && entityLink(value));
      render();
    },
  };
}
