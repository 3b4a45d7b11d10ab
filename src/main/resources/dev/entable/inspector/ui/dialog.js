// Modal questions.

import { fill, h } from './dom.js';
import { button, problem } from './parts.js';

/** Shows a modal dialog, which removes itself when it closes. */
export function modal(selector, label, ...content) {
  const opener = document.activeElement;
  const { selectionStart: start, selectionEnd: end } = opener;
  const dialog = h(selector, { 'aria-label': label, onclose }, content);

  function onclose() {
    dialog.remove();
    // Chromium gives the focus back to a text field without its caret, so that typing would go nowhere.
    if (document.activeElement === opener && typeof start === 'number') opener.setSelectionRange(start, end);
  }

  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Shows a form until `submit(fields)` succeeds, with its refusals in place. Resolves to whether it did.
 * It cannot be left while `submit` runs, since a request cannot be called back.
 * `submit` may give false to keep the form open. A `danger` dialog starts on Cancel, so that Enter harms nothing.
 * `lines` numbers a refusal's problems. While `unsaved.changed()`, leaving asks whether to discard `unsaved.what`.
 */
export function ask({ title, body, action, submit, danger = false, cancellable = true, wide = false, ...options }) {
  const { lines, unsaved } = options;
  const refusal = h('div');
  const confirm = button(action, undefined, { type: 'submit', kind: danger ? 'danger' : 'primary' });
  const cancel = button('Cancel', () => (unsaved?.changed() ? closeIfSure(dialog, unsaved.what) : dialog.close()));
  const form = h('form.stack', { onsubmit }, h('h2', title), body, refusal, h('.row.end', cancellable && cancel, confirm));
  const dialog = modal(wide ? 'dialog.wide' : 'dialog', title, form);
  let busy = false;
  dialog.addEventListener('cancel', (event) => busy && event.preventDefault());
  if (unsaved) keepOpen(dialog, unsaved.changed, cancel);

  function setBusy(flag) {
    confirm.ariaBusy = cancel.disabled = busy = flag;
    dialog.closedBy = flag ? 'none' : 'closerequest';
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    fill(refusal);
    try {
      if ((await submit(Object.fromEntries(new FormData(form)))) !== false) dialog.close('done');
    } catch (error) {
      fill(refusal, problem(error, { lines }));
    } finally {
      setBusy(false);
    }
  }

  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue === 'done')));
}

/** Resolves to whether the user gives up what they have typed. */
export function askToDiscard(what) {
  return ask({ title: `Discard ${what}?`, action: 'Discard', danger: true, submit: () => true });
}

/** Runs `change(force)`. If the server says that data would be lost, shows what, and offers to force it. */
export async function withConsent(action, change) {
  try {
    await change(undefined);
    return true;
  } catch (error) {
    if (error.code !== 'would_lose_data') throw error;
    return ask({
      title: 'This would lose data',
      body: [problem(error), h('p', 'Nothing has changed yet.')],
      action,
      danger: true,
      submit: () => change(true),
    });
  }
}

// Escape does what Cancel does. A browser lets a page refuse its `cancel` event only once, so the key itself is taken.
function keepOpen(dialog, changed, cancel) {
  const closed = new AbortController();
  const { signal } = closed;
  function onkeydown(event) {
    if (event.key !== 'Escape' || !changed() || !dialog.matches(':last-of-type')) return;
    event.preventDefault();
    cancel.click();
  }
  dialog.addEventListener('close', () => closed.abort());
  addEventListener('keydown', onkeydown, { signal });
  addEventListener('beforeunload', (event) => changed() && event.preventDefault(), { signal });
}

async function closeIfSure(dialog, what) {
  dialog.closedBy = 'none';
  const sure = await askToDiscard(what);
  dialog.closedBy = 'closerequest';
  if (sure) dialog.close();
}
