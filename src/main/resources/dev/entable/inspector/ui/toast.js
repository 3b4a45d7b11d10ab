// Brief messages in a corner.

import { h } from './dom.js';
import { button, forPage, iconButton } from './parts.js';

const SHOWN_MS = 4000;
const UNDO_MS = 20_000;
const MOST = 3;
const DISPENSABLE = '.toast:not(.failed, :has(.button))';

/** Says that something was done, and offers `undo()` if there is one. */
export function toast(text, options = {}) {
  const { undo } = options;
  async function takeBack() {
    await undo();
    element.remove();
  }
  const element = show('.toast', text, undo && button('Undo', () => attempt(takeBack), { kind: 'quiet' }));
  setTimeout(() => element.remove(), undo ? UNDO_MS : SHOWN_MS);
}

/** Says that something went wrong, until it is dismissed. Gives the message's element. */
export function warn(text) {
  const message = forPage(text);
  [...document.querySelectorAll('.toast.failed')]
    .find(({ firstChild }) => firstChild.textContent === message)
    ?.remove();
  return show('.toast.failed', message);
}

/** Runs an action that has no place of its own for a refusal, and shows one until it is dismissed. */
export async function attempt(action) {
  try {
    return await action();
  } catch (error) {
    if (error.status === undefined) throw error;
    warn(error.message);
    return undefined;
  }
}

function show(selector, text, action) {
  const toasts = document.getElementById('toasts');
  const element = h(
    selector,
    { tabIndex: -1, onkeydown: ({ key }) => key === 'Escape' && element.remove() },
    h('p', text),
    action,
    iconButton('close', 'Dismiss', () => element.remove()),
  );
  // A warning or an Undo never gives way to a later message.
  if (toasts.children.length >= MOST) toasts.querySelector(DISPENSABLE)?.remove();
  toasts.append(element);
  toasts.scrollTop = toasts.scrollHeight;
  return element;
}
