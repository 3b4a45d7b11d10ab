// Brief messages in a corner.

import { h } from './dom.js';
import { iconButton } from './parts.js';

const SHOWN_MS = 4000;
const MOST = 3;

/** Says that something was done. */
export function toast(text) {
  const element = show('.toast', text);
  setTimeout(() => element.remove(), SHOWN_MS);
}

/** Runs an action that has no place of its own for a refusal, and shows one until it is dismissed. */
export async function attempt(action) {
  try {
    return await action();
  } catch (error) {
    if (error.status === undefined) throw error;
    show('.toast.failed', error.message);
    return undefined;
  }
}

function show(selector, text) {
  const toasts = document.getElementById('toasts');
  const element = h(
    selector,
    h('p', text),
    iconButton('close', 'Dismiss', () => element.remove()),
  );
  toasts.append(element);
  if (toasts.children.length > MOST) toasts.firstChild.remove();
  return element;
}
