// @ts-check
// Asks before a move would discard what the user has changed in a form.

import { checkMoves } from './route.js';
import { ask } from './ui/dialog.js';
import { h } from './ui/dom.js';

/** @typedef {{ world: string | null, view: string, params: Record<string, string> }} Route */

/**
 * Guards a form until the signal aborts.
 * @param {AbortSignal} signal
 * @param {object} form
 * @param {string} form.what what would be lost, such as "the changes to Health"
 * @param {() => boolean} form.changed whether it holds anything that is not saved
 * @param {(next: Route) => boolean} form.stays whether it is still on screen at that route
 */
export function guard(signal, { what, changed, stays }) {
  const question = { title: 'Leave without saving?', action: 'Discard', danger: true, submit: () => true };
  checkMoves(signal, (/** @type {Route} */ next) =>
    changed() && !stays(next) ? ask({ ...question, body: h('p', `Leaving discards ${what}.`) }) : null,
  );
  addEventListener('beforeunload', (event) => changed() && event.preventDefault(), { signal });
}
