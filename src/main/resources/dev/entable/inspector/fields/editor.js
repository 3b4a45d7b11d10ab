// An editor for one value of any field type. A live value never replaces what the user is working on.

import { Numeral, parseExact, stringify } from '../json.js';
import { fill, h, slot } from '../ui/dom.js';
import { brief } from '../ui/format.js';
import { button, entityLink, problem, select } from '../ui/parts.js';
import { attempt } from '../ui/toast.js';
import { addDraft, removeDraft, reportLostDrafts } from './drafts.js';
import { formatList, listLinks, readList } from './entity-list.js';
import { withLineEnds } from './line-ends.js';

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
const JSON_WIDTH = 44;
const LONG_WITH_EXPONENT = /^-?\d\.\d{6,}e/i;

// What is not plainly a number goes as a string: the server reads "NaN" and "+5", and explains the rest.
const toNumber = (text) => (JSON_NUMBER.test(text) ? new Numeral(text) : text);
const NUMBER = { control: () => h('input.mono'), format: String, read: (text) => toNumber(text.trim()) };
// A narrow control would cut off the exponent, which matters most. Every digit shows once it has the focus.
const REAL = { ...NUMBER, abridge: (text) => (LONG_WITH_EXPONENT.test(text) ? `≈${Number(text).toExponential(4)}` : text) };

/** For each type: its control, the text for a value, and the value for a text. */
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

/** The entry of `TYPES` for a field. In an optional one, the empty text stands for null. */
export function typeOf(field) {
  const type = TYPES[field.type];
  if (!field.optional) return type;
  const choices = field.type === 'bool' ? ['true', 'false'] : field.values;
  return {
    ...type,
    control: () => (choices ? select({}, [['', '(null)'], ...choices]) : type.control(field)),
    format: (value) => (value === null ? '' : type.format(value) || (field.type === 'entities' ? '[]' : '')),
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
  const [target, links, refusal] = [h('span'), h('.links'), h('div')];
  const [showTarget, showLinks] = [slot(target), slot(links)];
  const clear = field.optional && isTyped && button('null', setNull, { kind: 'quiet', ariaLabel: `Set ${label} to null` });
  let live = '';
  let shown = '';
  let edited = false;
  let held = false;
  let sending = null;

  const text = () => (isSwitch ? String(control.checked) : withLineEnds(shown, control.value));
  // An optional text has a button for null, so that it can also be empty.
  const read = field.type === 'text' ? String : type.read;

  function render() {
    const wanted = type.abridge && document.activeElement !== control ? type.abridge(live) : live;
    if (edited || held || text() === wanted) return;
    if (isSwitch) control.checked = live === 'true';
    else control.value = shown = wanted;
    control.classList.toggle('tall', /[\r\n]/.test(live));
  }

  function refuse(error) {
    fill(refusal, error && problem(error));
    control.setCustomValidity(error?.message ?? '');
    control.ariaInvalid = Boolean(error);
    if (error) refusal.scrollIntoView({ block: 'nearest' });
  }

  function edit() {
    edited = true;
    control.classList.add('edited');
    addDraft(control, describeLoss);
  }

  function settle() {
    edited = held = false;
    control.classList.remove('edited');
    removeDraft(control);
    render();
  }

  function describeLoss() {
    if (sending) return null;
    const reason = refusal.textContent || 'It was removed while you were editing it.';
    const loss = `${label} was not set to “${brief(text(), 'text')}”. ${reason}`;
    refuse(null);
    settle();
    return loss;
  }

  // One value is on its way at a time, so that a later one cannot overtake it.
  async function save() {
    const sent = text();
    if (!edited || sent === sending?.text) return;
    const earlier = sending?.done;
    const mine = { text: sent, done: earlier ? earlier.then(() => send(sent)) : send(sent) };
    sending = mine;
    await mine.done;
    if (sending !== mine) return;
    sending = null;
    reportLostDrafts();
    if (!isTyped) settle();
  }

  async function send(sent) {
    try {
      const value = read(sent);
      refuse(null);
      await commit(value);
      live = shown = sent;
      if (text() === sent) settle();
    } catch (error) {
      refuse(error);
    }
  }

  async function setNull() {
    await sending?.done;
    refuse(null);
    settle();
    await attempt(() => commit(null));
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
    if (type.abridge && !edited && control.value.startsWith('≈')) {
      control.value = shown = live;
      control.select();
    }
    held = !isSwitch && !control.readOnly;
  }

  Object.assign(control, { ariaLabel: label, spellcheck: false, autocomplete: 'off' });
  control.addEventListener('keydown', onkeydown);
  control.addEventListener('focus', hold);
  control.addEventListener('pointerdown', hold);
  control.addEventListener('input', edit);
  control.addEventListener('change', () => {
    if (isTyped) return;
    edit();
    save();
  });
  control.addEventListener('blur', () => {
    if (!edited) settle();
    // A control also loses the focus just before it is removed, and half a value must not be saved then.
    else if (document.hasFocus()) queueMicrotask(() => control.checkVisibility() && save());
  });

  return {
    element: h('.editor', h('.row', control, target, clear), links, refusal),
    show(value, readOnly = false) {
      live = type.format(value);
      if (clear) control.placeholder = value === '' ? 'empty' : 'null';
      if (clear) clear.hidden = readOnly || value === null;
      control[isTyped ? 'readOnly' : 'disabled'] = readOnly;
      if (field.type === 'entity') showTarget(value, () => typeof value === 'number' && entityLink(value));
      if (field.type === 'entities') showLinks(live, () => listLinks(value));
      render();
    },
  };
}
