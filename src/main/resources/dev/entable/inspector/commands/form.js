// @ts-check
// One command: an editor for each field, and the last answer.

import { fieldEditor } from '../fields/editor.js';
import { stringify } from '../json.js';
import { atMostOnce } from '../retry.js';
import { fill, h } from '../ui/dom.js';
import { grouped } from '../ui/format.js';
import { button, problem, tinted } from '../ui/parts.js';
import { toast, warn } from '../ui/toast.js';
import { startingValues } from './fields.js';

/** @import { Session } from '../types.js' */
/** @import { MessageType } from './fields.js' */

const RESULT_WIDTH = 40;

/**
 * @param {Session} session
 * @param {MessageType} command
 * @param {AbortSignal} signal
 */
export function commandForm(session, command, signal) {
  const { name, description, fields } = command;
  const values = startingValues(command);
  const outcome = h('div', { role: 'status' });
  const send = Object.assign(button('Send', call, { kind: 'primary' }), { ariaLabel: `Send ${name}` });
  const rows = Object.entries(fields).map(([key, field]) => {
    const editor = fieldEditor(field, `${name}.${key}`, (/** @type {unknown} */ value) => {
      values[key] = value;
      editor.show(value);
    });
    editor.show(values[key]);
    const title = [`${key}: ${field.type}`, field.description].filter(Boolean).join('\n');
    return h('.field', h('span.field-name', { title }, key), editor.element);
  });
  const form = h(
    'form.card',
    { 'aria-label': name, onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    h('header', h('h3', name)),
    description && h('p.muted', description),
    rows,
    h('footer.stack', h('.row', send), outcome),
  );

  async function call() {
    // An editor that could not read its text still has the earlier value.
    if (!form.reportValidity()) return;
    const body = stringify(values);
    fill(outcome);
    try {
      const { tick, result } = await atMostOnce([session.name, name, body], (headers) =>
        session.write('POST', ['commands', name], body, {}, headers),
      );
      const answer = result !== null && h('pre.mono', stringify(result, RESULT_WIDTH));
      if (form.isConnected) fill(outcome, h('.note', `Done after tick ${grouped(tick)}.`, answer));
      else toast(`${name} was done.`);
    } catch (error) {
      if (form.isConnected) fill(outcome, problem(error));
      else warn(`${name}: ${/** @type {Error} */ (error).message}`);
    }
  }

  session.on('status', signal, () => {
    send.disabled = Boolean(session.frozen);
    send.title = session.frozen ?? '';
  });
  return tinted(form, name);
}
