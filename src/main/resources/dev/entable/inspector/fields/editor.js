// An editor for one value of any field type. A live value never replaces what the user is working on.

import { isUnanswered } from '../retry.js';
import { fill, h, slot } from '../ui/dom.js';
import { brief } from '../ui/format.js';
import { button, entityLink, problem } from '../ui/parts.js';
import { attempt } from '../ui/toast.js';
import { addDraft, removeDraft, reportLostDrafts } from './drafts.js';
import { listLinks } from './entity-list.js';
import { typeOf } from './field-types.js';
import { withLineEnds } from './line-ends.js';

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
  const clear =
    field.optional && isTyped && button('set null', setNull, { kind: 'quiet', ariaLabel: `Set ${label} to null` });
  let live = '';
  let shown = '';
  let edited = false;
  let held = false;
  let sending = null;
  let failure = null;

  const text = () => (isSwitch ? String(control.checked) : withLineEnds(shown, control.value));

  function render() {
    const wanted = type.abridge && document.activeElement !== control ? type.abridge(live) : live;
    if (edited || held || text() === wanted) return;
    if (isSwitch) control.checked = live === 'true';
    else control.value = shown = wanted;
    control.classList.toggle('tall', /[\r\n]/.test(live));
  }

  function refuse(error) {
    failure = error;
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
    const reason = refusal.textContent || 'It was removed or closed while you were editing it.';
    const verdict = isUnanswered(failure) ? 'may not have been set' : 'was not set';
    const loss = `${label} ${verdict} to “${brief(text(), 'text')}”. ${reason}`;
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
      const value = type.read(sent);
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

  // A value that is on its way cannot be called back. It stays, so that its refusal has a place.
  function dropTyping() {
    refuse(null);
    if (sending) control.value = shown = sending.text;
    else settle();
  }

  function onkeydown(event) {
    if (event.key === 'Escape' && edited && text() !== sending?.text) {
      event.preventDefault();
      dropTyping();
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
