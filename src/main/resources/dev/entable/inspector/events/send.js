// @ts-check
// The form that sends an event, with the types that the game takes.

import { startingValues } from '../commands/fields.js';
import { parseExact, stringify } from '../json.js';
import { ifLost } from '../retry.js';
import { ask } from '../ui/dialog.js';
import { fill, h } from '../ui/dom.js';
import { labelled, problem, tinted } from '../ui/parts.js';
import { toast } from '../ui/toast.js';

/** @import { MessageType } from '../commands/fields.js' */
/** @import { Session } from '../types.js' */

const UNKNOWN = 'The event may have arrived all the same, and sending it again would repeat it.';
const DATA_WIDTH = 56;

/** @param {Session} session */
export function sendEvent(session) {
  const type = h('input', { name: 'type', required: true, autocomplete: 'off', oninput: describe });
  const data = h('textarea.mono', { name: 'data', value: '{}', spellcheck: false });
  const [choices, about] = [h('.row.wrap.tight'), h('p.muted')];
  /** @type {MessageType[]} */
  let known = [];
  let suggested = data.value;

  function describe() {
    const chosen = known.find(({ name }) => name === type.value.trim());
    const unknown = known.length > 0 && type.value.trim() && 'The game declares no such type, and may ignore it.';
    fill(about, chosen ? [chosen.description, ' ', fieldsInWords(chosen)] : unknown);
    if (!chosen || data.value !== suggested) return;
    data.value = suggested = stringify(startingValues(chosen), DATA_WIDTH);
  }

  /** @param {MessageType} choice */
  function chooser({ name, description }) {
    function onclick() {
      type.value = name;
      describe();
    }
    return tinted(h('button.chip', { type: 'button', title: description, onclick }, h('span', name)), name);
  }

  session.read(['events']).then(
    (/** @type {{ items: MessageType[] }} */ { items }) => {
      known = items;
      fill(choices, known.map(chooser));
    },
    (/** @type {Error} */ error) => fill(choices, problem(error)),
  );
  return ask({
    title: 'Send an event',
    body: [
      labelled('Type', type),
      choices,
      about,
      labelled('Data', data, 'JSON. Every system of the next tick gets it.'),
    ],
    action: 'Send',
    unsaved: { what: 'the event’s data', changed: () => data.value !== suggested },
    async submit() {
      const name = type.value.trim();
      if (!name) throw new Error('The type has only spaces. Give it a name.');
      await session.write('POST', ['events'], { type: name, data: parseExact(data.value) }).catch(ifLost(UNKNOWN));
      toast(session.status.running ? `Sent ${name}.` : `Sent ${name}. Step or run the world to deliver it.`);
    },
  });
}

/** @param {MessageType} type */
function fieldsInWords({ fields }) {
  const words = Object.entries(fields).map(([name, field]) => `${name} (${field.values?.join(', ') ?? field.type})`);
  return words.length ? `Fields: ${words.join(', ')}.` : 'It has no fields.';
}
