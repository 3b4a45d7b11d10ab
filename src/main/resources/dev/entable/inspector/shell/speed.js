// @ts-check
// The world's speed, among the usual ones. Settings takes any other.

import { h, slot } from '../ui/dom.js';
import { attempt } from '../ui/toast.js';

/** @import { Session } from '../session.js' */

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 10];

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function speedControl(session, signal) {
  const control = h('select.speed', { 'aria-label': 'Speed', title: 'Speed', onchange: choose });
  const show = slot(control);
  let sending = Promise.resolve();
  let refusals = 0;

  // The arrow keys choose each speed on their way, and the last one must arrive last.
  function choose() {
    const speed = Number(control.value);
    sending = sending.then(async () => {
      if (await attempt(() => session.write('PATCH', [], { speed }))) return;
      refusals++;
      render();
    });
  }

  function render() {
    const speed = session.status?.speed ?? 1;
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    control.disabled = session.readOnly;
    show(`${speed} ${refusals}`, () => speeds.map((value) => h('option', { value, selected: value === speed }, `${value}×`)));
  }

  session.on('status', signal, render);
  return control;
}
