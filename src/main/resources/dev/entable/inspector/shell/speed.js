// @ts-check
// The world's speed, among the usual ones. Settings takes any other.

import { h, slot } from '../ui/dom.js';
import { attempt } from '../ui/toast.js';

/** @import { Session } from '../types.js' */

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 10];

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function speedControl(session, signal) {
  const control = h('select.speed', { 'aria-label': 'Speed', title: 'Speed', onchange: choose });
  const show = slot(control);
  let sending = Promise.resolve();
  let unanswered = 0;

  // The arrow keys choose each speed on their way, and the last one must arrive last.
  function choose() {
    const speed = Number(control.value);
    unanswered++;
    sending = sending.then(async () => {
      const done = await attempt(() => session.write('PATCH', [], { speed }));
      unanswered--;
      if (!done) render();
    });
  }

  function render() {
    const speed = session.status?.speed ?? 1;
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    control.disabled = session.readOnly;
    if (unanswered) return;
    show(speeds.join(), () => speeds.map((value) => h('option', { value }, `${value}×`)));
    if (Number(control.value) !== speed) control.value = speed;
  }

  session.on('status', signal, render);
  return control;
}
